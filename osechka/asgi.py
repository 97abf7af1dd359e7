"""The ASGI entry point: battle streams are served directly, and all else by Django."""

import os
from typing import Any

from combat.stream import STREAMS_PATH, serve_stream
from combat.stream.endpoint import Receive, Send
from osechka.http.handler import ThreadedHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "osechka.settings")

site = ThreadedHandler()


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    is_stream = scope["type"] == "http" and scope["path"].startswith(STREAMS_PATH)
    await (serve_stream if is_stream else site)(scope, receive, send)
