"""The backup file: gzipped JSON, one value a line.

    {"format": "osechka-backup", "version": 1, "migrations": [...], "secret_key": "...", ...}
    {"model": "accounts.user", "fields": ["id", ...], "last_id": 7}
    [1, ...]
    [2, ...]
    {"model": ...}
    {"rows": 1234}

The last line counts the rows, so that a file cut short is never taken for a whole one.
"""

import base64
import datetime
import json
from typing import Any

from django.apps.registry import Apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from rules.formats import Format

NAME = "osechka-backup"
FORMAT = Format("a backup", 1)

Model = type[models.Model]
Field = models.Field[Any, Any]


class Encoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        if isinstance(o, datetime.datetime | datetime.time):
            return o.isoformat()  # Django would cut it to milliseconds.
        if isinstance(o, bytes | memoryview):
            return base64.b64encode(o).decode()
        return super().default(o)


def encode_line(value: Any) -> bytes:
    return json.dumps(value, cls=Encoder, separators=(",", ":")).encode() + b"\n"


def stored_models(registry: Apps) -> dict[str, Model]:
    """Every model that has a table of its own, many-to-many tables included."""
    return {
        model._meta.label_lower: model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: Model) -> dict[str, Field]:
    fields: list[Field] = list(model._meta.local_fields)
    return {field.attname: field for field in fields if field.concrete and not field.generated}
