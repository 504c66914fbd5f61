"""A stand-in for `cloudflared` and Cloudflare together. It logs as the program does, and proxies on loopback.

Its folder, named by STAND_IN, has `port`, and `edge.pem` if it is to speak HTTPS. While `offline` is there it
gets no tunnel. It adds its process id to `runs`. SIGUSR1 drops its connection or brings it back, and SIGUSR2
makes Cloudflare forget the tunnel.
"""

import argparse
import asyncio
import os
import signal
import ssl
import sys
import time
from contextlib import suppress
from pathlib import Path

FOLDER = Path(os.environ["STAND_IN"])
WHERE = "connIndex=0 event=0 ip=192.0.2.1"


def log(text):
    # The program itself would go on after its reader has died, for as long as it has nothing to say.
    with suppress(OSError):
        print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), text, file=sys.stderr, flush=True)


async def pour(source, sink):
    with suppress(OSError):
        while chunk := await source.read(65536):
            sink.write(chunk)
            await sink.drain()
    sink.close()


class Edge:
    def __init__(self, name, origin):
        self.name, self.origin, self.connected, self.guests = name, origin, False, set()

    def toggle(self):
        self.connected = not self.connected
        if self.connected:
            log(f"INF Registered tunnel connection {WHERE} location=ams01 protocol=quic")
            return
        for guest in self.guests:
            guest.transport.abort()
        log(f'ERR Failed to serve tunnel connection error="timeout: no recent network activity" {WHERE}')
        log(f"INF Retrying connection in up to 1s {WHERE}")

    def forget(self):
        log(f'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" {WHERE}')

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
            if not self.connected or headers["host"] != self.name:
                writer.write(b"HTTP/1.1 530 \r\nContent-Length: 10\r\nConnection: close\r\n\r\nError 1033")
            else:
                await self._forward(first, headers, reader, writer)
        writer.close()

    async def _forward(self, first, headers, reader, writer):
        guest = writer.get_extra_info("peername")[0]
        forwarded = ",".join(filter(None, (headers.get("x-forwarded-for"), guest)))
        headers |= {"cf-connecting-ip": guest, "x-forwarded-for": forwarded, "x-forwarded-proto": "https"}
        headers["connection"] = "upgrade" if "upgrade" in headers else "close"
        answer, origin = await asyncio.open_connection(*self.origin)
        origin.write("\r\n".join([first, *map(": ".join, headers.items()), "", ""]).encode())
        self.guests.add(writer)
        await asyncio.gather(pour(reader, origin), pour(answer, writer))
        self.guests.remove(writer)


async def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for option in ("--config", "--loglevel", "--url"):
        parser.add_argument(option, required=True)
    options = parser.parse_args()
    assert not Path(options.config).read_text(), "a configuration's rules would take the place of --url"
    log(f"ERR Configuration file {options.config} was empty")
    log("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("INF Requesting new quick Tunnel on trycloudflare.com...")
    with (FOLDER / "runs").open("a") as runs:
        print(os.getpid(), file=runs)
    if (FOLDER / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')

    host, port = options.url.removeprefix("http://").split(":")
    number = len((FOLDER / "runs").read_text().split())
    edge = Edge(f"quiet-town-falls-asleep-{number}.trycloudflare.com", (host, int(port)))
    log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    log(f"INF |  https://{edge.name:80}  |")
    tls = None
    if (FOLDER / "edge.pem").exists():
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(FOLDER / "edge.pem")
    server = await asyncio.start_server(edge.serve, "127.0.0.1", int((FOLDER / "port").read_text()), ssl=tls)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, edge.toggle)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR2, edge.forget)
    edge.toggle()
    await server.serve_forever()


asyncio.run(main())
