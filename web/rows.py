"""One table's rows in plain SQL, for the few statements that every tap runs.

The ORM takes longer to build such a statement than the database takes to answer it. Anything
else uses the ORM.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.transaction import TransactionManagementError, get_autocommit

M = TypeVar("M", bound=Model)


def select(
    model: type[M], where: str, *values: object, lock: bool = False, deferred: str = ""
) -> list[M]:
    """`where` is SQL, with a %s for each value. `lock` needs a transaction."""
    if lock and get_autocommit():
        raise TransactionManagementError("A lock outside a transaction would hold nothing.")
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"{_select_from(model, deferred)} WHERE {where}{locking}"
    return list(model._default_manager.raw(sql, values))


def insert(row: Model) -> None:
    """The row does not learn an id that the database gives it."""
    fields = [field for field in row._meta.concrete_fields if field is not row._meta.auto_field]
    places = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {row._meta.db_table} ({', '.join(map(_column, fields))}) VALUES ({places})"
    _execute(sql, _values(row, fields, is_new=True))


def update(row: Model, names: Iterable[str]) -> None:
    fields = [field for field in map(row._meta.get_field, names) if isinstance(field, Field)]
    changes = ", ".join([f"{_column(field)} = %s" for field in fields])
    sql = f"UPDATE {row._meta.db_table} SET {changes} WHERE {_column(row._meta.pk)} = %s"
    _execute(sql, _values(row, [*fields, row._meta.pk], is_new=False))


@cache
def _select_from(model: type[Model], deferred: str) -> str:
    fields = (field for field in model._meta.concrete_fields if field.name != deferred)
    return f"SELECT {', '.join(map(_column, fields))} FROM {model._meta.db_table}"


def _column(field: "Field[Any, Any]") -> str:
    return f'"{field.column}"'


def _values(row: Model, fields: "list[Field[Any, Any]]", *, is_new: bool) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]  # Each use of the proxy would look it up again.
    return [field.get_db_prep_save(field.pre_save(row, is_new), database) for field in fields]


def _execute(sql: str, values: list[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
