import ctypes
import os
import platform
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.db import connection
from django.urls import reverse
from uvicorn.supervisors import Multiprocess

from accounts.first_admin import invitation_token
from osechka import environment, logs
from osechka.cleanup import CLEAN_UP
from osechka.http.protocol import LimitedProtocol
from osechka.network import (
    EVERYWHERE,
    allow_many_connections,
    in_both_families,
    lan_addresses,
    listen,
)
from osechka.running import server_lock
from osechka.upgrading import NO_BACKUP_HELP, upgrade_site
from web.commands import BadInput, SiteCommand
from web.jobs.worker import JOBS
from web.scheduler import scheduler

M_ARENA_MAX = -8  # from malloc.h


class Command(SiteCommand):
    help = "Run the site. One from an older version is first backed up and upgraded."
    needs_current_schema = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
        parser.add_argument("--host", help="the address to listen on; default: 127.0.0.1")
        parser.add_argument(
            "--lan", action="store_true", help="serve the local network, and print a QR code"
        )
        parser.add_argument(
            "--workers", type=int, default=1, metavar="N", help="processes; several need Postgres"
        )
        parser.add_argument("--no-backup", action="store_true", help=NO_BACKUP_HELP)

    def handle(
        self, *args: Any, host: str | None, port: int, lan: bool, workers: int, **options: Any
    ) -> None:
        if not 0 <= port <= 65535:
            raise BadInput("--port must be between 0 and 65535.")
        if workers < 1:
            raise BadInput("--workers must be 1 or more.")
        if workers > 1 and connection.vendor == "sqlite":
            raise BadInput("SQLite serves one worker. Set DATABASE_URL to use Postgres and more.")
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        names = lan_addresses() if host in EVERYWHERE else [environment.as_host(host)]
        if lan and not names:
            raise BadInput("This machine is on no network. Join the club's Wi-Fi and try again.")

        second_server = (
            f"Osechka is already running on {settings.DATA_DIR}, and SQLite serves one server. "
            "Stop it, or choose another folder with OSECHKA_DATA_DIR."
        )
        with listen(host, port) as listener, server_lock(second_server):
            upgrade_site(self.stdout.write, with_backup=not options["no_backup"])
            allow_hosts(names)
            shown = names if lan or host not in EVERYWHERE else ["127.0.0.1"]
            self.announce([f"http://{name}:{listener.getsockname()[1]}" for name in shown], lan)
            connection.close()
            logs.to_standard_output()
            share_one_heap()
            scheduler.start(JOBS, CLEAN_UP)
            allow_many_connections()
            run_server(listener, workers)

    def announce(self, addresses: list[str], with_code: bool) -> None:
        address, *others = [settings.SITE_URL] if settings.SITE_URL else addresses
        self.stdout.write(f"Osechka is at {address}/")
        if with_code:
            with suppress(UnicodeEncodeError):  # Not every terminal has the block characters.
                segno.make_qr(f"{address}/").terminal(compact=True, border=2)
        for other in others:
            self.stdout.write(f"If phones cannot open it, try {other}/")
        if token := invitation_token():
            link = address + reverse("accounts:first_admin", args=[token])
            self.stdout.write(f"There is no admin yet. This link creates one, once: {link}")
        self.stdout.flush()


def allow_hosts(names: list[str]) -> None:
    settings.ALLOWED_HOSTS += names
    os.environ["OSECHKA_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)  # Workers read it afresh.


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, which waste memory and, in Python, gain nothing."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        os.environ["MALLOC_ARENA_MAX"] = "1"  # Workers read it as they start.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def run_server(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "osechka.asgi:application",
        workers=workers,
        # Windows' own loop stops listening after one failed accept (cpython#93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        http=LimitedProtocol,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # It would print secret links; osechka.logs has one that does not.
        server_header=False,
        forwarded_allow_ips=in_both_families(settings.TRUSTED_PROXIES),
        timeout_graceful_shutdown=2,  # Otherwise it waits for open streams for ever.
        timeout_worker_healthcheck=30,  # A worker on a busy machine is slow, not hung.
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
