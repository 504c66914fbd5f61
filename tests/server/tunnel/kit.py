"""The stand-in, installed as `cloudflared`. No test may find the real program."""

import os
import shlex
import socket
import subprocess
import sys
from pathlib import Path

STAND_IN = Path(__file__).with_name("stand_in.py")


def address(run):
    return f"https://quiet-town-falls-asleep-{run}.trycloudflare.com"


class Cloudflare:
    def __init__(self, folder: Path, https=False):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "port").write_text(str(self.port))
        self.program = folder / "cloudflared"
        command = shlex.join([sys.executable, "-I", "-S", str(STAND_IN)])
        self.program.write_text(f'#!/bin/sh\nSTAND_IN={shlex.quote(str(folder))} exec {command} "$@"\n')
        self.program.chmod(0o755)
        if https:
            key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout edge.pem -out edge.pem"
            making = ["openssl", "req", "-x509", "-subj", "/CN=stand-in", *key.split()]
            subprocess.run(making, cwd=folder, check=True, capture_output=True)

    def launcher(self, *more):
        """What Python is told to run in place of `-m mafia`, with no wait for the DNS."""
        return (
            "-c",
            f"import os, sys; os.environ['PATH'] = {str(self.folder)!r}; sys.argv += {list(more)!r}\n"
            "from mafia.server.tunnel import cloudflared, keeper\n"
            "cloudflared.PLACES, cloudflared.SETTLE, keeper.FIRST_WAIT = (), 0, 0.05\n"
            "from mafia.cli import app; app()",
        )

    @property
    def runs(self):
        file = self.folder / "runs"
        return list(map(int, file.read_text().split())) if file.exists() else []

    def signal(self, number):
        os.kill(self.runs[-1], number)

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
