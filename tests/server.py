"""A real `osechka serve` on loopback, with a data folder and a database of its own."""

import atexit
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg

from tests.schema import empty_schema

QUICK_HASHES = {"DJANGO_SETTINGS_MODULE": "tests.server_settings"}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def scratch_database(copy_of=""):
    """The URL of a new database beside DATABASE_URL's, or "" for SQLite."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        yield ""
        return
    name = f"osechka_{uuid.uuid4().hex}"
    template = urlsplit(copy_of).path.lstrip("/") or "DEFAULT"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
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
        self.data, self.database_url = folder / "data", database_url
        self.log = folder / "server.log"
        self.workers = 2 if database_url else 1
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("OSECHKA_")
        }
        self.environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # It doubles each start.
        self.environment |= {
            "DJANGO_SETTINGS_MODULE": "osechka.settings",
            "OSECHKA_DATA_DIR": str(self.data),
            "DATABASE_URL": database_url,
            "OSECHKA_RATE_LIMIT_SCALE": "1000",
            "OSECHKA_NICE": "0",  # Other tests would starve its calculations.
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
        with httpx.Client() as client:  # One, since each new client loads every certificate.
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").is_success:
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


@cache
def migrated_site():
    """Set up once in a process and never started, for other sites to copy."""
    stack = ExitStack()
    atexit.register(stack.close)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="osechka-tests-")))
    site = Site(folder, stack.enter_context(scratch_database()), **QUICK_HASHES)
    if not site.database_url:
        site.data.mkdir()
        shutil.copy(empty_schema(), site.data / "osechka.sqlite3")
    site.python("from django.core.management import call_command; call_command('setup')")
    return site


@contextmanager
def new_site(folder, original=None, **environment):
    """A copy of a site; by default, of one as its first start leaves it."""
    original = original or migrated_site()
    with scratch_database(copy_of=original.database_url) as database_url:
        site = Site(folder, database_url, **environment)
        shutil.copytree(original.data, site.data, dirs_exist_ok=True)
        yield site


@contextmanager
def running_site(folder, original=None, **environment):
    with new_site(folder, original, **QUICK_HASHES, **environment) as site:
        site.start()
        try:
            yield site
        finally:
            site.stop()
