"""Starting and stopping a run, within the limits, and using what it has found."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from secrets import randbits
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import get_language, gettext

from accounts.models import User
from arsenal.editor.columns import find_cell, find_row
from arsenal.editor.drafts import editing_draft, open_draft
from arsenal.editor.worksheet import Worksheet
from arsenal.models import Proposal, Ruleset, Source
from arsenal.revisions import grid_at, lock, newest_tables, tables_at
from arsenal.revisions.proposals import preview, propose
from arsenal.values.grid import RowKey
from computer.balance import GAMES_FOR_ONE_ROW, CannotStudy, Muster, Study, key_of
from prices.models import UNQUEUED, PriceRun, Slice, locked
from prices.rosters import roster_of
from rules.tables import Item, Profile, Skill, Tables
from rules.tables_format import write_tables
from trials.services import DAY, check_allowance
from warbands.models import Warband
from warbands.names import suggest_name
from warbands.services import create_warband
from web.jobs.job import PENDING, Status
from web.refusals import Refused
from web.wording import local

GAMES_A_DAY = 40_000  # for each user
RUNS_KEPT = 3  # of each ruleset

Row = TypeVar("Row", Profile, Skill, Item)


def runs_of(ruleset: Ruleset) -> QuerySet[PriceRun]:
    """Of the whole tables, newest first."""
    return PriceRun.objects.filter(revision__ruleset=ruleset, focus="").order_by("-pk")


def is_open_to_all(ruleset: Ruleset) -> bool:
    """Nobody should find the site's own lab empty for good, so its first run needs no editor."""
    return ruleset.is_default and not runs_of(ruleset).filter(games__gt=0).exists()


@transaction.atomic
def start_run(ruleset: Ruleset, asker: User | None, games: int) -> PriceRun:
    """On the newest tables, with the pins of the last run. One that is under way is returned."""
    ruleset, in_line = lock(ruleset), _in_line().filter(focus="")
    if under_way := in_line.filter(revision__ruleset=ruleset).first():
        return under_way
    if asker and (busy := in_line.filter(asker=_locked_user(asker)).first()):
        message = gettext("Your run of “%(ruleset)s” is still going. Wait for it, or stop it.")
        raise Refused(message % {"ruleset": busy.revision.ruleset})
    pins = runs_of(ruleset).values_list("pins", flat=True).first() or {}
    return _start(ruleset, asker, Study(newest_tables(ruleset), games), pins=pins)


@transaction.atomic
def start_suggestion(ruleset: Ruleset, asker: User, row_name: str) -> PriceRun:
    """For a row of his draft, on the tables as the draft would leave them. It ends his last."""
    sheet = open_draft(ruleset, asker, ruleset.newest_revision_id)
    if (row := find_row(sheet.grid, row_name)) is None:
        raise Refused(gettext("That row is no longer in your draft."))
    _guess_a_price(sheet, row, newest_tables(ruleset).limits.budget)
    edits = sheet.edits()
    ours = {str(one.cell): True for one in edits}
    tables = preview(edits, grid_at(ruleset.newest_revision_id), ours).tables
    if sheet.problems() or tables is None:
        raise Refused(gettext("Correct the marked cells of your draft first."))
    for earlier in _in_line().filter(asker=_locked_user(asker)).exclude(focus=""):
        stop(earlier)
    study = Study(tables, GAMES_FOR_ONE_ROW, focus=":".join(sheet.lasting_key(row)))
    draft_tables = json.dumps(write_tables(tables))
    return _start(ruleset, asker, study, draft_row=row_name, draft_tables=draft_tables)


