import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from accounts.models import User
from arsenal.models import Revision, Source
from osechka.backup.restoring import BadBackup, restore_backup
from osechka.environment import SECRET_KEY_FILE
from osechka.running import require_no_other_process, server_lock
from osechka.setup import setup_lock
from web.commands import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Load a backup, from either database into either. Stop the site first."
    needs_current_schema = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the backup, or - for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="throw away what the site holds now"
        )

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        if is_in_use() and not replace:
            raise BadInput("This site has users or edited tables. Add --replace to lose them.")
        try:
            with (
                server_lock(),
                setup_lock(),
                sys.stdin.buffer if file == "-" else Path(file).open("rb") as source,
            ):
                require_no_other_process()
                restored = restore_backup(source)
        except OSError as error:
            raise BadInput(f"Cannot read {file}: {error.strerror}") from error
        except BadBackup as error:
            raise BadInput(f"Cannot restore {file}, and nothing was changed. {error}") from error
        self.stdout.write(f"Restored {restored.rows} rows.")
        if restored.secret_key != settings.SECRET_KEY:
            self.adopt_key(restored.secret_key)

    def adopt_key(self, key: str) -> None:
        if os.environ.get("OSECHKA_SECRET_KEY"):
            self.stderr.write(
                "OSECHKA_SECRET_KEY is not the old site's key, so everybody will be signed out and "
                "guests will lose their warbands. The old key is in the backup's first line."
            )
        else:
            # Not emptied first: a full disk must not leave the site without a key.
            with (settings.DATA_DIR / SECRET_KEY_FILE).open("r+") as stored:
                stored.write(key)
                stored.truncate()


def is_in_use() -> bool:
    return User.objects.exists() or Revision.objects.exclude(source=Source.SHIPPED).exists()
