"""One fighter of a quick fight: taken from a roster, or made up on the spot."""

from collections.abc import Hashable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from combat.lineup import SideRoster
from odds.slots import items_by_slot
from rules.kit import Sheet, carrying, kit_problems
from rules.sheet import without
from rules.tables import Item, Profile, Skill, Tables
from rules.warband import Warrior
from warbands.models import Warband
from warbands.roster import Roster
from web.wording import local, named_lazily, reader

Choices = tuple[tuple[str, object], ...]


def _choices(rows: Iterable[Item | Profile | Skill]) -> Choices:
    return tuple((row.slug, local(row.name)) for row in rows if not row.retired)


class QuickFighterForm(forms.Form):
    source = forms.ChoiceField(label=gettext_lazy("Fighter"), required=False)
    profile = forms.ChoiceField(label=gettext_lazy("Profile"), required=False)
    main = forms.ChoiceField(label=gettext_lazy("Main hand"), required=False)
    off = forms.ChoiceField(label=gettext_lazy("Off hand"), required=False)
    ranged = forms.ChoiceField(label=gettext_lazy("Ranged weapon"), required=False)
    armour = forms.ChoiceField(label=gettext_lazy("Armour"), required=False)
    spare = forms.ChoiceField(label=gettext_lazy("Dagger in the belt"), required=False)
    skills = forms.MultipleChoiceField(
        label=gettext_lazy("Skills"), required=False, widget=forms.CheckboxSelectMultiple
    )
    wounds = forms.IntegerField(
        label=named_lazily(gettext_lazy("‹Wounds› left")),
        min_value=1,
        required=False,
        widget=forms.NumberInput({"placeholder": gettext_lazy("all")}),
    )

    def __init__(
        self, data: Any, tables: Tables, warbands: Sequence[Warband], **options: Any
    ) -> None:
        super().__init__(data, **options)
        self.tables = tables
        self.on_rosters: dict[str, Warrior] = {}
        groups = []
        for warband in warbands:
            listed = {f"{warband.key}:{one.key}": one for one in warband.roster_on(tables).fighters}
            groups.append((warband.title, tuple((key, one.name) for key, one in listed.items())))
            self.on_rosters |= listed
        slots = items_by_slot(tables) | {"spare": [one for one in tables.items if one.is_dagger]}
        self._offered: dict[str, Choices] = {
            "source": (("", gettext("Made up")), *groups),
            "profile": _choices(tables.profiles),
            **{slot: (("", "—"), *_choices(items)) for slot, items in slots.items()},
            "skills": _choices(tables.skills),
        }
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField):
                field.choices = self._offered[name]

    @cached_property
    def drawn(self) -> dict[str, SafeString]:
        """Its fields. Their many options are slow to draw, so each is cached by its values."""
        if self.is_bound:
            return {name: self[name].as_field_group() for name in self.fields}
        initial = {**self.initial, "skills": tuple(self.initial.get("skills", ()))}
        return {
            name: _field(self.prefix, name, initial.get(name), self._offered.get(name), reader())
            for name in self.fields
        }

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        if data["source"]:
            self.fighter = self.on_rosters[data["source"]]
        elif data["profile"]:
            self.fighter = self._made_up()
        else:
            self.add_error("profile", gettext("Choose a profile."))
            return
        most = self.fighter.sheet.stats.wounds
        if (data["wounds"] or 0) > most:
            self.add_error("wounds", gettext("At most %(most)d.") % {"most": most})

    def _made_up(self) -> Warrior:
        data, tables = self.cleaned_data, self.tables
        main, off, *carried = (
            tables.items_by_slug.get(data[slot])
            for slot in ("main", "off", "ranged", "armour", "spare")
        )
        profile = tables.profile(data["profile"])
        skills = (tables.skill(slug) for slug in dict.fromkeys(data["skills"]))
        # A pistol that is both held and named as the ranged weapon is one pistol.
        extra = [item for item in carried if item and not (item.is_ranged and item in (main, off))]
        sheet = Sheet(
            profile,
            tuple(skill for skill in skills if skill not in profile.skills),
            (*filter(None, (main, off)), *extra),
            main,
            off,
        )
        if lacking := without(profile.starting_kit, sheet.items):
            items = (*sheet.items, *lacking)
            # Hands that the player chose stay as they are.
            sheet = replace(sheet, items=items) if main or off else carrying(sheet, items)
        slot_of = {data[slot]: slot for slot in ("spare", "armour", "ranged", "off", "main")}
        slot_of |= dict.fromkeys(data["skills"], "skills") | {"": "ranged"}
        for problem in kit_problems(sheet, tables.limits):
            self.add_error(problem.hand or slot_of.get(problem.slug), local(problem.text))
        return Warrior(1, local(profile.name), sheet)


@lru_cache(maxsize=512)
def _field(
    prefix: str, name: str, value: Hashable, choices: Choices | None, _reader: Hashable
) -> SafeString:
    form = forms.Form(prefix=prefix, initial={name: value})
    field = form.fields[name] = deepcopy(QuickFighterForm.base_fields[name])
    if isinstance(field, forms.ChoiceField):
        field.choices = choices or ()
    return form[name].as_field_group()


def side_rosters_of(one: QuickFighterForm, other: QuickFighterForm) -> list[SideRoster]:
    """Each side is named after its only fighter."""
    names = [one.fighter.name, other.fighter.name]
    if names[0] == names[1]:
        names = [f"{names[0]} I", f"{names[1]} II"]
    return [
        SideRoster(Roster(name, form.tables, fighters=(Warrior(1, name, form.fighter.sheet),)))
        for name, form in zip(names, (one, other), strict=True)
    ]