def _guess_a_price(sheet: Worksheet, row: RowKey, budget: int) -> None:
    """Only for the games: a row with no price, or one that nobody could pay, would be in none."""
    cell = find_cell(sheet.grid, f"{row.section}.{row.slug}.price")
    price = sheet.grid[row].get("price")
    if cell and not (isinstance(price, int) and price <= budget // 2):
        sheet.write(cell, str(budget // 20))


def stop(run: PriceRun) -> None:
    """The games played so far still give findings."""
    with locked(run.pk) as fresh:
        if fresh.status == Status.RUNNING:
            fresh.status = Status.CANCELLED
            fresh.slices.filter(status=UNQUEUED).delete()
            _fit_again(fresh)


def pin(run: PriceRun, pins: Mapping[str, int]) -> None:
    with locked(run.pk) as fresh:
        if fresh.status == Status.RUNNING:
            raise Refused(gettext("Wait for the run to end, or stop it."))
        fresh.pins = dict(pins)
        _fit_again(fresh)


def propose_prices(run: PriceRun, author: User, keys: Collection[str]) -> Proposal:
    """The suggestions for these rows, as a change to the tables on which they were found."""
    tables = tables_at(run.revision_id)
    prices = {one["row"]: one["suggested"] for one in run.findings["prices"] if one["row"] in keys}

    def repriced(row: Row) -> Row:
        price = prices.get(key_of(row), row.price)
        if price == row.price and run.pins.get(key_of(row)) != price:  # A pin confirms it.
            return row
        provisional = tuple(field for field in row.provisional if field != "price")
        return replace(row, price=price, provisional=provisional)

    changed: Tables = replace(
        tables,
        profiles=tuple(map(repriced, tables.profiles)),
        skills=tuple(map(repriced, tables.skills)),
        items=tuple(map(repriced, tables.items)),
    )
    if changed == tables:
        raise Refused(gettext("Tick the prices that you want to take."))
    ruleset = run.revision.ruleset
    return propose(ruleset, changed, base=run.revision_id, author=author, source=Source.LAB)


def take_into_draft(run: PriceRun, author: User, price: int) -> None:
    ruleset = run.revision.ruleset
    with editing_draft(ruleset, author, ruleset.newest_revision_id) as sheet:
        # A new row that has been published since has its lasting slug.
        names = (f"{row}.price" for row in (run.draft_row, run.focus.replace(":", ".")))
        if not (cell := next(filter(None, (find_cell(sheet.grid, one) for one in names)), None)):
            raise Refused(gettext("That row is no longer in your draft."))
        sheet.write(cell, str(price))


def copy_warband(run: PriceRun, muster: Muster, owner: User) -> Warband:
    roster, fighters = roster_of(muster, tables_at(run.revision_id)), list[Any]()
    for fighter in roster.fighters:
        fighters.append(replace(fighter, name=suggest_name({one.name for one in fighters})))
    named = replace(roster, fighters=tuple(fighters))
    return create_warband(owner, run.revision.ruleset, named, revision_id=run.revision_id)


def old_runs() -> QuerySet[PriceRun]:
    """Today's stay, since they count against the limit."""
    of_ruleset = PriceRun.objects.filter(revision__ruleset=OuterRef("revision__ruleset"), focus="")
    last_kept = Subquery(of_ruleset.order_by("-pk").values("pk")[RUNS_KEPT - 1 : RUNS_KEPT])
    is_old = Q(asked_at__lt=timezone.now() - DAY)
    return PriceRun.objects.filter(is_old, ~Q(focus="") | Q(pk__lt=last_kept))


def _start(ruleset: Ruleset, asker: User | None, study: Study, **fields: Any) -> PriceRun:
    try:
        study.check()
    except CannotStudy as error:
        raise Refused(local(error.reason)) from None
    check_allowance(study.games, PriceRun.objects.filter(asker=asker), _in_line(), GAMES_A_DAY)
    run = PriceRun.objects.create(
        revision_id=ruleset.newest_revision_id,
        asker=asker,
        language=get_language(),
        games=study.games,
        seed=randbits(31),
        focus=study.focus,
        **fields,
    )
    run.advance()
    return run


def _fit_again(run: PriceRun) -> None:
    for pending in run.slices.filter(status__in=PENDING).only("price_run"):
        pending.cancel()
    if run.played:
        run.queue(Slice.Kind.FIT)


def _in_line() -> QuerySet[PriceRun]:
    pending = Slice.objects.filter(status__in=PENDING).values("price_run")
    return PriceRun.objects.filter(status=Status.RUNNING, pk__in=pending)


def _locked_user(user: User) -> User:
    """So that two of his requests cannot both pass a limit."""
    return User.objects.select_for_update(no_key=True).get(pk=user.pk)
