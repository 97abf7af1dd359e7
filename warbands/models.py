from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256
from uuid import UUID

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import Visitor
from arsenal.models import Revision, Ruleset
from arsenal.revisions import default_ruleset, newest_tables, tables_at
from rules.ready_made import ReadyMade
from rules.tables import Tables
from rules.warband.ready_made import ready_made_on_offer
from warbands.document import read_crest, read_roster, stored_fields
from warbands.limits import DAYS_TO_RESTORE, NAME_LENGTH
from warbands.ready_made import in_english, translated
from warbands.roster import Roster
from web.figures import Crest
from web.tokens import TOKEN_LENGTH, new_token


def oldest_restorable() -> datetime:
    return timezone.now() - timedelta(days=DAYS_TO_RESTORE)


def _demo_key(ruleset: Ruleset, ready: ReadyMade) -> str:
    """House rules are private to those who have their slug, so their demos cannot be guessed."""
    if ruleset.is_default and len(plain := f"demo-{ready.slug}") <= TOKEN_LENGTH:
        return plain
    return sha256(f"{ruleset.slug}/{ready.slug}".encode()).hexdigest()[:TOKEN_LENGTH]


class WarbandQuerySet(models.QuerySet["Warband"]):
    def live(self) -> WarbandQuerySet:
        return self.filter(deleted_at=None).select_related("ruleset")

    def of(self, user: Visitor) -> WarbandQuerySet:
        if not user.is_authenticated:
            return self.none()
        return self.live().filter(owner=user.pk).order_by("-updated_at", "-id")

    def restorable_by(self, user: Visitor) -> WarbandQuerySet:
        if not user.is_authenticated:
            return self.none()
        recent = self.filter(owner=user.pk, deleted_at__gt=oldest_restorable())
        return recent.select_related("ruleset").order_by("-deleted_at")

    def open_to(self, user: Visitor, key: str) -> Warband | None:
        """By its key for its owner, or for anyone if it is a demo; by its link for anyone."""
        for warband in self.live().filter(models.Q(key=key) | models.Q(share_token=key)):
            warband.is_opened_by_link = warband.share_token == key
            if warband.is_opened_by_link or warband.is_demo or warband.is_owned_by(user):
                return warband
        return None

    def demos(self, ruleset: Ruleset | None = None) -> list[Warband]:
        """The ready-made warbands that a ruleset offers; by default, the standard one."""
        ruleset = ruleset or default_ruleset()
        keys = [_demo_key(ruleset, one) for one in ready_made_on_offer(newest_tables(ruleset))]
        return sorted(self.live().filter(key__in=keys), key=lambda demo: keys.index(demo.key))

    def add_demos(self, ruleset: Ruleset, tables: Tables) -> None:
        """A row for each ready-made warband of its newest tables, for links and seats to name."""
        own = {"is_demo": True, "ruleset": ruleset, "revision_id": ruleset.newest_revision_id}
        by_key = {_demo_key(ruleset, one): one for one in tables.ready_made if not one.retired}
        stored = set(self.filter(key__in=by_key).values_list("key", flat=True))
        rows = (
            Warband(key=key, **own | stored_fields(in_english(ready, tables)))
            for key, ready in by_key.items()
            if key not in stored  # An insert that is ignored still uses up an id.
        )
        self.bulk_create(rows, ignore_conflicts=True)


