from argparse import ArgumentParser
from typing import Any

from osechka.running import server_lock
from osechka.upgrading import NO_BACKUP_HELP, upgrade_site
from web.commands import SiteCommand


class Command(SiteCommand):
    help = "Save a backup in the data folder, and migrate the database. Stop the site first."
    needs_current_schema = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--no-backup", action="store_true", help=NO_BACKUP_HELP)

    def handle(self, *args: Any, no_backup: bool, **options: Any) -> None:
        with server_lock():
            if not upgrade_site(self.stdout.write, with_backup=not no_backup):
                self.stdout.write("The database is up to date.")
