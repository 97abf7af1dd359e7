"""Loading a backup, of this version or an earlier one, in a single transaction.

The schema is rebuilt as it stood when the backup was made, filled, and migrated forward.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import IO, Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, models
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from osechka.backup.format import FORMAT, NAME, Field, Model, stored_fields, stored_models
from osechka.backup.sequences import set_last_id
from osechka.schema import (
    Migrations,
    Schema,
    applied_migrations,
    drop_tables,
    migrate_to_current,
    models_after,
    schema_of,
    schema_transaction,
    tables_of,
)
from rules.formats import TooNew

UNREADABLE = (OSError, EOFError, zlib.error)
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ValidationError, RecursionError)
NEWER = "It was made by a newer version of Osechka. Upgrade this one first."


class BadBackup(Exception):
    """The file cannot be restored, and the database is as it was."""


@dataclass(frozen=True)
class Restored:
    rows: int
    secret_key: str


def restore_backup(source: IO[bytes]) -> Restored:
    """Replace everything in the database."""
    lines = map(json.loads, gzip.GzipFile(fileobj=source))
    try:
        header = checked_header(next(lines, None))
        with schema_transaction():
            drop_site()
            registry = migrate_to({(app, name) for app, name in header["migrations"]})
            rows = load_tables(registry, lines)
            migrate_to_current()
            return Restored(rows, header["secret_key"].strip())
    except TooNew as error:
        raise BadBackup(NEWER) from error
    except DatabaseError as error:
        raise BadBackup(f"The database refused its data: {error}") from error
    except (*UNREADABLE, *MALFORMED) as error:
        raise BadBackup(f"It is damaged, or is not a backup: {error}") from error


def checked_header(header: Any) -> dict[str, Any]:
    if not isinstance(header, dict) or header.get("format") != NAME:
        raise BadBackup("It is not an Osechka backup.")
    return FORMAT.read(header)


def drop_site() -> None:
    """Its tables, of whatever version: a newer one's are known by their apps' labels."""
    applied = applied_migrations()
    drop_tables(tables_of(apps) | tables_of(models_after(applied)))
    if schema_of(applied) is Schema.NEWER:
        prefixes = tuple(f"{app}_" for app, _ in applied)
        drop_tables(
            one for one in connection.introspection.table_names() if one.startswith(prefixes)
        )
    MigrationRecorder(connection).flush()


def migrate_to(applied: Migrations) -> Apps:
    if schema_of(applied) is Schema.NEWER:
        raise BadBackup(NEWER)
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    everything = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    plan = [(step, False) for step, _ in everything if (step.app_label, step.name) in applied]
    return executor.migrate([], plan=plan).apps


def load_tables(registry: Apps, lines: Iterator[Any]) -> int:
    waiting = stored_models(registry)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # Migrations leave some immediate.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    count = 0
    heading: dict[str, Any] = {}
    for are_rows, run in groupby(lines, lambda line: isinstance(line, list)):
        if are_rows:
            model = registry.get_model(heading["model"])
            count += insert_rows(model, heading["fields"], run)
            continue
        for heading in run:
            if "model" in heading:
                start_table(waiting.pop(heading["model"]), heading["last_id"])
    if waiting or heading.get("rows") != count:
        raise BadBackup("It is incomplete.")
    return count


def start_table(model: Model, last_id: int | None) -> None:
    with connection.cursor() as cursor:  # A migration may have put rows there.
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
    set_last_id(model, last_id)


def insert_rows(model: Model, names: list[str], rows: Iterable[list[Any]]) -> int:
    """Plain SQL, since saving a model would stamp it with today's date."""
    quote = connection.ops.quote_name
    fields = [stored_fields(model)[name] for name in names]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    prepared = ([prepare(*pair) for pair in zip(fields, row, strict=True)] for row in rows)
    count = 0
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, 200)):
            cursor.executemany(statement, batch)
            count += len(batch)
    return count


def prepare(field: Field, value: Any) -> Any:
    if value is None and isinstance(field, models.JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)  # JSON's null, not SQL's.
    return field.get_db_prep_save(field.to_python(value), connection)
