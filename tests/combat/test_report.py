import re
import struct
from fractions import Fraction
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from combat.aftermath.lucky_roll import chance_of_at_least
from combat.aftermath.preview import preview_of
from combat.aftermath.report import BattleReport
from combat.play.steps import standing_steps
from combat.starting import setup
from rules.battle import Purpose, read_standing
from tests.combat.helpers import Player, on_one_device, on_two_devices, terms_of_1_1, without_token
from tests.combat.recording import FOLDER, restore
from tests.combat.test_aftermath import blow_the_musket_up, kill_with_the_musket, page
from tests.warbands.helpers import text_of, warband_of
from web.figures import COLOURS


def story(player):
    points = BattleReport(player.game).turning_points
    return [(point.title, text_of(point.words), point.score) for point in points]


def take_out(player, fighter, wounds=0):
    player.tap(f"correct:{fighter}", **player.fields_of(fighter, wounds=wounds))


def tags_of(html):
    return {
        name: unescape(content)
        for name, content in re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', html)
    }


def test_the_report_names_the_best_fighter_and_the_least_likely_throw(player):
    kill_with_the_musket(player)
    player.tap("concede:1")
    report = BattleReport(player.game)
    assert (report.title, report.best_fighter.fighter.id) == ("Red 1 : 0 Blue", 0)
    lucky = report.lucky_roll  # The 6 to hit is likelier than two 3s on D3s.
    assert (lucky.roll.purpose, lucky.roll.faces, lucky.one_in) == (Purpose.DAMAGE, (3, 3), 9)
    assert "Fighter 1 1 enemy taken out, 5 wounds dealt" in text_of(page(player, "result"))


def test_the_chance_of_a_throw_is_that_of_its_sum_or_more():
    assert chance_of_at_least(11, 2, 6) == Fraction(3, 36)
    assert chance_of_at_least(3, 3, 6) == 1


def test_a_battle_with_no_deeds_has_no_honours(player):
    player.tap("concede:1")
    report = BattleReport(player.game)
    assert (report.best_fighter, report.lucky_roll, report.turning_points) == (None, None, [])
    assert "Victory for Red" in text_of(page(player, "result"))


def test_turning_points_follow_the_lead_and_leave_out_a_fall_that_was_corrected(player):
    take_out(player, 3)
    take_out(player, 3, wounds=2)
    take_out(player, 2)
    kill_with_the_musket(player)
    take_out(player, 4)
    player.tap("concede:1")
    assert story(player) == [
        ("First blood", "Fighter 3 is out of action", (0, 1)),
        ("The heaviest blow", "Fighter 1 takes out Fighter 3", (1, 1)),
        ("Ahead for good", "Fighter 2 is out of action", (2, 1)),
    ]


def test_a_rout_is_told_with_the_loss_that_led_to_it(owner):
    player = on_one_device(owner, terms=terms_of_1_1(rout=True))
    take_out(player, 4)
    take_out(player, 5)
    player.tap("end")
    player.roll(1)
    assert [title for title, *_ in story(player)][1] == "Half the warband is lost"
    assert story(player)[-1] == ("Their nerve breaks", "Blue : the rest flee the field", (2, 0))


@pytest.mark.parametrize(("fallen", "ends", "turn"), [((4, 5), 1, 1), ((1, 2), 2, 2)])
def test_a_rout_is_dated_by_the_turn_of_its_test(owner, fallen, ends, turn):
    player = on_one_device(owner, terms=terms_of_1_1(rout=True))
    for fighter in fallen:
        take_out(player, fighter)
    for _ in range(ends):
        player.tap("end")
    player.roll(1)
    report = BattleReport(player.game)
    rout = report.turning_points[-1]
    assert (rout.title, rout.turn) == ("Their nerve breaks", turn)
    assert report.ending.endswith(f"turn {turn}")


def test_a_lucky_rout_test_is_dated_by_its_own_turn(owner):
    player = on_one_device(owner, terms=terms_of_1_1(rout=True))
    for fighter in (1, 2):
        take_out(player, fighter)
    for command in ("end", "end", "face:6"):
        player.tap(command)
    assert "turn 2. Dice fall so well" in text_of(page(player, "result"))


def test_a_recorded_outcome_can_be_the_heaviest_blow_but_a_correction_cannot(player):
    take_out(player, 3, wounds=1)
    player.tap("record_shot:0:0:4", **player.fields_of(0), **player.fields_of(4, wounds=2))
    (point,) = BattleReport(player.game).turning_points
    assert point.title == "The heaviest blow"
    assert "Fighter 2" in text_of(point.words)


