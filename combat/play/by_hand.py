"""What players enter by hand: a referee's correction, an outcome, and the scenario's score."""

from dataclasses import replace
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from combat.log.hexes import hex_name, read_hex_name
from combat.play.loaded import LoadedBattle
from rules.battle import SIDES, Action, Fighter, Gear, gear_states
from rules.battle.actions import Change, Correct, RecordRound, RecordShot, SetPoints, SetTurnLimit
from rules.battle.legality import MAX_BURNING, MAX_POINTS, MAX_TURNS, NOTE_LENGTH
from rules.battle.opening import fewest_turns
from rules.battle.scoring import is_open_to_correction
from rules.battlefield import Hex
from rules.fighter import Fighters
from rules.procedures.misfires import spend_shot
from rules.scenario_tables import Scenario
from web.buttons import NotAChoice
from web.refusals import Refused
from web.wording import local, named

T = TypeVar("T")
F = TypeVar("F", bound=forms.Form)
MOST_WOUND_BUTTONS = 14


def _if_changed(value: T, was: T) -> T | None:
    return None if value == was else value


def _prefix(fighter: Fighter) -> str:
    return f"f{fighter.id}"


class ChangeForm(forms.Form):
    """One fighter's wounds, conditions and kit. Only what differs from now is a change."""

    down = forms.BooleanField(label=gettext_lazy("Knocked down"), required=False)
    stunned = forms.BooleanField(label=gettext_lazy("Stunned"), required=False)
    burning = forms.IntegerField(
        label=pgettext_lazy("battle", "Turns of burning"), min_value=0, max_value=MAX_BURNING
    )

    def __init__(self, data: Any, game: LoadedBattle, fighter: Fighter) -> None:
        initial = {"down": fighter.is_down, "stunned": fighter.stunned, "burning": fighter.burning}
        super().__init__(
            data, prefix=_prefix(fighter), initial=initial, use_required_attribute=False
        )
        self.fighter, self.name = fighter, game.lineup.names[fighter.id]
        most = fighter.sheet.stats.wounds
        self.fields["wounds"] = forms.TypedChoiceField(
            label=named(gettext("‹Wounds› left")),
            coerce=int,
            choices=[(number, number) for number in range(most + 1)],
            initial=fighter.wounds,
            widget=forms.RadioSelect if most < MOST_WOUND_BUTTONS else forms.Select,
        )
        self.kit = [i for i, item in enumerate(fighter.sheet.items) if gear_states(item)[1:]]
        for index in self.kit:
            self.fields[f"gear{index}"] = forms.TypedChoiceField(
                label=local(fighter.item(index).name),
                coerce=Gear,
                choices=[(one.value, local(one.label)) for one in gear_states(fighter.item(index))],
                initial=fighter.gear[index].value,
            )

    @staticmethod
    def was_sent(data: Any, fighter: Fighter) -> bool:
        return f"{_prefix(fighter)}-wounds" in data

    @property
    def gear_fields(self) -> list[forms.BoundField]:
        return [self[f"gear{index}"] for index in self.kit]

    @property
    def changes(self) -> tuple[Change, ...]:
        return () if self.change == Change(self.fighter.id) else (self.change,)

    @property
    def change(self) -> Change:
        data, fighter = self.cleaned_data, self.fighter
        gear = ((index, data[f"gear{index}"]) for index in self.kit)
        return Change(
            fighter.id,
            _if_changed(data["wounds"], fighter.wounds),
            _if_changed(data["down"], fighter.is_down),
            _if_changed(data["stunned"], fighter.stunned),
            _if_changed(data["burning"], fighter.burning),
            tuple((index, state) for index, state in gear if state is not fighter.gear[index]),
        )


