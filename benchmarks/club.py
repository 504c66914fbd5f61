"""How quick a club's pages are with a long history, and what that costs a room on the same server.

python -m benchmarks.club RESULTS.csv --copies 10
"""

import argparse
import secrets
import time
from base64 import b64encode
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

from tests.browser.kit import Puppet, Server


def history(file, copies):
    """The file's games again and again. Its first column must be the game."""
    header, *rows = file.read_text("utf-8").splitlines()
    return "\n".join([header, *(f"{copy}-{row}" for copy in range(copies) for row in rows)]).encode()


def timed(server, title, path, body=None):
    """Meanwhile a room saves one command after another."""
    token, waits, over = secrets.token_hex(16), [], Event()
    owner = Puppet(server, server.http("/api/rooms", {"way": "online", "token": token})["code"], token=token)

    def play():
        while not waits or not over.wait(0.1):
            began = time.perf_counter()
            owner.do("lock", on=len(waits) % 2 == 0)
            waits.append(1000 * (time.perf_counter() - began))

    (room := Thread(target=play)).start()
    began = time.perf_counter()
    server.http(path, body)
    seconds = time.perf_counter() - began
    over.set()
    room.join()
    owner.close()
    command = f"median {median(waits):4.0f} ms, worst {max(waits):4.0f} ms"
    print(f"{title:28} {seconds:6.2f} s   a room's command: {command}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--copies", type=int, default=1)
    options, secret = parser.parse_args(), secrets.token_hex(16)
    data = b64encode(history(options.file, options.copies)).decode()
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            club = "/api/clubs/" + server.http("/api/clubs", {"secret": secret, "name": "Club"})["id"]
            timed(server, "import", f"{club}/import", {"secret": secret, "data": data, "save": True})
            server.kill()
            server.start()
            timed(server, "the club, after a restart", club)
            for page in ("standings", "games", "rating"):
                timed(server, f"{page}, after a change", f"{club}/{page}")
                timed(server, f"{page}, again", f"{club}/{page}")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
