"""Carries "this has changed" to the processes that hold streams.

Postgres has LISTEN/NOTIFY. SQLite has one server, for which a job's process leaves an empty file
named for the topic.
"""

import logging
import threading
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model

from web.stream.hub import hub, topic_of

CHANNEL = "osechka_changes"
RECONNECT_SECONDS = 0.5
IDLE_CHECK_SECONDS = 30
FOLDER_SECONDS = 0.25

logger = logging.getLogger(__name__)


def announce(subject: Model | type[Model], version: int | None = None) -> None:
    """Call inside the transaction that makes the change: pages hear of it only on commit.

    A version spares a request to the page that has it already. Only the server may give one.
    """
    topic = topic_of(subject)
    if connection.vendor == "postgresql":
        payload = topic if version is None else f"{topic} {version}"
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
    elif version is None:
        transaction.on_commit(lambda: (_folder() / topic).touch(), robust=True)
    else:
        transaction.on_commit(partial(hub.changed, topic, str(version)))


@cache
def start_listening() -> None:
    listen = _listen_for_ever if connection.vendor == "postgresql" else _watch_folder
    threading.Thread(target=listen, name="stream-listener", daemon=True).start()


def _folder() -> Path:
    folder: Path = settings.DATA_DIR / "changed"
    folder.mkdir(exist_ok=True)
    return folder


def _watch_folder() -> None:
    while True:
        with suppress(OSError):  # Windows cannot delete a file that is being touched.
            for file in _folder().iterdir():
                file.unlink()
                hub.changed(file.name)
        time.sleep(FOLDER_SECONDS)


def _listen_for_ever() -> None:
    options = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "autocommit": True}
    parameters: dict[str, Any] = options | connection.get_connection_params()
    while True:
        try:
            with psycopg.connect(**parameters) as listener:
                _relay(listener)
        except psycopg.Error:
            time.sleep(RECONNECT_SECONDS)


def _relay(listener: psycopg.Connection) -> None:
    try:
        listener.execute(f"LISTEN {CHANNEL}")
        hub.lost_track()
        while True:
            for notification in listener.notifies(timeout=IDLE_CHECK_SECONDS):
                hub.changed(*notification.payload.split())
            listener.execute("SELECT 1")  # A dead peer shows only when something is sent.
    except psycopg.Error as error:
        logger.warning("Lost the database's notifications, reconnecting: %s", error)
