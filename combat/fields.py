"""How the state after each step is stored. Unpacked, it would be two thirds of a battle."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from django.db import models

PACKED = "packed"
READ_BY_QUERIES = ("turn", "points")
# zlib's preset dictionary. Stored steps cannot be read without it, so it never changes.
_USUAL_TEXT = (
    b'"loaded""spent"]],"acted":true,"down":true,"off":2,"phase":"actions","active":1,'
    b'"pairs":[[1,10,false,false],[5,13,true,false]],"turn_limit":5,{"version":2,"fighters":['
    b'{"side":0,"wounds":5,"main":1,"gear":[[0,"unloaded"]],"moved":true,"hex":[10,16]},'
    b'{"side":1,"wounds":6,"main":0,"off":1,"hex":[9,14]},{"side":0,"wounds":0,"main":0,"hex":[1'
)


class PackedStateField(models.JSONField[Any, Any]):
    """It reads as the plain document. Steps of 1.1.0 and earlier were stored as that."""

    def get_prep_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return super().get_prep_value(value)
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=_USUAL_TEXT)
        packed = packer.compress(json.dumps(value, separators=(",", ":")).encode()) + packer.flush()
        plain = {key: value[key] for key in READ_BY_QUERIES if key in value}
        return plain | {PACKED: b64encode(packed).decode()}

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        if not (isinstance(stored, dict) and PACKED in stored):
            return stored
        unpacker = zlib.decompressobj(wbits=-zlib.MAX_WBITS, zdict=_USUAL_TEXT)
        return json.loads(unpacker.decompress(b64decode(stored[PACKED])))
