"""Choosing a battle's scenario, battlefield and roles, inviting to it, and playing it again."""

from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from arsenal.models import Ruleset
from arsenal.revisions import publish
from combat.lineup import lineup_of
from combat.models import Battle
from combat.terms import terms_of
from rules.battlefield import read_battlefield
from rules.scenario_tables import EarlyEnd, Role
from tests.combat.helpers import BATTLEFIELDS, HTMX, RED, SCENARIOS, Player, shipped_terms
from tests.scenarios.rows import AMBUSH, GUARD, YARD, club
from tests.warbands.helpers import text_of, warband_of
from warbands.models import Warband

NEW = reverse("combat:new")
DEMOS = {"devices": "one", "warband": "demo-garrison", "opponent": "demo-raiders"}
GUARDED = replace(AMBUSH, fighters=(GUARD,))
BARE = replace(YARD, battlefield=read_battlefield(YARD.battlefield.text.replace("*", ".")))


def club_ruleset(tables):
    ruleset = Ruleset.objects.create(name="Club")
    publish(ruleset, tables, base=None, author=None)
    return ruleset


def started(client, **fields):
    response = client.post(NEW, DEMOS | {"where": "screen"} | fields)
    assert response.status_code == 302, response.context["form"].errors
    return Battle.objects.latest("pk")


def form_at(client, **address):
    return client.get(NEW, address, headers=HTMX).context["form"]


def invitation_to(battle):
    return reverse("combat:seat", args=[battle.seats.get(side=1).token])


def test_a_new_battle_keeps_its_place_and_its_scenario(ruleset, client):
    chosen, turns = {"battlefield": "fords", "mission": "headhunt"}, SCENARIOS["headhunt"].turns
    on_screen = terms_of(started(client, **chosen))
    assert on_screen == shipped_terms("headhunt", "fords", turn_limit=turns)
    assert on_screen.place == "The fords"
    at_a_table = terms_of(started(client, where="table", **chosen))
    assert at_a_table == shipped_terms("headhunt", turn_limit=turns)


@pytest.mark.parametrize(
    ("chosen", "ends"), [("", EarlyEnd.BREAK), ("rout", EarlyEnd.ROUT), ("none", EarlyEnd.NONE)]
)
def test_the_host_says_how_it_ends_early(ruleset, client, chosen, ends):
    assert terms_of(started(client, mission="hold", early_end=chosen)).scenario.early_end is ends


def test_a_random_battlefield_follows_its_number(ruleset, client):
    one, same, other, unnumbered = (
        terms_of(started(client, battlefield="random", seed=seed)) for seed in (7, 7, 8, "")
    )
    assert one.battlefield == same.battlefield != other.battlefield
    assert one.place == "Random battlefield no. 7"
    assert unnumbered.on_random(unnumbered.origin.seed) == unnumbered


def test_hold_takes_no_turn_limit_in_which_nothing_can_score(ruleset, client):
    form = DEMOS | {"mission": "hold", "turn_limit": 1}
    assert "before turn 2." in client.post(NEW, form).text
    assert client.post(NEW, form | {"turn_limit": 2}).status_code == 302
    assert client.post(NEW, form | {"mission": "skirmish"}).status_code == 302


def test_the_battlefield_follows_the_scenario_until_one_is_chosen(ruleset, client):
    usual = SCENARIOS["raid"].battlefields[0]
    assert form_at(client, mission="raid").terms.origin.slug == usual
    page = client.get(NEW, {"mission": "raid", "battlefield": "fords"})
    assert page.context["form"].terms.origin.slug == "fords"
    assert "Not made for this scenario" in page.text


def test_a_host_who_defends_gets_the_defenders_ground(ruleset, client):
    redoubt = BATTLEFIELDS["redoubt"].battlefield
    for role, zone in ((Role.ATTACKER, 0), (Role.DEFENDER, 1)):
        lineup = lineup_of(started(client, mission="raid", battlefield="redoubt", role=role))
        assert lineup.scenario.role_of(0) is role
        assert lineup.battlefield.zone(0) == redoubt.zone(zone)
    without_roles = lineup_of(started(client, mission="hold", role="defender"))
    assert without_roles.scenario == SCENARIOS["hold"]


def test_what_is_offered_follows_the_warbands_ruleset(owner, as_owner):
    ours = warband_of(owner, *RED, ruleset=club_ruleset(club(GUARDED)))
    form = form_at(as_owner, warband=ours.key, opponent="demo-raiders")
    assert "ambush" in form.scenarios
    assert "yard" in [one.value for one in form.other_battlefields]
    assert form["opponent"].value() == Warband.objects.demos(ours.ruleset)[0].key

    back = form_at(as_owner, warband="demo-raiders", mission="ambush", battlefield="yard")
    assert (back.scenario.slug, back.terms.origin.slug) == ("hold", "ruined-street")
    refused = as_owner.post(NEW, DEMOS | {"mission": "ambush"})
    assert "Choose one of this ruleset’s scenarios." in refused.text


