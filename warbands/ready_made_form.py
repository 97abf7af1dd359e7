"""Making one of an editor's own warbands a ready-made one, and renaming or retiring it."""

from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language, gettext, gettext_lazy

from accounts.models import User
from rules.kit import best_hands
from rules.ready_made import ReadyFighter, ReadyMade
from rules.tables import Tables
from rules.tables_format import COLUMNS, bounds
from rules.text import Text
from rules.warband import Warrior
from warbands.forms import ChangesForm, NameField, NotesField
from warbands.models import Warband
from warbands.ready_made import names_in, shortfalls
from web.wording import local

MOST_OFFERED = 50  # the latest edited; any other is offered from its own page
_NEW = ReadyMade(slug="", name=Text("", ""))


class ReadyMadeForm(ChangesForm):
    warband = forms.ChoiceField(label=gettext_lazy("Take its fighters and emblem from"))
    retired = forms.BooleanField(label=gettext_lazy("Stop offering it"), required=False)

    def __init__(
        self, data: QueryDict | None, ready: ReadyMade | None, editor: User, wanted: str
    ) -> None:
        super().__init__(data, initial={"warband": wanted, "retired": ready and ready.retired})
        self.ready, self.own = ready or _NEW, Warband.objects.of(editor)
        listed = self.own.values_list("key", "name")
        asked_for = listed.filter(key=wanted) if wanted.isascii() and wanted.isprintable() else ()
        self.warbands = dict([*asked_for, *listed[:MOST_OFFERED]])
        kept = {"": gettext("Keep the fighters that it has")} if ready else {}
        choice = self.fields["warband"]
        assert isinstance(choice, forms.ChoiceField)
        choice.choices, choice.required = list((kept | self.warbands).items()), not ready
        self._add_texts()
        self.order_fields([name for name in self.fields if name != "retired"])
        if not self.ready.slug:
            del self.fields["retired"]

    def row_on(self, tables: Tables) -> tuple[ReadyMade, list[str]]:
        """The row as he wants it, and what its preview should tell him."""
        row, notices = self.ready, []
        name, style = self._text("name"), self._text("style")
        if warband := self.own.filter(key=self.cleaned_data["warband"]).first():
            roster = warband.roster_on(tables)
            row = replace(
                row,
                faction=roster.faction.slug if roster.faction else None,
                picture=roster.crest.emblem,
                colour=roster.crest.colour,
                fighters=tuple(_as_ready(one, tables) for one in roster.fighters),
            )
            name = name if name.en else Text(roster.name, roster.name)
            if roster.unknown:
                notices.append(gettext("What these tables lack is left out."))
            if roster.stash or roster.has_veterans:
                notices.append(gettext("The stash, advances and injuries are left out."))
        row = replace(row, name=name if name.en else row.name, style=style)
        row = replace(row, retired=self.changes.get("retired", row.retired))
        return row, notices + shortfalls(row, tables)

    def _add_texts(self) -> None:
        """One that serves both languages is shown once, in the reader's."""
        own, other = ("ru", "en") if get_language().startswith("ru") else ("en", "ru")
        for code in (own, other):
            name, style = f"name_{code}", f"style_{code}"
            self.fields[name] = NameField(required=False)
            self.fields[style] = NotesField(
                required=False, max_length=bounds.NOTE_LENGTH, widget=forms.Textarea({"rows": 2})
            )
            for key, text in ((name, self.ready.name), (style, self.ready.style)):
                self.fields[key].label = local(COLUMNS[key].label)
                self.fields[key].show_hidden_initial = True
                self.initial[key] = text.say(code) if code == own or text.en != text.ru else ""

    def _text(self, key: str) -> Text:
        """Left alone, it keeps what another editor has written since."""
        if self.changes.keys().isdisjoint((f"{key}_en", f"{key}_ru")):
            return self.ready.name if key == "name" else self.ready.style
        return Text.either(self.cleaned_data[f"{key}_en"], self.cleaned_data[f"{key}_ru"])


def _as_ready(fighter: Warrior, tables: Tables) -> ReadyFighter:
    """One who was copied from a ready-made warband keeps his name in the other language."""
    sheet, name = fighter.sheet, fighter.name or local(fighter.sheet.profile.name)
    known = (text for text in names_in(tables).values() if name in (text.en, text.ru))
    chosen = () if sheet.hands == best_hands(sheet) else sheet.hands.held
    return ReadyFighter(
        next(known, Text(name, name)),
        sheet.profile.slug,
        kit=tuple(item.slug for item in sheet.items if item in sheet.bought),
        skills=tuple(skill.slug for skill in sheet.skills),
        hands=tuple(item.slug for item in chosen),
        figure=sheet.figure,
    )
