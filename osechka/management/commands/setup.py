from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from osechka.schema import Schema
from osechka.setup import require_schema, set_up_if_empty, setup_lock
from web.disk import is_out_of_space


class Command(BaseCommand):
    help = "Set an empty site up, and check the schema of any other. Other commands run this."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--any-schema", action="store_true")

    def handle(self, *args: Any, any_schema: bool, **options: Any) -> None:
        try:
            with setup_lock():
                set_up_if_empty()
                if not any_schema:
                    require_schema(Schema.CURRENT)
        except DatabaseError as error:
            if is_out_of_space(error):
                raise
            raise CommandError(f"Cannot set the database up: {error}") from error
