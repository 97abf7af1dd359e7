"""All that the site holds of one user, as a zip archive of JSON files.

Warbands and house rules are in the formats that the site imports. No link to a warband, a
battle or a seat is included.
"""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder

from accounts.models import User
from arsenal.exporting import write_file
from arsenal.models import Draft, Proposal, Revision
from arsenal.revisions import newest_tables
from campaigns.access import campaigns_of
from campaigns.api import describe
from combat.listing import seats_of
from combat.models import Battle
from rules.formats import Format
from warbands.exchange.to_file import as_json, file_name

FORMAT = Format("personal data", 1, key="format_version")
TRIAL_FIELDS = ("number", "asked_at", "status", "version", "level", "mission", "rosters", "sums")
PRICE_RUN_FIELDS = ("asked_at", "status", "games", "focus", "pins", "findings")
SCENARIO_TRIAL_FIELDS = ("asked_at", "status", "scenario_slug", "battlefield_slug", "level", "sums")


def archive_of(user: User) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files_of(user):
            archive.writestr(name, content)
    return buffer.getvalue()


def files_of(user: User) -> Iterator[tuple[str, str | bytes]]:
    yield "account.json", document(account(user))
    for number, warband in enumerate(user.warbands.order_by("pk"), 1):
        folder = "deleted-warbands" if warband.deleted_at else "warbands"
        name = f"{number}-{file_name(warband, 'json')}"
        edits = warband.edits.order_by("number").values("number", "created_at", "event")
        yield f"{folder}/{name}", as_json(warband)
        yield f"{folder}/history/{name}", document({"edits": list(edits)})
        if trials := list(warband.trials.order_by("number").values(*TRIAL_FIELDS)):
            yield f"{folder}/trials/{name}", document({"trials": trials})
    if runs := list(user.price_runs.order_by("pk").values(*PRICE_RUN_FIELDS)):
        yield "price-runs.json", document({"runs": runs})
    if trials := list(user.scenario_trials.order_by("pk").values(*SCENARIO_TRIAL_FIELDS)):
        yield "scenario-trials.json", document({"trials": trials})
    for number, ruleset in enumerate(user.rulesets.order_by("pk"), 1):
        yield f"house-rules/{number}.json", write_file(newest_tables(ruleset), "json")
    battles = Battle.objects.filter(pk__in=seats_of(user).values("battle")).order_by("pk")
    for number, battle in enumerate(battles.iterator(20), 1):
        yield f"battles/{number}.json", document(battle_record(battle, user))
    for number, campaign in enumerate(campaigns_of(user), 1):
        own = campaign.players.filter(user=user).values("name", "document")
        record = {**describe(campaign).model_dump(), "my_warbands": list(own)}
        yield f"campaigns/{number}.json", document(record)


def document(fields: dict[str, Any]) -> str:
    return json.dumps(FORMAT.write(fields), cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)


def account(user: User) -> dict[str, Any]:
    revisions = Revision.objects.filter(author=user).order_by("created_at")
    previews = Proposal.objects.filter(author=user).order_by("created_at")
    return {
        "name": user.display_name,
        "name_to_show": user.nickname,
        "email": user.email,
        "is_guest": user.is_guest,
        "is_admin": user.is_staff,
        "joined_at": user.date_joined,
        "last_signed_in_at": user.last_login,
        "notices": list(user.subscriptions.values("channel", "language", "created_at")),
        "house_rules": [ruleset.name for ruleset in user.rulesets.order_by("pk")],
        "co_editor_of": [str(ruleset) for ruleset in user.edited_rulesets.all()],
        "table_changes": list(revisions.values("ruleset__name", "number", "created_at", "comment")),
        "table_drafts": list(Draft.objects.filter(author=user).values("ruleset__name", "document")),
        "table_previews": list(
            previews.values("ruleset__name", "created_at", "comment", "document")
        ),
    }


def battle_record(battle: Battle, user: User) -> dict[str, Any]:
    steps = battle.steps.order_by("number")
    return {
        "created_at": battle.created_at,
        "status": battle.status,
        "winner": battle.winner,
        "sides": [
            {"name": seat.name, "is_mine": seat.is_held_by(user.pk)}
            for seat in battle.seats.order_by("side")
        ],
        "lineup": battle.lineup,
        "log": list(steps.values("number", "kind", "side", "created_at", "events", "undone")),
    }
