"""The database's schema beside the code's, and migrating it in one transaction."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache

from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migrations = set[tuple[str, str]]  # Each is an app's label and a migration's name.


class Schema(StrEnum):
    OLDER = "older"
    CURRENT = "current"
    NEWER = "newer"


def applied_migrations() -> Migrations:
    return set(MigrationRecorder(connection).applied_migrations())


def schema_of(applied: Migrations) -> Schema:
    loader = _migrations_on_disk()
    squashed = {key for each in loader.replacements.values() for key in each.replaces}
    if applied - squashed - loader.graph.nodes.keys():
        return Schema.NEWER
    return Schema.OLDER if loader.graph.nodes.keys() - applied else Schema.CURRENT


def site_schema() -> Schema:
    return schema_of(applied_migrations())


def models_after(applied: Migrations) -> Apps:
    """The models as these migrations leave them. Any that this version lacks are passed over."""
    loader = _migrations_on_disk()
    return loader.project_state(sorted(applied & loader.graph.nodes.keys())).apps


@cache
def _migrations_on_disk() -> MigrationLoader:
    return MigrationLoader(None)


@contextmanager
def schema_transaction() -> Iterator[None]:
    # SQLite can change its schema inside a transaction only with these checks turned off.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def tables_of(registry: Apps) -> set[str]:
    return {model._meta.db_table for model in registry.get_models(include_auto_created=True)}


def drop_tables(names: Iterable[str]) -> None:
    cascade = "CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for name in names:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(name)} {cascade}")


def migrate_to_current() -> None:
    """Call it inside `schema_transaction`."""

    def check_constraints(*progress: object) -> None:
        connection.check_constraints()  # Postgres alters no table that has checks pending.

    check_constraints()
    executor = MigrationExecutor(connection, check_constraints)
    executor.migrate(executor.loader.graph.leaf_nodes())
    call_command("migrate", verbosity=0, interactive=False)  # For permissions and first content.
