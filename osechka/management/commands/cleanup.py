from typing import Any

from osechka.cleanup import clean_up, report
from web.commands import SiteCommand


class Command(SiteCommand):
    help = "Remove idle guests and whatever has expired. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(report(clean_up()))
