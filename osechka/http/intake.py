"""Buffering a request's body before it is given a thread, so that a slow sender holds none."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

from web.heavy import GONE
from web.stream.endpoint import Message, Receive, Send

SILENCE_SECONDS = 20
UPLOAD_SECONDS = 300  # Or a byte now and then would keep an upload in memory for ever.
TIMED_OUT = {"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]}


async def serve_buffered(
    app: Callable[..., Awaitable[None]], scope: dict[str, Any], receive: Receive, send: Send
) -> None:
    body, more = bytearray(), True
    size = int(dict(scope["headers"]).get(b"content-length", 0))
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            # A body past the limit is left unread; the guard sees its size and refuses it.
            while more and size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                async with asyncio.timeout(SILENCE_SECONDS):
                    message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                size, more = max(size, len(body)), message.get("more_body", False)
    except TimeoutError:
        await send(TIMED_OUT)
        return await send({"type": "http.response.body", "body": b"The upload stalled.\n"})

    async def received() -> Message:
        return {"type": "http.request", "body": body}

    # WSGI cannot tell X_Name from X-Name, and reads no body whose length is not given.
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if b"_" not in name and name != b"content-length"
    ]
    headers.append((b"content-length", b"%d" % size))
    gone = threading.Event()
    watching = asyncio.create_task(watch_for_hang_up(receive, gone))
    try:
        await app(scope | {"headers": headers, GONE: gone}, received, send)
    finally:
        watching.cancel()


async def watch_for_hang_up(receive: Receive, gone: threading.Event) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    gone.set()
