"""A real `osechka serve` on loopback, with a data folder and a database of its own."""

import os
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import httpx
import psycopg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def scratch_database():
    """The URL of an empty database beside DATABASE_URL's, or "" for SQLite."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        yield ""
        return
    name = f"osechka_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Site:
    def __init__(self, folder, database_url="", **environment):
        self.command = [sys.executable, "-m", "osechka"]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.workers = 2 if database_url else 1
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("OSECHKA_")
        }
        self.environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # It doubles each start.
        self.environment |= {
            "DJANGO_SETTINGS_MODULE": "osechka.settings",
            "OSECHKA_DATA_DIR": str(folder / "data"),
            "DATABASE_URL": database_url,
            "OSECHKA_RATE_LIMIT_SCALE": "1000",
            **environment,
        }

    def run(self, *arguments, **options):
        """Run `osechka ARGUMENTS` on this site's data."""
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, **options)

    def python(self, code):
        """Run code with Django set up on this site's data, and return what it prints."""
        command = [sys.executable, "-c", f"import django; django.setup()\n{code}"]
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def start(self, *arguments):
        options = ["--port", str(self.port), "--workers", str(self.workers)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *options, *arguments],
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/healthz").is_success:
                    return
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def restart(self):
        self.stop()
        self.start()


@contextmanager
def running_site(folder, **environment):
    with scratch_database() as database_url:
        site = Site(folder, database_url, **environment)
        site.start()
        try:
            yield site
        finally:
            site.stop()
