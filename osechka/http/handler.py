"""Django under ASGI, with one hand-over to a thread for each request.

The stock handler starts a thread for each request and crosses to it twice for each middleware.
Every view here is synchronous, so the whole stack can run in a fixed pool of threads instead.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import django
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.signals import request_started
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from osechka import logs
from osechka.environment import THREADS

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]


class Utf8Request(ASGIRequest):
    """Ignores the charset that a request names: some decode into lone surrogates, some crash."""

    @property
    def encoding(self) -> str | None:
        return "utf-8"

    @encoding.setter
    def encoding(self, named: str | None) -> None:
        pass


class ThreadedHandler(ASGIHandler):
    request_class = Utf8Request

    def __init__(self) -> None:
        django.setup(set_prefix=False)
        logs.to_standard_output()
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            raise ValueError(f"Only HTTP is served, not {scope['type']}.")
        body = BytesIO()
        size, more = int(dict(scope["headers"]).get(b"content-length", 0)), True
        # A body past the limit is left unread; the guard sees its size and refuses it.
        while more and size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body.write(message.get("body", b""))
            size, more = max(size, body.tell()), message.get("more_body", False)
        body.seek(0)
        loop = asyncio.get_running_loop()
        response = await loop.run_in_executor(self.threads, self.respond, scope, body, size)
        await self.send_response(response, send)

    def respond(self, scope: dict[str, Any], body: BytesIO, size: int) -> HttpResponseBase:
        started = time.perf_counter()
        request, malformed = self.create_request(scope, body)
        if request is None:
            assert malformed is not None
            return malformed
        request.META["CONTENT_LENGTH"] = str(size)
        request_started.send(sender=type(self), scope=scope)
        response = self.get_response(request)
        try:
            return read_whole(response) if isinstance(response, StreamingHttpResponse) else response
        finally:
            response.close()  # Gives the database connection back, from the thread that took it.
            logs.log_request(request, response.status_code, time.perf_counter() - started)


def read_whole(response: StreamingHttpResponse) -> HttpResponse:
    """A download may query as it is read, which it can do only in the request's thread."""
    whole = HttpResponse(b"".join(response), status=response.status_code)
    whole.headers, whole.cookies = response.headers, response.cookies
    return whole
