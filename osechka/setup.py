"""Setting a new site up, safely when several processes start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from filelock import FileLock

from arsenal.models import Ruleset
from arsenal.revisions import default_ruleset, load_shipped_rulesets, newest_tables
from osechka.schema import Schema, site_schema
from warbands.models import Warband

LOCK_ID = int.from_bytes(b"osechka")
NEXT_STEPS = {
    Schema.OLDER: "This site's data is from an older version of Osechka, and nothing was changed. "
    "Stop the site, then run `osechka upgrade` or `osechka serve`. Both save a backup first.",
    Schema.NEWER: "This site's data is from a newer version of Osechka, and nothing was changed. "
    "Install that version, or `osechka restore --replace` the backup from before the upgrade.",
}


@contextmanager
def setup_lock() -> Iterator[None]:
    """Held by one process at a time, and freed by the system if that process dies."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "setup.lock"):
            yield
        return
    # Named apart, since a process that waits here is not a running site.
    parameters = connection.get_connection_params()
    parameters["application_name"] = "osechka-setup"
    try:
        # Not through the pool, which would wait and then hide the cause.
        holder = psycopg.connect(**parameters, autocommit=True)
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise CommandError(f"Cannot reach the database in DATABASE_URL: {cause}") from error
    with holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [LOCK_ID])
        yield


def require_schema(*accepted: Schema) -> Schema:
    if (schema := site_schema()) not in accepted:
        raise CommandError(NEXT_STEPS[schema])
    return schema


@transaction.atomic
def load_first_content() -> None:
    """Safe to run again: it never overwrites an edit."""
    load_shipped_rulesets()
    # Older versions made these rows only for the standard rules, and 1.0.0 only two.
    for ruleset in {default_ruleset(), *Ruleset.objects.exclude(warbands__is_demo=True)}:
        Warband.objects.add_demos(ruleset, newest_tables(ruleset))


def set_up_if_empty() -> None:
    """A first start that was cut short has some of the tables, but no ruleset. Hold the lock."""
    has_tables = Ruleset._meta.db_table in connection.introspection.table_names()
    if has_tables and Ruleset.objects.exists():
        return
    if require_schema(Schema.OLDER, Schema.CURRENT) is Schema.OLDER:
        call_command("migrate", verbosity=0, interactive=False)
    else:
        load_first_content()
