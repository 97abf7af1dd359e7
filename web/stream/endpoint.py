"""The server-sent events route.

It is plain ASGI because Django would hold a thread for each open stream. Its address is signed,
so it needs no database either.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from django.core.signing import BadSignature, Signer
from django.db.models import Model

from web.stream.hub import Watcher, hub, topic_of
from web.stream.notifications import start_listening

STREAMS_PATH = "/streams/"
MAX_STREAMS = 10_000
HEARTBEAT_SECONDS = 15  # live.js takes two missed beats for a dead connection.
HEARTBEAT = b"event: beat\ndata:\n\n"
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx would hold the events back.
]

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def _signer() -> Signer:
    return Signer(salt="web.stream", sep=".")


def stream_url(row: Model) -> str:
    """Give it only to someone who may see the row."""
    return STREAMS_PATH + _signer().sign(topic_of(row))


async def serve_stream(scope: Message, receive: Receive, send: Send) -> None:
    try:
        topic = _signer().unsign(scope["path"].removeprefix(STREAMS_PATH))
    except BadSignature:
        return await _refuse(send, 404)
    if scope["method"] != "GET":
        return await _refuse(send, 405)
    if len(hub.watchers) >= MAX_STREAMS:
        return await _refuse(send, 503)

    start_listening()
    with hub.watching(topic) as watcher:
        hang_up = asyncio.create_task(_close_on_disconnect(receive, watcher))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            message = HEARTBEAT
            while not watcher.is_closed:
                await send({"type": "http.response.body", "body": message, "more_body": True})
                message = await _next_message(watcher)
            await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()


async def _next_message(watcher: Watcher) -> bytes:
    with suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await watcher.woken.wait()
        watcher.woken.clear()
        return watcher.message
    return HEARTBEAT


async def _close_on_disconnect(receive: Receive, watcher: Watcher) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.close()


async def _refuse(send: Send, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body"})
