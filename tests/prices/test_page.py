"""The lab's page, and the price of one row of a draft."""

import pytest
from django.test import Client

from arsenal.editor.actions import apply_request
from arsenal.editor.drafts import editing_draft, open_draft
from arsenal.models import Proposal
from arsenal.revisions import newest_tables
from arsenal.revisions.proposals import edits_of, preview_of
from combat.lineup import lineup_of
from computer.balance import FEWEST_GAMES, FULL_GAMES, GAMES_FOR_ONE_ROW, Muster
from prices import services
from prices.findings import muster_in
from prices.models import PriceRun
from tests.jobs import run_jobs
from tests.odds.helpers import edit_items
from tests.warbands.helpers import text_of
from warbands.models import Warband
from web.jobs.job import Status


def read(client, run):
    return text_of(client.get(run.get_absolute_url()).text)


def take(client, run, **fields):
    return client.post(run.get_absolute_url() + "take/", fields, follow=True)


def test_the_answer_comes_first(client, club, run):
    def headline(wins, losses, breaks_prices):
        best = run.findings["warbands"][0]
        best |= {"wins": wins, "draws": 0, "losses": losses, "breaks_prices": breaks_prices}
        run.findings["warbands"] = [best]
        run.save()
        return read(client, run)

    assert "No warband that was found breaks" in headline(55, 45, False)
    assert "too few to be sure" in headline(3, 1, False)
    page = headline(90, 10, True)
    parts = ["1 warband breaks", "90%", "nobody would buy", "Worth against", "cannot judge"]
    assert sorted(parts, key=page.index) == parts
    assert "have changed" not in page
    edit_items(club, sword={"price": 33})
    assert "The tables have changed since" in read(client, run)


def test_a_guest_watches_the_strongest_warband_and_copies_it(client, run):
    muster, battle = muster_in(run.findings["warbands"][0]), run.replays.get(place=0).battle
    sides = [Muster.of(None, side.roster.sheets) for side in lineup_of(battle).side_rosters]
    assert muster in sides
    assert not run.findings["warbands"][0]["wins"] or sides[battle.winner] == muster
    assert client.get(f"/battles/{battle.watch_key}/replay/").status_code == 200

    client.post(run.get_absolute_url() + "copy/0/")
    roster = Warband.objects.get(owner__is_guest=True).roster
    assert (Muster.of(None, roster.sheets), roster.problems) == (muster, ())
    assert len({fighter.name for fighter in roster.fighters}) == len(roster.fighters)


def test_an_editor_pins_a_price_and_takes_what_he_ticks(as_owner, club, run):
    pins = {"items:sword": "41", "profiles:fighter": "77"}
    assert "Sword: Ensure this value" in take(as_owner, run, **{"items:sword": "-1"}).text
    assert "The pins are saved" in take(as_owner, run, preview="", **pins).text
    assert not Proposal.objects.exists()
    run_jobs()
    assert "Tick the prices" in take(as_owner, run, preview="", **pins).text

    edit_items(club, musket={"price": 33})  # Meanwhile.
    take(as_owner, run, preview="", take=list(pins), **pins)
    shown = preview_of(Proposal.objects.get(), {})
    assert len(shown.changes) == 2
    assert (shown.tables.item("sword").price, shown.tables.profile("fighter").price) == (41, 77)
    assert shown.tables.item("musket").price == 33


def test_anybody_starts_the_sites_first_run_and_only_that(ruleset):
    for _ in range(2):
        assert Client().post("/odds/lab/default/run/", {"games": FULL_GAMES}).status_code == 302
        services.stop(PriceRun.objects.get())
    assert "An editor of this ruleset" in Client().get("/odds/lab/default/").text


def test_a_run_of_duels_from_an_earlier_version_opens(as_owner, club):
    old = {"revision_id": club.head_id, "games": 0, "findings": {"worth": {"sword": 1}}}
    assert "measured only duels" in read(as_owner, PriceRun.objects.create(status="done", **old))


def type_into(club, **form):
    with editing_draft(club, club.owner, club.head_id) as sheet:
        apply_request(sheet, form)


@pytest.fixture
def suggest(as_owner, club, monkeypatch):
    assert GAMES_FOR_ONE_ROW < FULL_GAMES / 10
    monkeypatch.setattr(services, "GAMES_FOR_ONE_ROW", FEWEST_GAMES)
    return lambda row: as_owner.post(f"/odds/lab/{club.slug}/suggest/", {"row": row}, follow=True)


def test_a_new_row_of_a_draft_is_priced(suggest, as_owner, club, owner):
    new = "items.unnamed_a1"
    type_into(club, action="copy", target="items.sword", token="a1")
    type_into(club, **{f"{new}.name_en": "Rail saw", f"{new}.damage": "3D6"})
    for _ in range(2):
        assert "Games played: 0 of" in suggest(new).text
    run_jobs()
    replaced, run = PriceRun.objects.order_by("pk")
    assert (replaced.status, run.status) == (Status.CANCELLED, Status.DONE)
    (price,) = run.findings["prices"]
    assert price["row"] == "items:rail-saw"
    assert str(run.study.tables.item("rail-saw").damage) == "3D6"
    assert f"Suggested price: {price['suggested']} " in read(as_owner, run)
    assert "Rail saw" not in as_owner.get(f"/odds/lab/{club.slug}/").text

    take(as_owner, run)
    assert (
        open_draft(club, owner, club.head_id).grid["items", "unnamed_a1"]["price"]
        == price["suggested"]
    )
    assert "rail-saw" not in newest_tables(club).items_by_slug


@pytest.mark.parametrize("guess", [None, "900"])
def test_a_new_row_needs_no_sensible_price_to_be_given_one(suggest, club, owner, guess):
    new = "items.unnamed_a1"
    type_into(club, action="add", target="melee", token="a1")
    cells = {"name_en": "Saw", "damage": "2D6", "critical_damage": "3D6", "price": guess}
    type_into(club, **{f"{new}.{field}": text for field, text in cells.items() if text})
    suggest(new)
    run_jobs()
    (price,) = PriceRun.objects.get().findings["prices"]
    assert (price["row"], price["suggested"] > 0) == ("items:saw", True)
    drafted = open_draft(club, owner, club.head_id).grid["items", "unnamed_a1"].get("price")
    assert drafted == (guess and int(guess))


def test_a_suggestion_is_never_under_the_price_of_something_worse(suggest, club):
    new = "items.unnamed_a1"
    type_into(club, action="copy", target="items.sword", token="a1")
    cells = {"items.sword.price": "90", f"{new}.name_en": "Fine", f"{new}.damage": "1D3+1"}
    type_into(club, **cells)
    suggest(new)
    run_jobs()
    (price,) = PriceRun.objects.get().findings["prices"]
    assert price["worth"] < 90 == price["suggested"]


def test_a_pin_at_the_present_price_confirms_it(club, owner, run):
    services.pin(run, {"items:sword": newest_tables(club).item("sword").price})
    run_jobs()
    run.refresh_from_db()
    proposal = services.propose_prices(run, owner, [])
    assert [edit.cell.slug for edit in edits_of(proposal)] == ["sword"]


@pytest.mark.parametrize(
    ("row", "damage", "reason"),
    [
        ("items.sword", "plenty", "Correct the marked cells"),
        ("items.nothing", "D6", "no longer in your draft"),
        ("items.sling", "D6", "No fighter can buy this"),
    ],
)
def test_a_row_that_cannot_be_priced_is_refused(suggest, club, row, damage, reason):
    type_into(club, **{"items.sword.damage": damage})
    assert reason in suggest(row).text
    assert not PriceRun.objects.exists()
