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
        self._by_battle: defaultdict[int, set[Watcher]] = defaultdict(set)
        self.watchers: set[Watcher] = set()

    @contextmanager
    def watching(self, battle: int) -> Iterator[Watcher]:
        self._loop = asyncio.get_running_loop()
        watcher = Watcher()
        self._by_battle[battle].add(watcher)
        self.watchers.add(watcher)
        try:
            yield watcher
        finally:
            self.watchers.discard(watcher)
            self._by_battle[battle].remove(watcher)
            if not self._by_battle[battle]:
                del self._by_battle[battle]

    def changed(self, battle: int, version: int) -> None:
        self._send_soon(b"event: version\ndata: %d\n\n" % version, battle)

    def lost_track(self) -> None:
        """Changes may have been missed, so every page should ask for itself."""
        self._send_soon(b"event: check\ndata:\n\n")

    def close_all(self) -> None:
        while self.watchers:
            self.watchers.pop().close()

    def _send_soon(self, message: bytes, battle: int | None = None) -> None:
        def send() -> None:
            for watcher in self.watchers if battle is None else self._by_battle.get(battle, ()):
                watcher.send(message)

        if self._loop and self.watchers:
            self._loop.call_soon_threadsafe(send)


hub = Hub()
