"""The open streams of this process, by topic."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Model

CHECK = b"event: check\ndata:\n\n"


def topic_of(subject: Model | type[Model]) -> str:
    """Of one row, or of all rows of a model: "trials.trial-7", "trials.trial"."""
    model = subject._meta.label_lower
    return f"{model}-{subject.pk}" if isinstance(subject, Model) else model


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
        self._by_topic: defaultdict[str, set[Watcher]] = defaultdict(set)
        self.watchers: set[Watcher] = set()

    @contextmanager
    def watching(self, row_topic: str) -> Iterator[Watcher]:
        self._loop = asyncio.get_running_loop()
        watcher, topics = Watcher(), {row_topic, row_topic.partition("-")[0]}
        for topic in topics:
            self._by_topic[topic].add(watcher)
        self.watchers.add(watcher)
        try:
            yield watcher
        finally:
            self.watchers.discard(watcher)
            for topic in topics:
                self._by_topic[topic].remove(watcher)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]

    def changed(self, topic: str, version: str = "") -> None:
        message = f"event: version\ndata: {version}\n\n".encode() if version else CHECK
        self._send_soon(message, topic)

    def lost_track(self) -> None:
        """Changes may have been missed, so every page should ask for itself."""
        self._send_soon(CHECK)

    def close_all(self) -> None:
        while self.watchers:
            self.watchers.pop().close()

    def _send_soon(self, message: bytes, topic: str | None = None) -> None:
        def send() -> None:
            for watcher in self.watchers if topic is None else self._by_topic.get(topic, ()):
                watcher.send(message)

        if self._loop and self.watchers:
            self._loop.call_soon_threadsafe(send)


hub = Hub()
