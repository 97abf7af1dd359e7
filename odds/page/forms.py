"""The odds page's fields. They check types; the rules are checked by the API's own reader."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from odds.page.address import FOR_SHOTS, KIT, LISTS, TARGET, Fields, parameter
from odds.page.kit import EMPTY_HAND, unnamed_kit
from odds.page.overrides import overrides_in
from odds.slots import items_by_slot
from rules.effects import Trait
from rules.odds import Kind
from rules.tables import Item, Profile, Skill, Tables
from rules.tables_format.bounds import RANGE
from rules.text import signed
from warbands.limits import NAME_LENGTH
from web.figures import item_figure, profile_figure
from web.wording import local, named_lazily

Row = TypeVar("Row")


class Flag(forms.BooleanField):
    """Written `1` in the address."""

    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.CheckboxInput({"value": "1"}))


def _ticked(fields: Fields, *flags: str) -> dict[str, object]:
    return {**fields, **{flag: fields.get(flag, "") not in ("", "0", "false") for flag in flags}}


class SituationForm(forms.Form):
    use_required_attribute = False

    kind = forms.ChoiceField(
        label=pgettext_lazy("odds", "What happens"),
        choices=[
            (Kind.SHOT, pgettext_lazy("odds", "A shot")),
            (Kind.ROUND, pgettext_lazy("odds", "One round")),
            (Kind.DUEL, pgettext_lazy("odds", "A duel")),
        ],
        widget=forms.RadioSelect,
    )
    distance = forms.FloatField(
        label=pgettext_lazy("odds", "Distance, steps"),
        min_value=0,
        max_value=RANGE[1],
        required=False,
    )
    cover = forms.TypedChoiceField(
        label=pgettext_lazy("odds", "Target's cover"),
        coerce=int,
        required=False,
    )
    moved = Flag(pgettext_lazy("odds", "The shooter moved"))
    preempt = Flag(pgettext_lazy("odds", "The target fires pre-emptively"))

    def __init__(self, settings: Fields, tables: Tables) -> None:
        super().__init__(_ticked(settings, "moved", "preempt"))
        self.overrides = overrides_in(settings, tables)
        penalties = vars(tables.options) | (self.overrides.values or {})
        cover = self.fields["cover"]
        assert isinstance(cover, forms.ChoiceField)
        light, heavy = pgettext("odds", "Light"), pgettext("odds", "Heavy")
        cover.choices = [
            (0, pgettext("odds", "None")),
            (1, f"{light}, {signed(-penalties['light_cover'])}"),
            (2, f"{heavy}, {signed(-penalties['heavy_cover'])}"),
        ]

    def is_valid(self) -> bool:
        return super().is_valid() and self.overrides.values is not None

    def clean(self) -> None:
        """In a melee a shot's fields are out of sight, and only kept."""
        for name in () if self.is_shot else FOR_SHOTS:
            self.errors.pop(name, None)

    @property
    def is_shot(self) -> bool:
        return self.data["kind"] not in (Kind.ROUND, Kind.DUEL)

    def as_scenario(self) -> dict[str, object]:
        data = self.cleaned_data
        return {
            "kind": data["kind"],
            "options": self.overrides.values,
            **{name: data[name] or None for name in FOR_SHOTS if self.is_shot},
        }


class RowChoice(forms.ChoiceField):
    default_error_messages = {
        "invalid_choice": pgettext_lazy("odds", "These tables offer no “%(value)s” here."),
        "required": pgettext_lazy("odds", "Choose a profile."),
    }


