"""The base of the `osechka` commands."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command


class BadInput(CommandError):
    """The user's mistake: printed without a traceback, with exit status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(message, returncode=2)


class SiteCommand(BaseCommand):
    """A command that first sets an empty site up, and refuses one of another version."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    needs_current_schema = True

    def execute(self, *args: Any, **options: Any) -> str | None:
        call_command("setup", any_schema=not self.needs_current_schema)
        return super().execute(*args, **options)
