import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from odds.documents import MAX_BYTES, calculations
from rules.odds import InvalidScenarios
from web.commands import BadInput, SiteCommand
from web.json_files import BadJson


class Command(SiteCommand):
    help = "Print the exact odds for a JSON list of scenarios, on the default ruleset."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the scenarios; - is standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            answers = [calculate().as_json() for calculate in calculations(_read(file))]
        except (BadJson, InvalidScenarios) as error:
            raise BadInput(str(error)) from error
        self.stdout.write("[" + ",\n ".join(map(json.dumps, answers)) + "]")


def _read(file: str) -> bytes:
    """One byte past the limit is enough to refuse the rest unread."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from error
