"""Carries "battle N is at version K" to every process: by LISTEN/NOTIFY on Postgres."""

import logging
import threading
import time
from functools import cache, partial
from typing import Any

import psycopg
from django.db import connection, transaction

from combat.stream.hub import hub

CHANNEL = "osechka_battles"
RECONNECT_SECONDS = 0.5
IDLE_CHECK_SECONDS = 30

logger = logging.getLogger(__name__)


def announce(battle: int, version: int) -> None:
    """Call inside the transaction that makes the change: pages hear of it only on commit."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{battle} {version}"])
    else:
        transaction.on_commit(partial(hub.changed, battle, version))


@cache
def start_listening() -> None:
    """Open this process's one listening connection. SQLite has one process and needs none."""
    if connection.vendor == "postgresql":
        threading.Thread(target=_listen_for_ever, name="battle-listener", daemon=True).start()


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
                battle, version = map(int, notification.payload.split())
                hub.changed(battle, version)
            listener.execute("SELECT 1")  # A dead peer shows only when something is sent.
    except psycopg.Error as error:
        logger.warning("Lost the database's notifications, reconnecting: %s", error)