class FighterForm(forms.Form):
    use_required_attribute = False

    profile = RowChoice(label=pgettext_lazy("odds", "Profile"))
    ranged = RowChoice(label=pgettext_lazy("odds", "Ranged weapon"), required=False)
    main = RowChoice(label=pgettext_lazy("odds", "Main hand"), required=False)
    off = RowChoice(label=pgettext_lazy("odds", "Off hand"), required=False)
    armour = RowChoice(label=pgettext_lazy("odds", "Armour"), required=False)
    wounds = forms.IntegerField(
        label=named_lazily(gettext_lazy("‹Wounds› left")),
        min_value=1,
        required=False,
        widget=forms.NumberInput({"placeholder": pgettext_lazy("odds", "all")}),
    )
    name = forms.CharField(
        label=pgettext_lazy("odds", "Name on the charts"), max_length=NAME_LENGTH, required=False
    )
    skills = forms.MultipleChoiceField(
        label=pgettext_lazy("odds", "Skills"), required=False, widget=forms.CheckboxSelectMultiple
    )
    gear = forms.MultipleChoiceField(
        label=pgettext_lazy("odds", "Gear"), required=False, widget=forms.CheckboxSelectMultiple
    )
    traits = forms.MultipleChoiceField(
        label=pgettext_lazy("odds", "Advances and injuries"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    lunge = Flag(pgettext_lazy("odds", "Desperate lunge with a spare dagger"))
    used = Flag(pgettext_lazy("odds", "He has used his gear beforehand"))

    def __init__(self, who: str, fields: Fields, tables: Tables, is_shot: bool) -> None:
        self.who, self._tables = who, tables
        lists = {name: list(filter(None, fields.get(name, "").split(","))) for name in LISTS}
        data = _ticked(fields, "lunge", "used") | lists
        super().__init__({parameter(who, name): value for name, value in data.items()})
        self._chosen = {*fields.values(), *lists["skills"], *lists["gear"]}
        self._skills = _known(lists["skills"], tables.skills_by_slug)
        self._gear = _known(lists["gear"], tables.items_by_slug)
        self._traits = _known(lists["traits"], tables.traits_by_slug)
        # What he attacks with. The target goes by his profile.
        self._slots = () if who == TARGET else ("ranged",) if is_shot else ("main", "off")
        self._profile, items = tables.profiles_by_slug.get(fields["profile"]), tables.items_by_slug
        self._starting_kit = self._profile.starting_kit if self._profile else ()
        named = {slot: items[fields[slot]] for slot in KIT if fields.get(slot) in items}
        fills_hands = EMPTY_HAND not in (fields.get("main"), fields.get("off"))
        self._unnamed = (
            unnamed_kit(self._profile, named, is_shot=is_shot, fills_hands=fills_hands)
            if self._profile
            else {}
        )
        self._kit = named | self._unnamed
        self._offer("profile", tables.profiles, blank=not self._profile)
        can_put_away = not fills_hands or any(item.can_be_held for item in self._starting_kit)
        for slot, offered in items_by_slot(tables).items():
            is_hand = slot in ("main", "off")
            self._offer(slot, [tables.unarmed] * (is_hand and can_put_away) + offered)
        self._offer("skills", tables.skills, blank=False)
        self._offer("gear", (item for item in tables.items if item.is_gear), blank=False)
        self._offer("traits", self._traits, blank=False)  # Only his own: no shop sells them.

    def add_prefix(self, field_name: str) -> str:
        return parameter(self.who, field_name)

    def _offer(
        self, name: str, rows: Iterable[Item | Profile | Skill | Trait], blank: bool = True
    ) -> None:
        """A retired row is offered only to the old link that names it."""
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        offered = (
            row
            for row in rows
            if isinstance(row, Trait) or not row.retired or row.slug in self._chosen
        )
        nothing = "—"
        if item := self._unnamed.get(name):
            nothing = pgettext("odds", "His own: %(item)s") % {"item": local(item.name)}
        field.choices = [("", nothing)] * blank + [(row.slug, local(row.name)) for row in offered]

    @property
    def has_gear_to_use(self) -> bool:
        return any(item.use_effects for item in (*self._gear, *self._starting_kit))

    def as_contender(self, is_shot: bool) -> dict[str, object]:
        names = ("profile", *LISTS, "wounds", *(() if is_shot else ("lunge",)))
        kit = {slot: item.slug for slot, item in self._kit.items()}
        return {name: value for name in names if (value := self.cleaned_data[name])} | kit

    def explain(self, name: str, cause: str) -> None:
        """Once, though every loadout may run into it."""
        errors = self.errors.setdefault(name, self.error_class(field_id=self[name].auto_id))
        if cause not in errors:
            errors.append(cause)

    def heading(self) -> tuple[str, list[str]]:
        """His name, or else what he attacks with; and under it, the rest about him."""
        name, held = self["name"].data, self._in_slots(*self._slots)
        rest = [self._profile, *(held if name else ()), *self._in_slots("armour")]
        title = name or _names(held or [self._tables.unarmed], " + ")
        rows = [*rest, *self._skills, *self._gear, *self._traits]
        return title, [local(row.name) for row in rows if row]

    def description(self) -> tuple[str, str]:
        """Who he is, and all that he has."""
        kit = _names(self._in_slots(*KIT) or [self._tables.unarmed], ", ")
        kit = " · ".join([kit, *(local(trait.name) for trait in self._traits)])
        return self["name"].data or (local(self._profile.name) if self._profile else "—"), kit

    def picture(self) -> str:
        """Of what he attacks with, or else of his profile."""
        if held := self._in_slots(*self._slots):
            return item_figure(held[0])
        return profile_figure(self._profile) if self._profile else item_figure(self._tables.unarmed)

    def _in_slots(self, *slots: str) -> list[Item]:
        return _known(slots, self._kit)


def _known(keys: Iterable[str], rows: Mapping[str, Row]) -> list[Row]:
    return [rows[key] for key in keys if key in rows]


def _names(rows: Iterable[Item | Profile | Skill | Trait | None], separator: str) -> str:
    return separator.join(local(row.name) for row in rows if row)