def test_a_recorded_explosion_is_a_turning_point(player):
    player.tap("record_shot:0:0:4", **player.fields_of(0, gear0="exploded"), **player.fields_of(4))
    assert [title for title, *_ in story(player)] == ["A weapon blows up"]


def test_an_explosion_is_a_turning_point_that_leads_to_its_place_in_the_replay(player):
    blow_the_musket_up(player)
    (point,) = BattleReport(player.game).turning_points
    assert point.title == "A weapon blows up"
    assert "Misfire" in page(player, "replay", step=point.position)


def test_the_link_to_send_is_a_spectators_and_its_preview_is_in_the_senders_language(
    player, client
):
    kill_with_the_musket(player)
    player.tap("concede:1")
    player.client.cookies["django_language"] = "ru"
    link = unescape(re.search(r'data-share="([^"]+)"', page(player, "result"))[1])

    shown = client.get(link, headers={"accept-language": "en"}).text
    tags = tags_of(shown)
    assert player.key not in link + shown
    assert (tags["title"], tags["url"]) == ("Red 1 : 0 Blue", link)
    assert "Побед" in tags["description"]
    assert "Victory for Red" in text_of(shown)
    png = client.get(tags["image"]).content
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (720, 378))
    assert len(png) < 200_000


@pytest.mark.parametrize(("seed", "has_battlefield"), [(3, False), (102, True)])
def test_a_recorded_battle_has_its_report(owner, seed, has_battlefield):
    player = Player(owner, restore(FOLDER / f"seed-{seed}.jsonl", owner))
    shown = page(player, "result")
    assert ('class="scenery"' in shown) is has_battlefield
    assert all(part in shown for part in ("Best fighter", "Luckiest roll", "First blood"))
    assert ('class="terrain wall"' in preview_of(BattleReport(player.game))) is has_battlefield


@pytest.mark.parametrize("seed", [3, 11, 27, 102, 112])
def test_the_standing_that_events_give_is_that_of_each_stored_state(owner, seed):
    game = Player(owner, restore(FOLDER / f"seed-{seed}.jsonl", owner)).game
    states = standing_steps(game.battle).values_list("state", flat=True)[1:]
    stored = [read_standing(state, game.lineup.scenario)[:-1] for state in states]
    assert [moment.after[:-1] for moment in BattleReport(game).moments] == stored


@pytest.mark.parametrize("name", ["result", "log_text"])
def test_the_steps_are_read_once_for_each_step_and_no_reader_gets_anothers_key(
    player, client, name
):
    def read(reader, key):
        with CaptureQueriesContext(connection) as queries:
            text = reader.get(reverse(f"combat:{name}", args=[key])).text
        return without_token(text), any('"events"' in query["sql"] for query in queries)

    before, _ = read(player.client, player.key)
    assert read(player.client, player.key) == (before, False)
    kill_with_the_musket(player)
    after, has_read = read(player.client, player.key)
    assert (has_read, after.count("Fighter 1") > before.count("Fighter 1")) == (True, True)
    assert player.key not in read(client, player.battle.watch_key)[0]


def test_any_name_stays_text_in_the_preview_and_every_colour_is_known_to_it(owner):
    names = ('<image href="/x"/>&\uffff', "Ш" * 60)
    battle = setup.start_battle(owner, [warband_of(owner, "fighter", name=one) for one in names])
    player = Player(owner, battle)
    drawing = preview_of(BattleReport(player.game))
    assert "<image" not in drawing
    assert all(re.search(rf"\.{colour} {{\s+color:", drawing) for colour in COLOURS)
    assert player.client.get(reverse("combat:preview", args=[battle.key])).status_code == 200


def test_the_list_shows_players_scenario_and_score_in_a_constant_number_of_queries(owner, opponent):
    def listed():
        with CaptureQueriesContext(connection) as queries:
            return text_of(red.client.get(reverse("combat:list")).text), len(queries)

    red, blue = on_two_devices(owner, opponent, terms_of_1_1("skirmish"))
    kill_with_the_musket(red)
    blue.tap("concede:1")
    price = red.state.fighters[5].sheet.price
    shown, queries = listed()
    assert f"Skirmish victory points Red You {price} Blue Player 0 Victory by concession" in shown

    take_out(on_one_device(owner), 0)
    on_two_devices(opponent, owner)
    shown, more_queries = listed()
    assert "Our own scenario enemies taken out Red You 0 Blue On this device 1" in shown
    assert more_queries == queries
