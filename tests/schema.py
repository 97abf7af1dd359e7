"""An SQLite file with every table and no content, kept between runs since migrating is slow."""

import hashlib
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
# Django's own command, since ours goes on to load the first content.
MIGRATE = """
import django; django.setup()
from django.core.management import call_command
from django.core.management.commands.migrate import Command
from django.db import connection
call_command(Command(), verbosity=0)
connection.close()
"""


@cache
def empty_schema():
    digest = hashlib.sha256()
    for source in [ROOT / "uv.lock", *sorted(ROOT.glob("*/migrations/*.py"))]:
        digest.update(source.name.encode() + source.read_bytes())
    file = ROOT / ".pytest_cache" / "schemas" / f"{digest.hexdigest()[:16]}.sqlite3"
    with FileLock(file.with_name("lock")):
        if not file.exists():
            migrate_into(file)
    return file


def migrate_into(file):
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        site = {"DJANGO_SETTINGS_MODULE": "osechka.settings", "OSECHKA_DATA_DIR": folder}
        subprocess.run([sys.executable, "-c", MIGRATE], env=os.environ | site, check=True)
        Path(folder, "osechka.sqlite3").rename(file)
