import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from osechka.backup.saving import allow_reading_on_full_disk, save_backup, save_backup_file
from osechka.schema import Schema
from osechka.setup import require_schema
from web.commands import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Save the whole site to a file, while it runs. The file holds the site's secrets."
    needs_current_schema = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to write, or - for standard output")

    def execute(self, *args: Any, **options: Any) -> str | None:
        allow_reading_on_full_disk()
        return super().execute(*args, **options)

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        require_schema(Schema.OLDER, Schema.CURRENT)
        if file == "-":
            save_backup(sys.stdout.buffer)
            return
        try:
            rows = save_backup_file(Path(file))
        except OSError as error:
            raise BadInput(f"Cannot write {file}: {error.strerror}") from error
        self.stdout.write(f"Saved {rows} rows to {file}")
