"""A whole battle, as a pure function of its state, an action, and the answers to its questions."""

from rules.battle.actions import Action
from rules.battle.legality import acting_side, gear_states, why_not
from rules.battle.offers import (
    Band,
    Offer,
    action_offers,
    answers_to,
    charge_offers,
    deed_offers,
    distance_bands,
    hand_offers,
    legal_targets,
    reload_offers,
    target_offers,
    use_offers,
    weapon_offers,
    yet_to_act,
)
from rules.battle.opening import new_battle, quick_fight
from rules.battle.questions import (
    Answer,
    Answerer,
    IllegalAnswer,
    Question,
    automatic,
    follow_policy,
    roll_dice,
)
from rules.battle.recording import AnswersDoNotFit
from rules.battle.running import Progress, perform
from rules.battle.standing import Standing
from rules.battle.storage import (
    read_action,
    read_answers,
    read_battle,
    read_events,
    read_scenario,
    read_sheet,
    read_standing,
    write_action,
    write_answers,
    write_battle,
    write_events,
    write_scenario,
    write_sheet,
)
from rules.battle.tallies import Tally, tally
from rules.dice import RandomSource
from rules.fighter import Fighter, Gear
from rules.formats import Unreadable
from rules.outcomes import Ending
from rules.purposes import OBSTACLE, Form, Purpose
from rules.refusals import Forbidden, Refusal
from rules.state import SIDES, BattleState, Pair, Phase, Result
