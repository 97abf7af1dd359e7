import time
from contextlib import suppress
from typing import Any

from web.commands import SiteCommand
from web.jobs.worker import JOBS
from web.scheduler import scheduler


class Command(SiteCommand):
    help = "Run long jobs, such as the price lab, beside the worker that `serve` starts."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write("Waiting for jobs. Stop with Ctrl+C.")
        self.stdout.flush()
        scheduler.start(JOBS)
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
