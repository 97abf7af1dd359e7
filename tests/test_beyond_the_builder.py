"""A ruleset's starting kit, gear, traits and factions hold outside the builder too."""

from dataclasses import replace

import pytest

from arsenal.revisions import example_tables, publish
from combat.forms.quick import QuickFighterForm
from odds.page.address import Address, fields_of
from odds.reference import reference_fighter
from rules.battle import Ending, Gear, Result, quick_fight
from rules.campaign.reporting import Loss, scorecard_of
from rules.campaign.warband import LineUp, Veteran
from rules.effects import Trait
from rules.odds.scenario_json import read_scenarios
from rules.tables import Faction, Member
from rules.tables_format import read_tables, write_tables
from rules.text import Text
from rules.warband import Warrior
from tests.warbands.helpers import house_rules, sheet_of
from trials.services import start_trial
from warbands.exchange.from_file import read_file
from warbands.exchange.matching import MatchedFile
from warbands.exchange.to_file import as_json
from warbands.models import Warband
from warbands.roster import Roster
from warbands.samples import filled
from warbands.services import create_warband
from web.refusals import Refused

EXAMPLE = example_tables()


def with_captains_kit(*slugs):
    document = write_tables(EXAMPLE)
    next(row for row in document["profiles"] if row["slug"] == "captain")["starting_kit"] = [*slugs]
    return read_tables(document)


def in_the_odds(tables, **fighter):
    duel = {"kind": "duel", "a": fighter, "b": {"profile": "fighter"}}
    return read_scenarios([duel], tables)[0].a.sheet


def test_the_odds_count_starting_gear_and_armour_that_nobody_named():
    tables = with_captains_kit("lucky-coin", "heavy-armour")
    named = in_the_odds(tables, profile="captain", armour="heavy-armour", gear=["lucky-coin"])
    assert [item.slug for item in named.items] == ["heavy-armour", "lucky-coin"]
    assert in_the_odds(tables, profile="captain") == named
    lighter = in_the_odds(tables, profile="captain", armour="light-armour")
    assert lighter.armour.slug == "light-armour"


def test_a_lunge_is_made_with_his_own_dagger():
    document = write_tables(with_captains_kit())
    dagger = next(row for row in document["items"] if row["slug"] == "dagger")
    names = {"name_en": "Dirk", "name_ru": "Кортик", "aliases": []}
    document["items"].append(dagger | names | {"slug": "dirk"})
    captain = next(row for row in document["profiles"] if row["slug"] == "captain")
    captain.update(starting_kit=["dirk"], kit_lists=[])
    sheet = in_the_odds(read_tables(document), profile="captain", lunge=True)
    assert [item.slug for item in sheet.items] == ["dirk"]


def test_starting_kit_takes_no_hand_from_what_a_quick_fighter_was_given():
    def hands(**chosen):
        form = QuickFighterForm({"profile": "captain", **chosen}, with_captains_kit("sword"), [])
        assert form.is_valid(), form.errors
        return [item and item.slug for item in form.fighter.sheet.hands]

    assert hands(main="dagger") == ["dagger", None]
    assert hands() == ["sword", None]


def test_a_trial_on_tables_with_factions_meets_a_legal_warband_of_each(owner):
    roster = filled(Roster("Ours", EXAMPLE, faction=EXAMPLE.faction("pack")))
    only_one = replace(EXAMPLE, ready_made=(EXAMPLE.ready_made_by_slug["night-watch"],))
    trial = start_trial(create_warband(owner, house_rules(only_one, owner), roster), games=4)
    assert [rival.name for rival in trial.rivals] == ["The Night Watch", "The Pack"]
    assert [rival.problems for rival in trial.rivals] == [(), ()]
    assert [rival.faction.slug for rival in trial.rivals] == ["outpost", "pack"]


def test_a_veterans_file_keeps_his_traits_and_an_import_names_those_that_the_tables_lack(owner):
    limp = Trait("limp", Text("Limp", "Хромота"), price=-5)
    known = tuple(EXAMPLE.traits_by_slug[slug] for slug in ("advance:fleet", "injury:lame") * 2)
    veteran = Warrior(1, "Ivan", replace(sheet_of("fighter", EXAMPLE), traits=(limp, *known)))
    warband = create_warband(
        owner, house_rules(EXAMPLE, owner), Roster("Old", EXAMPLE, fighters=(veteran,))
    )
    match = MatchedFile(read_file(as_json(warband).encode()), EXAMPLE)
    assert [(one.name, count) for one, count in match.unknown] == [(limp.name, 1)]
    assert not match.is_exact
    assert match.roster.fighters[0].sheet.traits == known
    assert match.roster.has_veterans
    overdone = replace(veteran, sheet=replace(veteran.sheet, traits=known * 13))
    with pytest.raises(Refused, match="at most 50"):
        create_warband(owner, warband.ruleset, Roster("Older", EXAMPLE, fighters=(overdone,)))


def test_a_veterans_traits_count_on_the_odds_page(client, ruleset, tables):
    def shown(*slugs):
        traits = tuple(tables.traits_by_slug[slug] for slug in slugs)
        fields = fields_of(replace(sheet_of("fighter rifle", tables), traits=traits))
        page = client.get(
            "/odds/" + Address({"kind": "shot", "distance": "20"}, (fields,), fields).query
        )
        return page, page.context["comparison"].loadouts[0].odds.hit

    page, keen = shown("advance:keen-eye", "advance:keen-eye")
    assert page.text.count('value="advance:keen-eye"') == 4
    assert shown("injury:lost-an-eye")[1] < shown()[1] < keen


def test_reference_fighters_have_their_starting_kit():
    tables = with_captains_kit("dagger", "light-armour")
    sheet = reference_fighter("captain sword", tables)
    assert [one.slug for one in (*sheet.hands, sheet.armour)] == ["sword", "dagger", "light-armour"]
    assert reference_fighter("captain greataxe heavy-armour", tables).armour.slug == "heavy-armour"


def test_the_demo_warbands_stay_legal_once_the_default_ruleset_has_factions(ruleset, tables):
    def demos_with(*profiles):
        members = tuple(Member(one, one.min, one.max) for one in profiles)
        faction = Faction(slug="free", name=Text("Free", "Вольные"), members=members)
        ruleset.refresh_from_db()
        publish(ruleset, replace(tables, factions=(faction,)), base=ruleset.head_id, author=None)
        rosters = [demo.roster for demo in Warband.objects.demos()]
        return {(one.problems, one.faction and one.faction.slug) for one in rosters}

    assert demos_with(*tables.profiles) == {((), "free")}
    assert demos_with(tables.profile("leader")) == {((), None)}


def test_a_campaign_loses_the_ammunition_that_a_battle_opened():
    document = write_tables(EXAMPLE)
    next(row for row in document["items"] if row["slug"] == "hardened-shot")["lasts"] = "once"
    tables = read_tables(document)
    sheet = sheet_of("fighter hardened-shot hardened-shot", tables)
    battle = quick_fight(tables, sheet, sheet)
    battle = battle.put(battle.fighters[0].with_gear(0, Gear.OPENED))
    battle = replace(battle, result=Result(0, Ending.CONCESSION))
    line_up = LineUp(fighters=(Veteran(id=1, name="Ivan", sheet=sheet),))
    account = scorecard_of(battle, [], [line_up, line_up], tables)
    assert account.losses == (Loss(0, 1, "hardened-shot"),)
