"""The ASGI entry point: streams are served directly, and all else by Django, in threads."""

import os
import re
import threading
from contextlib import closing
from importlib import import_module
from time import monotonic
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from osechka import logs
from osechka.environment import THREADS
from osechka.http.intake import serve_buffered
from web.heavy import ARRIVED_AT, MOST_WAITING, REQUEST_SEMAPHORE
from web.scheduler import scheduler
from web.stream import STREAMS_PATH, serve_stream
from web.stream.endpoint import Receive, Send

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "osechka.settings")

CHARSET = re.compile(r";\s*charset\b[^;]*", re.IGNORECASE)

django_site = get_wsgi_application()
logs.to_standard_output()
# They need the models, which are only now loaded.
scheduler.start(import_module("combat.opponent.turns").COMPUTER_MOVES)
scheduler.start(import_module("notices.sending").DUE_NOTICES)
semaphore = threading.Semaphore(THREADS)  # A request releases it while it waits for the pool.


def respond(environ: Any, start_response: Any) -> list[bytes]:
    # Requests are read as UTF-8: other charsets decode into lone surrogates, or crash.
    environ["CONTENT_TYPE"] = CHARSET.sub("", environ.get("CONTENT_TYPE", ""))
    environ[REQUEST_SEMAPHORE] = semaphore
    environ[ARRIVED_AT] = monotonic()
    with semaphore, closing(django_site(environ, start_response)) as response:
        return [b"".join(response)]  # In one piece, so that a slow reader holds no thread.


site = WSGIMiddleware(respond, workers=THREADS + MOST_WAITING)


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    if scope["path"].startswith(STREAMS_PATH):
        await serve_stream(scope, receive, send)
    else:
        await serve_buffered(site, scope, receive, send)
