import json
from dataclasses import replace

import pytest

from rules.battle import Ending, Forbidden, Gear, Phase, Result, new_battle
from rules.campaign import reporting, storage, trade
from rules.campaign.reporting import Casualty, Deeds, Loss, Report, Scorecard
from rules.campaign.warband import LineUp, Veteran
from rules.events import Wounded, WoundsSet
from rules.formats import TooNew, Unreadable
from rules.outcomes import Cause
from rules.tables import Lasts, Table
from tests.rules.campaign.bands import band, injured
from tests.rules.game import TABLES, item, sheet

POTION = replace(item("dagger"), slug="potion", table=Table.GEAR, lasts=Lasts.ONCE)
LINE_UPS = (
    LineUp(
        fighters=(
            Veteran(4, "", sheet("fighter", "rifle", "grenade", POTION)),
            Veteran(9, "", sheet()),
        )
    ),
    LineUp(fighters=(Veteran(1, "", sheet("leader")), Veteran(4, "", sheet("recruit")))),
)


def ended(out=(), result=None, turn=5):
    battle = new_battle(TABLES, [line_up.sheets for line_up in LINE_UPS])
    for id_ in out:
        fighter = battle.fighters[id_]
        battle = battle.put(fighter._replace(body=fighter.body.with_wounds(0)))
    return replace(battle, phase=Phase.OVER, turn=turn, result=result or Result(0, Ending.ROUT))


def felled(fighter, by, cause=Cause.HIT):
    return Wounded(fighter, by, cause, 3, 3, 0)


def scorecard_of(battle, *events):
    return reporting.scorecard_of(battle, events, LINE_UPS, TABLES)


def test_fire_and_collisions_count_and_ones_own_side_does_not():
    events = felled(2, 0, Cause.FIRE), felled(3, 0, Cause.COLLISION), felled(1, 0)

    scorecard = scorecard_of(ended(out=(1, 2, 3)), *events)
    ours, theirs = reporting.reports(scorecard, LINE_UPS)

    assert scorecard.casualties == (Casualty(0, 9), Casualty(1, 1, 4), Casualty(1, 4, 4))
    assert ours.deeds == (Deeds(4, kills=2), Deeds(9, is_out=True))
    assert (ours.has_won, ours.taken_out) == (True, LINE_UPS[1].rating)
    assert (theirs.has_won, theirs.enemy_rating) == (False, LINE_UPS[0].rating)


def test_a_correction_decides_who_fell_and_to_whom():
    back, again = WoundsSet(2, 0, 3), WoundsSet(2, 3, 0, by=1)

    assert scorecard_of(ended(), felled(2, 0), back).casualties == ()
    assert scorecard_of(ended(out=[2]), felled(2, 0), back, again).casualties == (
        Casualty(1, 1, 9),
    )


def test_only_what_exploded_or_never_comes_back_is_lost():
    battle = ended()
    battle = battle.put(battle.fighters[0]._replace(gear=(Gear.EXPLODED, Gear.SPENT, Gear.SPENT)))

    assert scorecard_of(battle).losses == (Loss(0, 4, "rifle"), Loss(0, 4, "potion"))
    assert reporting.losable(battle.fighters[0].sheet) == [item("rifle"), POTION]


@pytest.mark.parametrize(
    ("turn", "out", "earns_nothing"),
    [(2, (), True), (2, [0], True), (2, [3], False), (3, (), False)],
)
def test_an_early_concession_with_no_losses_earns_nothing(turn, out, earns_nothing):
    scorecard = scorecard_of(ended(out, Result(0, Ending.CONCESSION), turn))

    winner, loser = reporting.reports(scorecard, LINE_UPS)

    assert (winner.earns_nothing, loser.earns_nothing) == (False, earns_nothing)


@pytest.mark.parametrize(
    "scorecard",
    [
        Scorecard(0, (Casualty(0, 1),)),
        Scorecard(0, (Casualty(1, 1, by=1),)),
        Scorecard(0, (Casualty(1, 1), Casualty(1, 1, 4))),
        Scorecard(0, losses=(Loss(0, 4, "rifle"), Loss(0, 4, "rifle"))),
        Scorecard(0, losses=(Loss(2, 4, "rifle"),)),
        Scorecard(None, conceded_early=True),
    ],
)
def test_a_form_that_does_not_fit_the_line_ups_is_refused(scorecard):
    with pytest.raises(Forbidden):
        reporting.reports(scorecard, LINE_UPS)


def stored(document):
    return json.loads(json.dumps(document))


def test_everything_that_the_app_stores_reads_back_whole():
    update = injured(band(sheet("fighter", "rifle"), money=200, name="Ёж"), 4)
    warband = trade.hire(update.warband, TABLES, TABLES.profile("brute")).warband
    warband = trade.buy(warband, TABLES, item("sword")).warband
    scorecard = Scorecard(1, (Casualty(0, 4, 1),), (Loss(0, 4, "rifle"),))
    report, _ = reporting.reports(scorecard, LINE_UPS)

    for each in (warband, injured(warband, 2).warband, injured(warband, 6).warband):
        assert storage.read_warband(stored(storage.write_warband(each)), TABLES) == each
    line_up = warband.line_up
    assert storage.read_line_up(stored(storage.write_line_up(line_up)), TABLES) == line_up
    assert storage.read_entries(stored(storage.write_entries(update.entries))) == update.entries
    assert storage.FORMAT.decode(Scorecard, stored(storage.FORMAT.encode(scorecard))) == scorecard
    assert storage.FORMAT.decode(Report, stored(storage.FORMAT.encode(report))) == report


def test_a_warband_of_version_1_opens_with_its_dead_and_its_starting_kit_once():
    armed = replace(TABLES.profile("fighter"), starting_kit=(item("dagger"),))
    tables = replace(TABLES, profiles=(armed,))
    old = {"version": 1, "profile": "fighter", "items": ["dagger", "axe"], "main": "axe"}
    document = {
        "version": 1,
        "fighters": [{"id": 2, "name": "Ёж", "sheet": old, "kills": 3, "refund": 25}],
        "fallen": [{"id": 1, "name": "", "sheet": old | {"figure": "rat"}}],
        "receipts": [["axe", 6]],
        "last_id": 2,
    }

    warband = storage.read_warband(document, tables)

    his = replace(sheet(), profile=armed, items=(item("dagger"), item("axe")), main=item("axe"))
    assert warband.fighters == (Veteran(2, "Ёж", his, kills=3, refund=25),)
    assert warband.fallen == (Veteran(1, "", replace(his, figure="rat")),)
    assert (warband.receipts, warband.last_id) == ((("axe", 6),), 2)
    assert storage.read_warband(stored(storage.write_warband(warband)), tables) == warband


def test_newer_or_damaged_json_is_refused():
    document = storage.write_warband(band())

    with pytest.raises(TooNew):
        storage.read_warband(document | {"version": document["version"] + 1}, TABLES)
    for damaged in ([], document | {"stash": ["nothing"]}, document | {"fighters": 3}):
        with pytest.raises(Unreadable):
            storage.read_warband(damaged, TABLES)


def test_a_new_revision_reprices_old_injuries():
    lame = injured(band(), 4).warband
    rows = tuple(replace(row, worth=row.worth - 2) for row in TABLES.injuries)

    assert storage.moved_to(lame, replace(TABLES, injuries=rows)).rating == lame.rating - 2
