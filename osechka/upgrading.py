"""Bringing a site that has data up to this version, after saving a backup."""

from collections.abc import Callable
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from arsenal.revisions import default_ruleset
from arsenal.revisions.newer_values import is_offered
from osechka.backup.saving import save_backup_file
from osechka.running import require_no_other_process
from osechka.schema import (
    Schema,
    applied_migrations,
    drop_tables,
    migrate_to_current,
    models_after,
    schema_transaction,
    tables_of,
)
from osechka.setup import load_first_content, require_schema, setup_lock

NO_BACKUP_HELP = "do not save a backup before upgrading the database"


def upgrade_site(report: Callable[[str], object], *, with_backup: bool) -> bool:
    """Migrate all the way or not at all, and return whether there was need. Hold `server_lock`."""
    with setup_lock():
        if require_schema(Schema.OLDER, Schema.CURRENT) is Schema.CURRENT:
            load_first_content()  # A version may bring some without a migration.
            return False
        require_no_other_process()
        backup = _save_backup() if with_backup else None
        try:
            with schema_transaction():
                # An older version that restores over a newer site leaves the tables that it lacks.
                drop_tables(tables_of(apps) - tables_of(models_after(applied_migrations())))
                migrate_to_current()
        except Exception as error:
            if backup:  # Or a service that restarts for ever would fill the disk with them.
                backup.unlink()
            if isinstance(error, DatabaseError):
                raise CommandError(f"The upgrade failed, and nothing changed: {error}") from error
            raise
    if backup:
        report(f"Saved a backup for the older version to {backup}")
    report("Upgraded the database.")
    if is_offered(default_ruleset()):
        report("Your tables are as they were. The arsenal page offers an admin the newer values.")
    return True


def _save_backup() -> Path:
    path: Path = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.gz"
    try:
        save_backup_file(path)
    except OSError as error:
        raise CommandError(
            f"Cannot save a backup to {path}, so nothing was upgraded: {error.strerror}. "
            "Save one elsewhere with `osechka backup`, and then add --no-backup."
        ) from error
    return path
