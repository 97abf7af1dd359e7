"""How a request gets from its socket to a thread, on a real server with an application of ours."""

import socket
import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIRequest

from osechka.http import intake, protocol
from web.heavy import has_gone

GET = b"GET / HTTP/1.1\r\nHost: club\r\n"
UPLOAD = b"POST / HTTP/1.1\r\nHost: club\r\nContent-Length: 1000\r\n\r\nthe beginning"


@pytest.fixture
def server():
    """It has one thread, and echoes the body."""
    seen = SimpleNamespace(requests=[], waiting=threading.Event(), left=threading.Event())

    def echo(environ, start_response):
        request = WSGIRequest(environ)
        seen.requests.append(request)
        if request.path == "/wait" and not has_gone(request):
            seen.waiting.set()
            if any(has_gone(request) or time.sleep(0.01) for _ in range(1000)):
                seen.left.set()
        start_response("200 OK", [])
        return [request.body]

    app = partial(intake.serve_buffered, WSGIMiddleware(echo, workers=1))
    running = uvicorn.Server(
        uvicorn.Config(
            app, http=protocol.LimitedProtocol, interface="asgi3", lifespan="off", log_config=None
        )
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        seen.connect = partial(socket.create_connection, listener.getsockname(), timeout=10)
        seen.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        yield seen
        running.should_exit = True
        thread.join()


def test_a_body_of_unstated_length_arrives_whole(server):
    assert httpx.post(server.url, content=iter([b"powder ", b"rust"])).text == "powder rust"


def test_slow_uploads_hold_no_thread_and_abandoned_ones_reach_no_view(server):
    with ExitStack() as uploads:
        for _ in range(3):
            uploads.enter_context(server.connect()).sendall(UPLOAD)
        assert httpx.get(server.url).status_code == 200
    httpx.get(server.url)
    assert [request.method for request in server.requests] == ["GET", "GET"]


@pytest.mark.parametrize("limit", ["SILENCE_SECONDS", "UPLOAD_SECONDS"])
def test_a_stalled_upload_is_timed_out_and_closed(server, monkeypatch, limit):
    monkeypatch.setattr(intake, limit, 0.1)
    with server.connect() as upload, upload.makefile("rb") as answer:
        upload.sendall(UPLOAD)
        assert answer.read().startswith(b"HTTP/1.1 408")
    assert server.requests == []


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HT", GET + b"X-Club: ru", GET + b"\r\n" + GET], ids=str
)
def test_stalled_headers_are_dropped(server, monkeypatch, sent):
    monkeypatch.setattr(protocol, "HEADER_SECONDS", 0.1)
    with server.connect() as client, client.makefile("rb") as answer:
        client.sendall(sent)
        assert answer.read().count(b"200 OK") == sent.count(b"\r\n\r\n")


def test_a_byte_now_and_then_does_not_keep_a_connection_after_an_answer(server, monkeypatch):
    monkeypatch.setattr(protocol, "HEADER_SECONDS", 0.5)
    with server.connect() as client, client.makefile("rb") as answer:
        client.sendall(GET + b"\r\n")
        assert answer.readline().startswith(b"HTTP/1.1 200")
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(500):
                client.sendall(b"\r\n")
                time.sleep(0.02)


def test_a_slow_answer_outlasts_the_time_for_headers(server, monkeypatch):
    monkeypatch.setattr(protocol, "HEADER_SECONDS", 0.5)
    with server.connect() as client:
        client.sendall(b"GET /wait HTTP/1.1\r\nHost: club\r\n\r\n")
        assert server.waiting.wait(10)
        assert not server.left.wait(1)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {"X-Club": "a" * 2**21}),
        ("/", {f"X-{number}": "a" * 100 for number in range(700)}),
        ("/?" + "a" * 60_000, {"X-Club": "a" * 6_000}),
    ],
    ids=["one", "many", "address"],
)
def test_large_headers_are_refused(server, path, headers):
    answer = httpx.get(server.url + path, headers=headers)
    assert (answer.status_code, "64 kB" in answer.text, server.requests) == (431, True, [])


def test_the_limit_is_for_each_request_and_not_for_its_body(server):
    with httpx.Client(headers={"X-Club": "a" * 60_000}) as client:
        for _ in range(3):
            assert len(client.post(server.url, content=bytes(2**20)).content) == 2**20


def test_large_trailers_reach_no_view(server):
    chunked = b"POST / HTTP/1.1\r\nHost: club\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n"
    with server.connect() as client, suppress(ConnectionError):
        client.sendall(chunked + b"X-Club: " + b"a" * 2**18 + b"\r\n\r\n")
        assert client.recv(100) == b""
    assert server.requests == []


def test_a_view_can_learn_that_its_client_has_gone(server):
    with server.connect() as client:
        client.sendall(b"GET /wait HTTP/1.1\r\nHost: club\r\n\r\n")
        assert server.waiting.wait(10)
    assert server.left.wait(10)


def test_a_header_with_underscores_does_not_pass_for_another(server):
    httpx.get(server.url, headers={"X_CSRFToken": "forged", "X-Club": "ours"})
    [request] = server.requests
    assert (request.headers.get("X-CSRFToken"), request.headers["X-Club"]) == (None, "ours")
