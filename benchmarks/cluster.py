"""A Postgres cluster in a temporary folder, on a free loopback port, that is ours to stop."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import free_port

ORDINARY_USER = "nobody"  # Postgres refuses to run as root.


def find_programs():
    """Debian keeps the server's programs off PATH."""
    on_debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (initdb := shutil.which("initdb") or (on_debian and on_debian[-1])):
        sys.exit("No initdb on PATH. Install Postgres, for example `apt-get install postgresql`.")
    return Path(initdb).parent


class Cluster:
    def __init__(self, folder, **settings):
        self.folder, self.programs, port = folder, find_programs(), free_port()
        self.url = f"postgres://osechka@127.0.0.1:{port}/postgres"
        self.user = ORDINARY_USER if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--username=osechka", "--auth=trust", "--encoding=UTF8", "--no-sync")
        settings |= {"port": port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        with (folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def run(self, program, *arguments, check=True):
        subprocess.run(
            [self.programs / program, "--pgdata=data", *arguments],
            cwd=self.folder,
            env={"LC_ALL": "C.UTF-8"},
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=check,
        )

    def start(self):
        self.run("pg_ctl", "start", "--wait", "--log=postgres.log")

    def stop(self, mode, check=True):
        """`fast` is an orderly stop; `immediate` is a crash, which the next start recovers from."""
        self.run("pg_ctl", "stop", "--wait", f"--mode={mode}", check=check)


@contextmanager
def scratch_cluster(**settings):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder), **settings)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop("immediate", check=False)
