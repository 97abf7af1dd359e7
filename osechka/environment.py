"""What the settings read from the environment and from the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs


def data_dir() -> Path:
    chosen = os.environ.get("OSECHKA_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("osechka")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Linked into place whole, so that processes which start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        postgres: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
        postgres.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 10, "timeout": 10}
        return postgres
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "osechka.sqlite3",
        "OPTIONS": {
            # Without these, concurrent writers fail with "database is locked".
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
