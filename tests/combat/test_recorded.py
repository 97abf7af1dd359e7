import os

import pytest

from combat.play.steps import state_of
from combat.playtest import DatabaseStore, Where, play_random_battle
from rules.battle import Purpose
from tests.combat.helpers import Player
from tests.combat.recording import FOLDER, log_of, record, restore

IS_RECORDING = bool(os.environ.get("RECORD"))
AT_A_TABLE = (3, 11, 27)
ON_BATTLEFIELDS = (102, 112)
SEEDS = (*AT_A_TABLE, *ON_BATTLEFIELDS)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_recorded_battle_opens_with_the_same_log(owner, ruleset, tables, seed, language):
    path, log = FOLDER / f"seed-{seed}.jsonl", FOLDER / f"seed-{seed}.{language}.txt"
    if IS_RECORDING and not path.exists():
        where = Where.SCREEN if seed in ON_BATTLEFIELDS else Where.TABLE
        play_random_battle(seed, tables, store := DatabaseStore(owner, ruleset), where)
        record(store.battle, path)
    battle = restore(path, owner)
    if IS_RECORDING:
        log.write_text(log_of(battle, language), "utf-8")

    assert log_of(battle, language) == log.read_text("utf-8")
    assert 'class="verdict"' in Player(owner, battle).look()


@pytest.mark.parametrize("seed", [AT_A_TABLE[0], ON_BATTLEFIELDS[0]])
def test_a_recorded_battle_can_be_undone_to_its_start(owner, seed):
    player = Player(owner, restore(FOLDER / f"seed-{seed}.jsonl", owner))
    while player.send("undo").status_code == 200:
        pass
    start = player.battle.steps.earliest("number").state
    assert player.state == state_of(player.game.lineup, start)


def test_a_battle_recorded_in_the_middle_of_a_question_goes_on(owner):
    player = Player(owner, restore(FOLDER / "paused.jsonl", owner))
    assert player.game.question.purpose is Purpose.DODGE
    assert "Damage" in player.roll(1)
