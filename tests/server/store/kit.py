"""A PostgreSQL of the tests' own, on a socket file in a temporary folder."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


class Postgres:
    def __init__(self, folder, durable):
        self._tuning = "" if durable else "-c shared_buffers=16MB -c fsync=off"
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self._programs, self._folder = Path(initdb).resolve().parent, folder
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self.run("initdb", "-D", "data", "-U", "mafia", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def run(self, program, *arguments):
        environment = {"PATH": os.environ["PATH"], "PGHOST": self._folder, "PGUSER": "mafia", "LC_ALL": "C"}
        command = [self._programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, env=environment, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= {self._tuning}"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    def crash(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self):
        """Its URL."""
        name = f"rooms{next(self._numbers)}"
        self.run("createdb", name)
        return f"postgresql:///{name}?host={self._folder}&port=5432&user=mafia"

    @contextmanager
    def pgbouncer(self, mode):
        """The URL of a new database behind a PgBouncer on loopback, whose clients share two connections."""
        name = f"pooled{next(self._numbers)}"
        self.run("createdb", name)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = Path(self._folder, f"{name}.ini")
        settings.write_text(
            f"[databases]\n{name} = host={self._folder} user=mafia\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\ndefault_pool_size = 2\nserver_round_robin = 1\n"
            "log_connections = 0\nlog_disconnections = 0\n"
        )
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", settings]
        with subprocess.Popen(command, user=self._user, stderr=subprocess.PIPE, text=True) as bouncer:
            try:
                assert any("process up" in line for line in bouncer.stderr)
                yield f"postgresql://mafia@127.0.0.1:{port}/{name}"
            finally:
                bouncer.kill()

    def spoil(self, url, table, page):
        """Write over one page of a table's file."""
        file = Path(self._folder, "data", self.sql(url, f"SELECT pg_relation_filepath('{table}')"))
        self.run("pg_ctl", "stop", "-D", "data", "-m", "fast")
        with file.open("r+b") as pages:
            pages.seek(page * 8192)
            pages.write(b"\xff" * 8192)
        self.start()

    def log(self):
        return Path(self._folder, "log").read_text(encoding="utf-8")

    def sql(self, url, statement):
        return self.run("psql", url, "-XAtc", statement).strip()


@contextmanager
def running_postgres(durable=False, under=None):
    with tempfile.TemporaryDirectory(prefix="mafia-pg-", dir=under) as folder:
        postgres = Postgres(folder, durable)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()