def test_what_is_retired_or_has_no_markers_is_not_offered(owner, as_owner):
    tables = club(replace(AMBUSH, retired=True), BARE)
    fields = [replace(one, retired=one.slug == "fords") for one in tables.battlefields]
    ruleset = club_ruleset(replace(tables, battlefields=tuple(fields)))
    key = warband_of(owner, *RED, ruleset=ruleset).key
    sent = {"devices": "one", "warband": key, "opponent": key, "where": "screen", "mission": "hold"}
    for wrong in ({"mission": "ambush"}, {"battlefield": "fords"}, {"battlefield": "yard"}):
        assert f'value="{next(iter(wrong.values()))}"' not in as_owner.get(NEW).text
        assert "Choose one of th" in as_owner.post(NEW, sent | wrong).text
    assert (
        terms_of(started(as_owner, **sent | {"mission": "skirmish"}, battlefield="yard")).place
        == "Yard"
    )


@pytest.mark.parametrize("devices", ["one", "two"])
def test_a_warband_too_large_for_its_zone_is_told_at_once(owner, as_owner, devices):
    key = warband_of(owner, *["fighter"] * 30, ruleset=club_ruleset(club())).key
    sent = {"devices": devices, "warband": key, "opponent": key}
    refused = as_owner.post(
        NEW, sent | {"where": "screen", "mission": "hold", "battlefield": "yard"}
    )
    assert refused.status_code == 422
    assert "22" in refused.context["form"].non_field_errors()[0]
    assert not Battle.objects.exists()


def test_a_scenario_that_fixes_both_warbands_needs_none(ruleset, client):
    sent = {"ruleset": club_ruleset(club()).slug, "mission": "ambush"}
    assert "Set by the scenario" in client.get(NEW, sent).text
    battle = started(client, warband="", opponent="", battlefield="random", **sent)
    assert terms_of(battle).place == "Yard"
    assert [seat.warband for seat in battle.seats.all()] == [None, None]
    with translation.override("ru"):
        lineup = lineup_of(battle)
        assert lineup.names == tuple(one.name.ru for one in reversed(AMBUSH.fighters))
        assert lineup.side_names == ("Атакующие", "Защитники")
    assert "Too few fighters" not in client.get(battle.get_absolute_url()).text


@pytest.mark.parametrize("role", Role)
def test_either_player_of_an_invitation_may_get_the_fixed_warband(
    owner, as_owner, stranger, as_stranger, role
):
    ruleset = club_ruleset(club(GUARDED))
    hosts, guests = (warband_of(one, *RED, ruleset=ruleset) for one in (owner, stranger))
    battle = started(as_owner, devices="two", warband=hosts.key, mission="ambush", role=role)
    page = as_stranger.get(invitation_to(battle)).text
    host_attacks = role is Role.ATTACKER
    assert ('name="warband"' in page) != host_attacks
    assert f"You are the {'defender' if host_attacks else 'attacker'}." in page
    as_stranger.post(invitation_to(battle), {} if host_attacks else {"warband": guests.key})
    brought = [seat.warband for seat in battle.seats.order_by("side")]
    assert brought == ([hosts, None] if host_attacks else [None, guests])
    assert lineup_of(battle).side_rosters[host_attacks].roster.fighters[0].name == GUARD.name.en


def test_a_guest_sees_the_rules_in_words_before_he_joins(ruleset, as_owner, client):
    battle = started(as_owner, devices="two", battlefield="fords", mission="hold", early_end="rout")
    page = text_of(client.get(invitation_to(battle)).text)
    rules = [rule.en for rule in terms_of(battle).rules]
    assert [
        words for words in ("The fords", "Hold", "rout test", *rules) if words not in page
    ] == []


@pytest.mark.parametrize(
    "chosen",
    [
        {"mission": "raid", "role": "defender", "battlefield": "water-mill", "dice": "attacks"},
        {"mission": "hold", "battlefield": "random", "seed": 0, "early_end": "rout"},
        {"mission": "skirmish", "turn_limit": 9, "odds_hidden": "on", "decide_for_me": "on"},
    ],
)
def test_play_again_keeps_all_the_terms(owner, as_owner, chosen):
    first = started(as_owner, devices="computer", level="hard", **chosen)
    Player(owner, first).tap("concede:0")
    link = as_owner.get(reverse("combat:result", args=[first.key])).context["rematch"]
    form = as_owner.get(link).context["form"]
    again = started(as_owner, **{field.name: field.value() or "" for field in form})
    assert terms_of(again) == terms_of(first)
    habits = ("warband", "computer", "real_dice", "app_rolls_the_rest", "decide_for_me")
    seats = [list(one.seats.order_by("side").values_list(*habits)) for one in (first, again)]
    assert seats[0] == seats[1]


@pytest.mark.parametrize("value", ["nonsense", "9" * 5000, "-1"])
def test_a_link_with_nonsense_still_opens_the_form(ruleset, client, value):
    names = [*form_at(client).fields, "ruleset"]
    assert form_at(client, **dict.fromkeys(names, value)).terms.origin.slug == "ruined-street"
    assert client.post(NEW, dict.fromkeys(names, value)).status_code == 422
