"""The open streams of this process, by battle."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Watcher:
    """One stream's mailbox. It keeps only the latest message, so a slow reader costs nothing."""

    def __init__(self) -> None:
        self.message = b""
        self.is_closed = False
        self.woken = asyncio.Event()

    def send(self, message: bytes) -> None:
        self.message = message
        self.woken.set()

    def close(self) -> None:
        self.is_closed = True
        self.woken.set()


class Hub:
    """Its state lives on the server's event loop; `changed` and `lost_track` are for threads."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._watchers: defaultdict[int, set[Watcher]] = defaultdict(set)
        self.size = 0

    @contextmanager
    def watching(self, battle: int) -> Iterator[Watcher]:
        self._loop = asyncio.get_running_loop()
        watcher = Watcher()
        self._watchers[battle].add(watcher)
        self.size += 1
        try:
            yield watcher
        finally:
            self.size -= 1
            self._watchers[battle].remove(watcher)
            if not self._watchers[battle]:
                del self._watchers[battle]

    def changed(self, battle: int, version: int) -> None:
        if self._loop and self.size:
            self._loop.call_soon_threadsafe(self._send_version, battle, version)

    def lost_track(self) -> None:
        """Changes may have been missed, so every page should ask for itself."""
        if self._loop and self.size:
            self._loop.call_soon_threadsafe(self._send_check)

    def close_all(self) -> None:
        for watcher in self._everyone():
            watcher.close()

    def _send_version(self, battle: int, version: int) -> None:
        for watcher in self._watchers.get(battle, ()):
            watcher.send(b"event: version\ndata: %d\n\n" % version)

    def _send_check(self) -> None:
        for watcher in self._everyone():
            watcher.send(b"event: check\ndata:\n\n")

    def _everyone(self) -> Iterator[Watcher]:
        for watchers in self._watchers.values():
            yield from watchers


hub = Hub()
