"""The counters behind automatic ids. They are carried over, so that no deleted id comes back."""

from django.db import connection

from osechka.backup.format import Model


def last_id(model: Model) -> int | None:
    if (field := model._meta.auto_field) is None:
        return None
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [connection.ops.quote_name(table), field.column])
        return cursor.fetchone()[0] or None


def set_last_id(model: Model, value: int | None) -> None:
    if (field := model._meta.auto_field) is None or value is None:
        return
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, value])
        else:
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [connection.ops.quote_name(table), field.column, value])