class CorrectionForm(ChangeForm):
    engaged = forms.TypedMultipleChoiceField(
        label=gettext_lazy("In melee with"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    note = forms.CharField(
        label=pgettext_lazy("correction", "Note"),
        max_length=NOTE_LENGTH,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("Fell off the roof")}),
    )

    def __init__(self, data: Any, game: LoadedBattle, fighter: Fighter) -> None:
        super().__init__(data, game, fighter)
        state, names = game.state, game.lineup.names
        self.initial["engaged"] = self.foes = state.opponents(fighter.id)
        engaged = self.fields["engaged"]
        assert isinstance(engaged, forms.ChoiceField)
        engaged.choices = [(e.id, names[e.id]) for e in state.side(1 - fighter.side) if e.wounds]
        if fighter.hex:
            self.fields["hex"] = forms.CharField(
                label=gettext("Hex"), initial=hex_name(fighter.hex), required=False, max_length=5
            )

    def clean_hex(self) -> Hex | None:
        name = self.cleaned_data["hex"]
        if name and not read_hex_name(name):
            raise forms.ValidationError(gettext("Give its letter and number, such as F12."))
        return read_hex_name(name)

    @property
    def change(self) -> Change:
        moved_to = _if_changed(self.cleaned_data.get("hex"), self.fighter.hex)
        return replace(super().change, hex=moved_to)

    @property
    def action(self) -> Correct:
        id_, before, after = self.fighter.id, set(self.foes), set(self.cleaned_data["engaged"])
        return Correct(
            self.cleaned_data["note"],
            self.changes,
            engage=tuple((id_, foe) for foe in sorted(after - before)),
            disengage=tuple((id_, foe) for foe in sorted(before - after)),
        )


def check_turn_limit(scenario: Scenario, turns: int | None) -> None:
    if turns is not None and turns < fewest_turns(scenario):
        message = gettext("Nothing scores in this scenario before turn %(turn)d.")
        raise forms.ValidationError(message % {"turn": fewest_turns(scenario)})


class ScoreForm(forms.Form):
    """The victory points of each side that the device plays, and the turn limit.

    After the last turn the points name the winner, so both sides' are counted together.
    """

    def __init__(self, data: Any, game: LoadedBattle) -> None:
        super().__init__(data)
        self.state = state = game.state
        self.own_side, own = game.own_side, game.viewer.sides
        counted = SIDES if state.result else own
        self.sides = counted if is_open_to_correction(state) else ()
        for side in self.sides:
            self.fields[f"points{side}"] = forms.IntegerField(
                label=game.lineup.side_names[side],
                initial=state.points[side],
                min_value=0,
                max_value=MAX_POINTS,
                required=side in own,
            )
        if not state.result:
            self.fields["turns"] = forms.IntegerField(
                label=gettext("Turn limit"),
                initial=state.turn_limit,
                min_value=max(1, state.turn),
                max_value=MAX_TURNS,
                required=False,
            )

    def clean_turns(self) -> int | None:
        turns: int | None = self.cleaned_data["turns"]
        if turns != self.state.turn_limit:
            check_turn_limit(self.state.scenario, turns)
        return turns

    @property
    def actions(self) -> list[Action]:
        data, side, points = self.cleaned_data, self.own_side, self.state.points
        own, other = (data.get(f"points{one}") for one in (side, 1 - side))
        other = _if_changed(other, points[1 - side])
        wanted: list[Action] = []
        if own is not None and (own != points[side] or other is not None):
            wanted.append(SetPoints(side, own, other))
        if "turns" in self.changed_data:
            wanted.append(SetTurnLimit(data["turns"]))
        return wanted


def after_shot(game: LoadedBattle, shooter: int, weapon: int) -> Fighters:
    """A recorded shot is spent first, so its form starts from an unloaded gun."""
    fighters = game.state.fighters
    return fighters.put(spend_shot(fighters[shooter], weapon))


def read_shot(game: LoadedBattle, data: QueryDict, shot: RecordShot) -> RecordShot:
    shooter, target = game.fighter(shot.fighter), game.fighter(shot.target)
    if shot.weapon >= len(shooter.gear):
        raise NotAChoice
    fighters = after_shot(game, shooter.id, shot.weapon)
    others = (one.id for one in fighters if ChangeForm.was_sent(data, one))
    concerned = (fighters[id_] for id_ in dict.fromkeys([target.id, shooter.id, *others]))
    return replace(shot, moved="moved" in data, changes=_outcome(game, data, *concerned))


def read_round(game: LoadedBattle, data: QueryDict, round_: RecordRound) -> RecordRound:
    both = game.fighter(round_.opponent), game.fighter(round_.fighter)
    return replace(round_, changes=_outcome(game, data, *both))


def _outcome(game: LoadedBattle, data: QueryDict, *fighters: Fighter) -> tuple[Change, ...]:
    filled = (valid(ChangeForm(data, game, fighter)) for fighter in fighters)
    return tuple(change for form in filled for change in form.changes)


def valid(form: F) -> F:
    if not form.is_valid():
        raise Refused(gettext("Check the marked fields."))
    return form
