import codecs
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils import translation
from django.utils.translation import gettext, ngettext

from arsenal.exporting import FORMATS, write_file
from arsenal.importing.formats.limits import MAX_BYTES
from arsenal.importing.reading import read_file
from arsenal.importing.report import FileRefused, Message
from arsenal.models import DEFAULT_SLUG, Ruleset, Source
from arsenal.revisions import EditConflict, newest_tables, publish
from arsenal.values.changes import changes_between
from rules.text import shown
from web.commands import BadInput, SiteCommand

STANDARD_STREAM = "-"


class Command(SiteCommand):
    help = "Export a ruleset's tables to a file, or import a file into them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        export = actions.add_parser("export", help="write the tables to a file")
        export.add_argument("file", metavar="FILE", help="- for standard output")
        export.add_argument(
            "--format", choices=list(FORMATS), help="by default FILE's extension, or else json"
        )
        load = actions.add_parser("import", help="change the tables as a file says")
        load.add_argument(
            "file", metavar="FILE", help="a spreadsheet, a document or JSON; - for standard input"
        )
        load.add_argument("--dry-run", action="store_true", help="only list the changes")
        load.add_argument(
            "--encoding",
            type=_encoding,
            help="of a text file or an old XLS, such as cp1251; by default detected",
        )
        purpose = "the slug in a ruleset's link; by default the site's own"
        parser.add_argument("--ruleset", metavar="SLUG", default=DEFAULT_SLUG, help=purpose)
        for action in (export, load):  # The option may stand before the action, or after it.
            action.add_argument("--ruleset", metavar="SLUG", dest="chosen", help=purpose)

    def handle(self, *args: Any, action: str, file: str, **options: Any) -> None:
        with translation.override(_shell_language()):
            ruleset = _find_ruleset(options["chosen"] or options["ruleset"])
            try:
                if action == "export":
                    _export(ruleset, file, options["format"])
                else:
                    self._import(ruleset, file, options["encoding"], dry_run=options["dry_run"])
            except OSError as error:
                raise BadInput(f"{shown(file)}: {error.strerror}") from error

    def _import(self, ruleset: Ruleset, file: str, encoding: str, *, dry_run: bool) -> None:
        base, tables = ruleset.newest_revision_id, newest_tables(ruleset)
        try:
            imported = read_file(_content(file), tables, encoding)
        except FileRefused as refused:
            self._print_notices(refused.notices)
            verdict = gettext("Nothing was imported.")
            raise BadInput(f"{verdict}\n{refused}") from refused
        self._print_notices(imported.notices)
        changes = changes_between(tables, imported.tables)
        if changes and not dry_run:
            try:
                publish(ruleset, imported.tables, base=base, author=None, source=Source.IMPORT)
            except EditConflict as conflict:
                message = gettext("Someone changed the tables meanwhile. Run the import again.")
                raise CommandError(message) from conflict
        for change in changes:
            self.stdout.write(str(change))
        self.stdout.write(_summary(len(changes), dry_run=dry_run))

    def _print_notices(self, notices: list[Message]) -> None:
        for notice in notices:
            self.stderr.write(str(notice), style_func=self.style.WARNING)


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError as error:
        raise ArgumentTypeError(error) from error


def _shell_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "ru" if next(filter(None, settings), "").startswith("ru") else "en"


def _find_ruleset(slug: str) -> Ruleset:
    ruleset = Ruleset.objects.filter(slug=shown(slug)).first()
    if ruleset is None:
        message = gettext("No ruleset has the slug “%(slug)s”. Take it from the ruleset's link.")
        raise BadInput(message % {"slug": shown(slug)})
    return ruleset


def _export(ruleset: Ruleset, file: str, format: str | None) -> None:
    extension = Path(file).suffix.removeprefix(".").lower()
    format = format or (extension if extension in FORMATS else "json")
    content = write_file(newest_tables(ruleset), format)
    if file == STANDARD_STREAM:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        Path(file).write_bytes(content)


def _content(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file."""
    with sys.stdin.buffer if file == STANDARD_STREAM else Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _summary(count: int, *, dry_run: bool) -> str:
    if not count:
        return gettext("The tables already have these values. Nothing changed.")
    if dry_run:
        message = ngettext(
            "Dry run: %(count)d change, not applied.",
            "Dry run: %(count)d changes, not applied.",
            count,
        )
    else:
        message = ngettext("Imported %(count)d change.", "Imported %(count)d changes.", count)
    return message % {"count": count}
