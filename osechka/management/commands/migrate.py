"""Django's `migrate`, which also gives a new site its first content."""

from typing import Any

from django.core.management.commands import migrate

from osechka.setup import load_first_content


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        if not (options["app_label"] or options["plan"] or options["check_unapplied"]):
            load_first_content()
