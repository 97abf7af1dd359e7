"""All that the site holds of one user, as a zip archive of JSON files."""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder

from accounts.models import User

FORMAT_VERSION = 1


def archive_of(user: User) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, document in documents_of(user):
            text = json.dumps(document, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
            archive.writestr(name, text)
    return buffer.getvalue()


def documents_of(user: User) -> Iterator[tuple[str, Any]]:
    yield "account.json", account(user)


def account(user: User) -> dict[str, Any]:
    return {
        "format_version": FORMAT_VERSION,
        "name": user.display_name,
        "email": user.email,
        "is_guest": user.is_guest,
        "is_admin": user.is_staff,
        "joined_at": user.date_joined,
        "last_signed_in_at": user.last_login,
    }
