"""A fighter's figure, and a warband's emblem and colour."""

from functools import partial
from itertools import product

from django.utils import translation

from combat.lineup import crests_of, lineup_of
from combat.starting.setup import start_battle
from rules.campaign import storage
from rules.campaign.warband import Company, Veteran
from tests.warbands.helpers import stored, warband_of
from warbands import edits, history
from warbands.exchange.from_file import read_file
from warbands.exchange.matching import MatchedFile
from warbands.exchange.to_file import as_json
from warbands.models import Warband
from warbands.services import copy_warband
from web.figures import COLOURS, Crest, crest_of, fighter_figure

RATS = Crest("rat", "plum")


def dressed(warband, crest=RATS):
    history.change(partial(edits.set_crest, crest=crest), pk=warband.pk)
    history.change(edits.SetFigure(1, "bandit").apply, pk=warband.pk)
    return stored(warband)


def looks_of(roster):
    return roster.crest, [fighter_figure(fighter.sheet) for fighter in roster.fighters]


def as_release_1_stored_it(warband):
    del warband.document["emblem"], warband.document["colour"]
    warband.save()


def test_a_chosen_figure_outlasts_purchases_and_can_be_undone(tab, warband):
    tab.do("figure", fighter="f1", figure="bandit")
    tab.buy("f1", "rifle")
    assert fighter_figure(stored(warband).roster.fighter("f1").sheet) == "bandit"
    tab.undo()
    tab.undo()
    assert fighter_figure(stored(warband).roster.fighter("f1").sheet) == "broadsword"
    assert tab.do("figure", fighter="f1", figure="../site").status_code == 409


def test_a_figure_splits_no_cache_of_the_odds(warband):
    plain, drawn = (one.roster.fighter("f1").sheet for one in (warband, dressed(warband)))
    assert len({plain, drawn}) == 1
    assert fighter_figure(plain) != fighter_figure(drawn)


def test_looks_go_into_a_copy_and_a_file(warband, owner, tables):
    warband = dressed(warband)
    expected = (RATS, ["bandit", "spear-hook", "gas-mask"])
    assert looks_of(copy_warband(warband, owner).roster) == expected
    assert looks_of(MatchedFile(read_file(as_json(warband).encode()), tables).roster) == expected


def test_a_file_with_looks_that_this_site_lacks_still_opens(warband, tables):
    file = as_json(dressed(warband)).replace('"rat"', '"yeti"').replace('"bandit"', '"elf"')
    crest, figures = looks_of(MatchedFile(read_file(file.encode()), tables).roster)
    assert (crest, figures[0]) == (crest_of(warband.name, colour="plum"), "broadsword")


def test_a_campaign_keeps_the_figure(warband, tables):
    sheet = dressed(warband).roster.fighter("f1").sheet
    written = storage.write_warband(Company(fighters=(Veteran(1, "Sych", sheet),)))
    assert fighter_figure(storage.read_warband(written, tables).fighters[0].sheet) == "bandit"


def test_a_battle_keeps_the_looks_that_it_began_with(warband, owner):
    rival = dressed(warband_of(owner, "leader", name="1812"), Crest("sun", "wine"))
    battle = start_battle(owner, [dressed(warband), rival])
    dressed(warband, Crest("cog", "ash"))
    lineup = lineup_of(battle)
    assert lineup.crests == crests_of([battle.pk])[battle.pk] == (RATS, Crest("sun", "teal"))
    assert fighter_figure(lineup.fighters[0].sheet) == "bandit"


def test_before_the_roll_off_a_side_already_wears_the_colour_that_it_will_fight_in(
    warband, owner, as_owner
):
    rival = dressed(warband_of(owner, "leader", name="1812"), Crest("sun", "wine"))
    page = as_owner.get(start_battle(owner, [dressed(warband), rival]).get_absolute_url())
    assert 'class="side-roster paint-teal"' in page.text


def test_two_sides_never_share_a_colour():
    for one, other in product(COLOURS, repeat=2):
        assert Crest("rat", one).facing(Crest("sun", other)).colour != other


def test_an_old_warband_gets_a_crest_that_a_new_name_keeps(warband):
    as_release_1_stored_it(warband)
    crest = stored(warband).crest
    history.change(lambda roster: edits.describe_warband(roster, name="Other"), pk=warband.pk)
    assert stored(warband).crest == crest != crest_of("Other")
    assert len({crest_of(f"Warband {number}") for number in range(20)}) > 15


def test_an_old_demo_gets_its_crest_in_any_language(ruleset):
    as_release_1_stored_it(Warband.objects.get(key="demo-garrison"))
    with translation.override("ru"):
        assert Warband.objects.get(key="demo-garrison").roster.crest == ("watchtower", "steel")


def test_the_owner_chooses_a_crest_and_can_undo_it(tab, as_owner, warband):
    url, before = f"{warband.get_absolute_url()}crest/", warband.crest
    assert as_owner.post(url, {"emblem": "rat", "colour": "pink"}).status_code == 422
    page = tab.read(as_owner.post(url, RATS._asdict(), follow=True))
    assert 'class="crest paint-plum"' in page.text
    assert tab.undo().headers["HX-Refresh"]
    assert stored(warband).crest == before


def test_a_card_is_drawn_anew_with_its_figure(tab):
    assert "figures/bandit.svg" in tab.do("figure", fighter="f1", figure="bandit").text
