"""Uvicorn's HTTP protocol, with the limits on a request's headers that it lacks."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from web.stream.hub import hub

HEADER_SECONDS = 20
HEADER_BYTES = 64 * 1024  # With the address, which may hold a whole scenario of the odds page.
TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-type: text/plain\r\nconnection: close\r\n\r\n"
    b"The address and the headers may take %d kB at most.\n" % (HEADER_BYTES // 1024)
)


class LimitedProtocol(HttpToolsProtocol):
    """The parser buffers headers and trailers whole, so it is fed no more than they may take."""

    _bytes_left = HEADER_BYTES
    _is_refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(HEADER_SECONDS, self._close_if_idle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not (self._is_refused or self.transport.is_closing()):
            if not self._bytes_left:
                self._refuse()
                return
            piece, data = data[: self._bytes_left], data[self._bytes_left :]
            self._bytes_left -= len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._bytes_left = HEADER_BYTES
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_left = HEADER_BYTES
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(HEADER_SECONDS, self._close_if_idle)
        super().on_response_complete()

    def shutdown(self) -> None:
        """Uvicorn waits for open responses before it stops, and a stream never ends by itself."""
        hub.close_all()
        super().shutdown()

    @property
    def _is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _close_if_idle(self) -> None:
        if self._is_idle:
            self.transport.close()

    def _refuse(self) -> None:
        self._is_refused = True
        if self._is_idle:
            # Closed only at the deadline: a reset would lose the answer for one who still sends.
            self.transport.write(TOO_LARGE)
            self.transport.write_eof()
        else:
            self.transport.close()
