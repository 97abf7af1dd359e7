"""What 1,000 open streams cost the workers: database connections, threads and memory.

uv run python -m benchmarks.streams
"""

import resource
import socket
import sys
import time
from contextlib import ExitStack

import psycopg

from benchmarks.harness import bench_site, machine, verdict, workers_of

STREAMS, MOST_MEGABYTES = 1000, 50
BATTLES = range(1, STREAMS // 2 + 1)

ADDRESSES = (
    "from combat.models import Battle; from web.stream import stream_url;"
    f"print(*(stream_url(Battle(pk)) for pk in {BATTLES}))"
)
CONNECTIONS = """
SELECT count(*) FROM pg_stat_activity
WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


def usage(workers, database):
    return {
        "database connections": database.execute(CONNECTIONS).fetchone()[0],
        "threads": sum(worker.num_threads() for worker in workers),
        "resident MB": sum(worker.memory_info().rss for worker in workers) / 1e6,
    }


def open_stream(site, path):
    stream = socket.create_connection(("127.0.0.1", site.port), timeout=30)
    stream.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    read_until(stream, b"event: beat")
    return stream


def read_until(stream, wanted):
    heard = b""
    for _ in range(5):  # Heartbeats would keep it waiting for ever.
        heard += stream.recv(4096)
        if wanted in heard:
            return
    raise RuntimeError(f"A stream did not bring {wanted}: {heard}")


def tell_every_stream(database, streams):
    started = time.perf_counter()
    database.execute(
        "SELECT pg_notify('osechka_changes', 'combat.battle-' || pk || ' 7') FROM unnest(%s) pk",
        [[*BATTLES]],
    )
    for stream in streams:
        read_until(stream, b"event: version\ndata: 7")
    return time.perf_counter() - started


def limit_open_files(count):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))


def main():
    limit_open_files(256)  # The server inherits too low a limit, and must raise it for itself.
    with bench_site() as site, ExitStack() as stack:
        limit_open_files(2 * STREAMS)
        url, paths = site.environment["DATABASE_URL"], site.python(ADDRESSES).split()
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        workers = workers_of(site)
        before = usage(workers, database)
        streams = [stack.enter_context(open_stream(site, path)) for path in paths * 2]
        time.sleep(1)  # The listeners connect in the background.
        seconds = tell_every_stream(database, streams)
        after = usage(workers, database)
    # A worker has one listener, with a thread and a connection, for all its streams.
    allowed = dict(zip(before, (len(workers), len(workers), MOST_MEGABYTES), strict=True))
    holds = {name: after[name] - before[name] <= most for name, most in allowed.items()}
    print(machine())
    print(f"{'both workers':<24}{'no stream':>10}{len(streams):>8}")
    for name, most in allowed.items():
        figures = f"{round(before[name], 1):>10}{round(after[name], 1):>8}"
        print(f"{name:<24}{figures}  {verdict(holds[name], f'+{most}')}")
    print(f"A change in every battle at once reached every stream in {seconds * 1000:.0f} ms.")
    return 0 if all(holds.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