class Warband(models.Model):
    """A roster in one document, and the revision of the tables that prices it."""

    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        db_index=False,  # It leads two of the indexes below.
        related_name="warbands",
        verbose_name=pgettext_lazy("roster", "owner"),
    )
    ruleset = models.ForeignKey(
        Ruleset,
        models.PROTECT,
        db_index=False,
        related_name="warbands",
        verbose_name=pgettext_lazy("roster", "Ruleset"),
    )
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    name = models.CharField(pgettext_lazy("warband", "Name"), max_length=NAME_LENGTH)
    search_key = models.TextField(editable=False)
    document = models.JSONField(editable=False)
    share_token = models.CharField(
        max_length=TOKEN_LENGTH, unique=True, null=True, blank=True, editable=False
    )
    link_hides_notes = models.BooleanField(default=False, editable=False)
    is_demo = models.BooleanField(default=False, editable=False)
    # The number of the latest edit, and of the one that "undo" would take back (0 for none).
    version = models.PositiveIntegerField(default=0, editable=False)
    undo_number = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(
        pgettext_lazy("roster", "edited"), default=timezone.now, editable=False
    )
    deleted_at = models.DateTimeField(pgettext_lazy("roster", "deleted"), null=True, editable=False)

    objects = WarbandQuerySet.as_manager()

    is_opened_by_link = False  # Not stored: how this reader came to it.

    class Meta:
        verbose_name = pgettext_lazy("roster", "warband")
        verbose_name_plural = pgettext_lazy("roster", "warbands")
        indexes = [
            models.Index(fields=["owner", "-updated_at", "-id"], name="warbands_of_owner"),
            models.Index(
                fields=["owner", "-deleted_at"],
                condition=models.Q(deleted_at__isnull=False),
                name="deleted_warbands",
            ),
            models.Index(fields=["ruleset", "-id"], name="warbands_of_ruleset"),
            models.Index(fields=["name"], name="warbands_by_name"),
            models.Index(fields=["key"], condition=models.Q(is_demo=True), name="demo_warbands"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("warbands:detail", args=[self.key])

    @property
    def shared_url(self) -> str | None:
        return reverse("warbands:detail", args=[self.share_token]) if self.share_token else None

    @property
    def link_shows_notes(self) -> bool:
        return bool(self.share_token) and not self.link_hides_notes

    @property
    def title(self) -> str:
        return self.roster.name if self.is_demo else self.name

    @property
    def crest(self) -> Crest:
        return self.roster.crest if self.is_demo else read_crest(self.name, self.document)

    def is_owned_by(self, user: Visitor) -> bool:
        return user.is_authenticated and self.owner_id == user.pk

    @property
    def priced_on(self) -> UUID:
        """A demo has no owner to accept new prices, so it follows the tables."""
        return self.ruleset.newest_revision_id if self.is_demo else self.revision_id

    @property
    def is_outdated(self) -> bool:
        return self.priced_on != self.ruleset.newest_revision_id

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted_at + timedelta(days=DAYS_TO_RESTORE) if self.deleted_at else None

    @property
    def ready_made(self) -> ReadyMade | None:
        """The one that a demo stands for."""
        listed = newest_tables(self.ruleset).ready_made
        return next((one for one in listed if _demo_key(self.ruleset, one) == self.key), None)

    @property
    def roster(self) -> Roster:
        return self.roster_on(tables_at(self.priced_on))

    def roster_on(self, tables: Tables) -> Roster:
        roster = read_roster(self.name, self.document, tables)
        if self.is_opened_by_link and self.link_hides_notes:
            roster = roster.without_notes()
        if not self.is_demo:
            return roster
        if ready := self.ready_made:
            # It keeps what it was stored with, as by an older version, until an editor changes it.
            if ready not in tables_at(self.revision_id).ready_made:
                roster = in_english(ready, tables)
            elif "emblem" not in self.document:  # 1.0.0 stored none.
                roster = replace(roster, crest=in_english(ready, tables).crest)
        if (roster := translated(roster)).faction:
            return roster
        enlisted = (replace(roster, faction=faction) for faction in roster.factions)
        # It is of a faction that it fits, whatever it costs.
        return next((o for o in enlisted if replace(o, own_budget=o.total).is_legal), roster)


class Edit(models.Model):
    """One change to a warband, with the warband as it stood before it."""

    warband = models.ForeignKey(Warband, models.CASCADE, db_index=False, related_name="edits")
    number = models.PositiveIntegerField()
    event = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    name = models.CharField(max_length=NAME_LENGTH)
    document = models.JSONField()
    # A ruleset that the warband has left may be deleted, and takes the way back with it.
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")
    undo_number = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["warband", "number"], name="one_edit_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.warband} #{self.number}"
