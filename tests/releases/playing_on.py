"""Runs on a restored site: plays each battle that a release left unfinished to its end."""

import json

from combat.aftermath.report import BattleReport
from combat.models import Battle, Status
from combat.play import actions
from combat.play.access import Viewer
from combat.play.loaded import LoadedBattle
from computer import Level, choose_action
from rules.battle import SIDES, Phase
from rules.battle.actions import Begin, Change, Correct, EndActivation, Fight


def opened(battle):
    """With both sides in hand, whoever plays them."""
    seats = tuple(battle.seats.order_by("side"))
    battle.shared_by = 0
    return LoadedBattle(Viewer(battle, seats, battle.key, seats[0].user_id))


def next_action(state):
    if state.phase is Phase.SETUP:
        return Begin()
    if state.battlefield:
        return choose_action(state, Level.EASY)
    if state.turn_limit is None:
        return Correct(changes=tuple(Change(one.id, wounds=0) for one in state.side(1)))
    return Fight(*state.unfought[0].fighters) if state.unfought else EndActivation()


def play_on(game):
    while not game.state.result:
        if game.question:
            actions.answer_for_me(game)
        else:
            actions.begin(game, next_action(game.state), game.state.active)
    game.save()


def main():
    found = {}
    for battle in Battle.objects.filter(is_quick=False).exclude(status=Status.WAITING):
        game = opened(battle)
        was = {"over": battle.status == Status.OVER, "question": bool(game.question)}
        if not was["over"]:
            play_on(game)
        state, table = game.state, BattleReport(game).points
        columns = table.totals[:-1] if table else []
        found[battle.key] = was | {
            "terms": [state.scenario.slug, state.scenario.early_end, state.turn_limit],
            "result": state.result,
            "points": state.points,
            "reported": [sum(column[side] for column in columns) for side in SIDES],
        }
    print(json.dumps(found))
