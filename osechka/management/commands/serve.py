from argparse import ArgumentParser
from typing import Any

import uvicorn

from web.commands import SiteCommand


class Command(SiteCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1)

    def handle(self, *args: Any, port: int, workers: int, **options: Any) -> None:
        self.stdout.write(f"Osechka is at http://127.0.0.1:{port}/")
        self.stdout.flush()
        uvicorn.run(
            "osechka.asgi:application",
            port=port,
            workers=workers,
            lifespan="off",
            log_config=None,
            timeout_graceful_shutdown=2,  # Otherwise it waits for open streams for ever.
        )
