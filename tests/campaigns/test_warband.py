"""One warband through a campaign: its rolls, its trade, its corrections, and where it shows."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.utils import translation

from arsenal.revisions import default_ruleset, newest_tables
from arsenal.shipped import example_tables
from campaigns.services import entering
from campaigns.services.aftermath import refit
from campaigns.services.locking import locked
from campaigns.services.warbands import save_warband
from combat.lineup import lineup_of
from rules.campaign.reporting import Casualty, Scorecard
from rules.text import Text
from tests.campaigns.helpers import BAND, Member, begin_round, enter, field, found, settle, values
from tests.rules.campaign.bands import funded
from tests.warbands.helpers import Tab, house_rules, roster_of, text_of, warband_of
from warbands.models import Warband
from web.figures import Crest, fighter_figure

# Red's leader takes out two, and has earned an advance by it.
ROUT = Scorecard(0, (Casualty(1, 2, 1), Casualty(1, 3, 1)))


def test_the_page_has_casualties_and_experience_before_any_roll(game, red, blue):
    settle(game, ROUT)
    assert "Roll the injuries" in blue.reads()
    assert "Fighter 2 Fell +1 Fighter 3 Fell +1 Fighter 1 +1" in blue.reads(f"{blue.home}after/")
    assert "has earned an advance" in red.reads()
    assert "Fighter 1 2 +4 " in red.reads(f"{red.home}after/")


def test_the_winner_is_done_in_two_taps(game, red):
    settle(game, ROUT)
    assert red.roll_everything() == 2
    assert (red.warband.find(1).advances, red.warband.find(1).kills) == (1, 2)
    assert "Your treasury holds" in red.reads()


def test_real_dice_kill_and_maim_and_the_story_keeps_them(game, blue):
    settle(game, ROUT)
    assert "Give a face from 1 to 6" in blue.roll(7, 1)
    assert "Fighter 2 succumbs to wounds" in blue.roll(1, 1)
    blue.roll(1, 3)
    before = blue.warband.treasury
    blue.roll(2, 3, 4)
    assert blue.warband.treasury == before + blue.campaign.tables.campaign.income + 9
    assert "The fallen Fighter 2 †" in blue.reads(blue.home)
    story = blue.page(f"{blue.home}fighters/3/")
    assert f"Round 1 {game.one} Defeat Taken out by Fighter 1 Fighter 3: Lame" in text_of(story)
    hero = blue.reads(f"players/{game.one_id}/fighters/1/")
    assert "Victory Takes out Fighter 2. Takes out Fighter 3." in hero
    assert all(mark in story for mark in ('"D6: 1"', '"D6: 3"', '"Real dice"'))
    assert "Fighter 2 succumbs to wounds" in blue.reads("chronicle/")


@pytest.mark.parametrize("command", ["roll", "roll_all"])
def test_a_roll_is_made_once_whatever_is_reloaded_or_sent_again(game, blue, command):
    settle(game, ROUT)
    after = f"{blue.home}after/"
    ticket = field(blue.page(after), "ticket")
    first = blue.tap(after, do=command, ticket=ticket)
    stored = blue.player.document, list(blue.player.aftermaths.values())
    assert blue.tap(after, do=command, ticket=ticket) == blue.reads(after) == first
    assert blue.tap(after, do="faces", die0=4, die1=4, ticket=ticket) == first
    assert (blue.player.document, list(blue.player.aftermaths.values())) == stored


def test_rolls_made_late_belong_to_their_own_round_and_hold_up_his_battle(games, red, blue):
    for game in games:
        settle(game, ROUT)
    begin_round(red.campaign)
    assert "rolls after the last game are not finished" in blue.trade("buy:1:axe")
    assert "are not finished" in blue.move(blue.player.open_games.get(), "table")
    blue.roll_everything()
    assert list(blue.player.ratings) == ["0", "1"]
    assert blue.player.records.first().round == 1


def test_trade_keeps_a_ledger_that_adds_up(red):
    start, tables = red.warband.treasury, red.campaign.tables
    assert "buy:1:pistol" in values(red.page(f"{red.home}fighters/1/"), "do")
    for command in ("hire:recruit", "buy:5:axe", "give:5:axe:-1", "give:-1:axe:4", "sell:3:axe"):
        red.trade(command)
    red.trade("dismiss:2")
    red.trade("sell:-1:musket")
    red.tap(f"{red.home}fighters/5/looks/", name="Luka")
    half = tables.item("musket").price * tables.campaign.sale_percent // 100
    assert red.warband.treasury == start - tables.profile("recruit").price + half
    assert red.warband.find(5).name == "Luka"
    ledger = text_of(red.page(red.home).partition('class="rows panel ledger"')[2].split("</ul>")[0])
    shown = [int(amount.replace("−", "-")) for amount in re.findall(r"[+−]\d+", ledger)]
    assert (len(shown), sum(shown)) == (5, red.warband.treasury)


def test_a_stale_page_and_an_empty_purse_buy_nothing(red, organiser):
    version = red.player.version
    red.trade("buy:1:pistol")
    assert "has changed since" in red.trade("buy:1:pistol", version=version)
    organiser.correct(red, "money:0", number=-red.warband.treasury)
    assert "the treasury has 0" in red.trade("buy:3:sword")
    assert not [one for one in values(red.page(red.home), "do") if one.startswith("hire")]
    assert "Your treasury holds" not in red.reads()
    assert "not one of the choices" in red.trade("buy:1:moon")


def test_the_organiser_corrects_anything_with_a_reason_that_all_can_read(red, blue, organiser):
    money = red.warband.treasury
    organiser.correct(red, "money:0", number=-7, reason="Paid twice")
    organiser.correct(red, "inflict:3:dead")
    assert [one.id for one in red.warband.fallen] == [3]
    for command in ("revive:3", "inflict:2:lame", "remove:2:injury:lame", "seize:2:musket"):
        organiser.correct(red, command)
    assert (red.warband.treasury, red.warband.fallen) == (money - 7, ())
    assert red.warband.find(2).sheet.traits == red.warband.find(2).sheet.items == ()
    assert "−7 Paid twice" in blue.reads("chronicle/")

    refused = organiser.post(f"{red.home}correct/", do="money:0", number=5, reason=" ")
    assert (refused.status_code, red.warband.treasury) == (422, money - 7)
    organiser.correct(red, "experience:1", number=4)
    assert "has earned an advance" in red.reads()


def test_cards_print_builder_odds_and_battles_show_advances_and_injuries(game, red, organiser):
    plain = red.warband.find(1).sheet.stats
    for command in ("inflict:1:lame", "grant:1:keen-eye"):
        organiser.correct(red, command)
    fighter = red.page(f"{red.home}fighters/1/")
    odds = red.client.get(unescape(re.search(r'href="(/odds/\?[^"]+)"', fighter)[1]))
    pages = {
        "cards": red.page(red.home),
        "fighter": fighter,
        "print": red.page(f"{red.home}print/"),
        "sheet": red.page(f"{red.home}print/?layout=sheet"),
        "builder": red.post(f"{red.home}copy/").text,
        "odds": " ".join(odds.context["comparison"].loadouts[0].details),
    }
    red.move(game, "table")
    game.refresh_from_db()
    pages["battle"] = red.client.get(f"{game.battle.get_absolute_url()}?fighter=0&panel=card").text
    assert [name for name, page in pages.items() if "Lame" not in page] == []
    assert [name for name, page in pages.items() if "Keen eye" not in page] == []
    stats = lineup_of(game.battle).sheets[0].stats
    assert (stats.mobility, stats.shooting) == (plain.mobility - 1, plain.shooting + 1)


def test_the_laid_up_miss_the_next_battle(game, red, organiser):
    organiser.correct(red, "inflict:1:laid-up")
    assert all("Laid up" in red.reads(red.home + path) for path in ("", "print/"))
    page = red.post(f"games/{game.pk}/move/", do="table").text
    game.refresh_from_db()
    [fielded, _] = lineup_of(game.battle).side_rosters
    assert [one.name for one in fielded.roster.fighters] == ["Fighter 2", "Fighter 3", "Fighter 4"]
    assert str(fielded.roster.problems[0]) not in page  # A leader who is laid up still counts.


def test_nothing_done_in_the_builder_reaches_the_campaign(owner, as_owner):
    original, campaign = warband_of(owner, *BAND), found(owner)
    as_owner.post(f"{campaign.get_absolute_url()}join/", {"warband": f"own-{original.pk}"})
    me = Member(campaign.players.get())
    assert me.warband.treasury == campaign.budget - original.roster.total
    me.correct(me, "inflict:2:dead")
    me.post(f"{me.home}copy/")
    document = me.player.document
    for warband in Warband.objects.of(owner):
        tab = Tab(as_owner, warband)
        tab.do("dismiss", fighter="f1")
        tab.undo()
    assert me.player.document == document


def test_a_copy_can_be_exported_whatever_the_campaign_calls_it_and_its_fighters(owner):
    tables = newest_tables(default_ruleset())
    long = Text("L" * 80, "Д" * 80)
    profiles = tuple(replace(one, name=long) for one in tables.profiles)
    ruleset = house_rules(replace(tables, profiles=profiles), owner)
    me = Member(enter(found(owner, ruleset), owner, name=long.en))
    me.tap(f"{me.home}fighters/1/looks/", name="")
    me.tap(f"{me.home}fighters/2/looks/", name="Lu\x01ka")
    me.post(f"{me.home}copy/")

    file = me.client.get(f"{Warband.objects.get(owner=owner).get_absolute_url()}export.json").json()
    names = [file["name"], *(one["name"] for one in file["fighters"][:2])]
    assert names == ["L" * 60, "L" * 60, "Luka"]


def test_the_campaigns_copy_keeps_the_crest_and_the_figures(owner):
    campaign, crest = found(owner), Crest("raven", "plum")
    roster = roster_of(campaign.tables, *BAND)
    leader, *others = roster.fighters
    hooded = replace(leader, sheet=replace(leader.sheet, figure="cowled"))
    with locked(campaign.pk) as fresh:
        player = entering.join(
            fresh, owner, replace(roster, crest=crest, fighters=(hooded, *others))
        )
    me = Member(player)
    me.trade("buy:1:pistol")
    assert all(name in me.page() for name in crest)
    me.post(f"{me.home}copy/")
    copy = Warband.objects.of(owner).get().roster
    assert (copy.crest, fighter_figure(copy.fighters[0].sheet)) == (crest, "cowled")


def test_an_advance_and_a_skill_with_one_slug_are_two_things(owner, as_owner):
    tables = example_tables()
    campaign = found(owner, house_rules(tables, owner))
    as_owner.post(f"{campaign.get_absolute_url()}join/", {"warband": "night-watch"})
    me, skill = Member(campaign.players.get()), tables.skill("keen-eye")
    pupil = next(one.id for one in me.warband.fighters if one.sheet.profile.may_learn(skill))
    teaching = next(advance.slug for advance in tables.advances if advance.teaches_skill)
    for command in ("keen-eye", f"{teaching}:keen-eye"):
        me.correct(me, f"grant:{pupil}:{command}")
    me.correct(me, f"remove:{pupil}:keen-eye")
    sheet = me.warband.find(pupil).sheet
    assert ([one.slug for one in sheet.traits], sheet.skills) == (["advance:keen-eye"], ())


def test_a_name_and_a_figure_change_at_any_time_and_reach_the_board(game, red, blue):
    settle(game)
    red.roll_everything()
    looks = f"{red.home}fighters/1/looks/"
    assert "Luka" in red.tap(looks, name="Luka", figure="rat")
    assert "figures/rat.svg" in blue.page().partition("The deadliest")[2].partition("Luka")[0]
    assert red.post(looks, name="Foma", figure="no-such").status_code == 422
    assert red.warband.find(1).name == "Luka"

    blue.tap(f"{blue.home}fighters/1/looks/", name="Osip")  # His rolls are not finished.
    blue.roll_everything()
    assert blue.warband.find(1).name == "Osip"


def test_the_computer_names_its_recruits_in_the_language_of_its_warband(owner):
    with translation.override("ru"):
        campaign = found(owner, computers=1, level="easy", budget=200)
    rival = campaign.players.get()
    save_warband(rival, funded(rival.warband, 200))
    before = rival.warband.last_id
    refit(rival)
    names = [one.name for one in rival.warband.fighters if one.id > before]
    assert names
    assert not any(name.isascii() for name in names)
