"""The forms for a ruleset's own text. Each turns into changes to rows, and those into a preview."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext_lazy

from accounts.models import User
from arsenal.models import Proposal, Ruleset, Source
from arsenal.revisions import grid_at, newest_tables, tables_at
from arsenal.revisions.proposals import edits_of, propose_edits
from arsenal.values.grid import Grid, Row, RowKey, edits_between, grid_of, with_edits
from arsenal.values.problems import checked
from arsenal.values.slugs import UNNAMED
from arsenal.values.wording import WORDS
from rules.book import RULES, Rule
from rules.book.edition import Edition, edition_of
from rules.tables import Tables
from rules.tables_format import SECTIONS, bounds
from rules.text import Text

NEW_CHAPTER = RowKey("club_rules", f"{UNNAMED}chapter")
_LANGUAGES = ("en", "ru")


def proposed_grid(ruleset: Ruleset, proposal_id: str) -> Grid:
    """The newest tables, with the proposal that he has come back from, if it still waits."""
    grid = grid_at(ruleset.newest_revision_id)
    try:
        proposal = ruleset.proposals.get(pk=proposal_id, source=Source.BOOK, applied_as=None)
    except (Proposal.DoesNotExist, ValidationError):
        return grid
    return with_edits(grid, edits_of(proposal))


class BookForm(forms.Form):
    """`base` is the revision that the editor saw, so that the preview finds any clash."""

    base = forms.UUIDField(widget=forms.HiddenInput)

    def __init__(self, ruleset: Ruleset, data: Any, initial: Row) -> None:
        super().__init__(data, initial=initial | {"base": ruleset.head_id}, label_suffix="")
        self.ruleset = ruleset

    def clean_base(self) -> UUID:
        base: UUID = self.cleaned_data["base"]
        is_known = self.ruleset.revisions.filter(pk=base).exists()
        return base if is_known else self.ruleset.newest_revision_id

    def changes(self, edition: Edition) -> Grid:
        """Only the fields that change."""
        raise NotImplementedError

    def propose(self, author: User, editor_url: str) -> Proposal | None:
        """None if the form has errors."""
        if not self.is_valid():
            return None
        tables = tables_at(self.cleaned_data["base"])
        old, changes = grid_of(tables), self.changes(edition_of(tables))
        new = old | {key: old.get(key, _blank(key)) | row for key, row in changes.items()}
        for cell, reasons in checked(old, new, is_typed=False)[1].items():
            self._refuse(cell.field, reasons[0])
        if self.errors:
            return None
        return propose_edits(
            self.ruleset,
            edits_between(old, new),
            author=author,
            source=Source.BOOK,
            edited_row=("", "", editor_url),
        )

    def _refuse(self, field: str, reason: str) -> None:
        if field[:-3] in ("name", "text") and not self.data.get(field):
            field = f"{field[:-3]}_{get_language()[:2]}"  # The other language's fields are folded.
        if reason not in self.errors.get(field, ()):
            self.add_error(field if field in self.fields else None, reason)


def _blank(key: RowKey) -> Row:
    section = SECTIONS[key.section]
    return {"slug": key.slug} | section.blank_row(section.parts[0])


def _rewording(rule: Rule, edition: Edition, **fields: Any) -> Grid:
    """A row that says nothing is retired, which keeps its last words for the history."""
    key, number = RowKey("rewordings", rule.slug), f"§{rule.id}"
    if not any(fields.values()):
        return {key: {"retired": True}} if rule.id in edition.rewordings else {}
    names = {f"name_{code}": fields.get(f"name_{code}") or number for code in _LANGUAGES}
    settled = {"written_for": list(edition.written_for(rule)), "retired": False}
    return {key: {"text_en": "", "text_ru": ""} | fields | names | settled}


def _titles(row: Row, rule: Rule) -> dict[str, str]:
    names = {f"name_{code}": row.get(f"name_{code}", "") for code in _LANGUAGES}
    return {field: "" if name == f"§{rule.id}" else name for field, name in names.items()}


class ConfirmForm(BookForm):
    """A tick for each rule that has rulings, and no words of the editor's."""

    confirmed = forms.MultipleChoiceField(choices=[(one, one) for one in RULES], required=False)

    @staticmethod
    def ticks_in(grid: Grid, edition: Edition) -> list[str]:
        """Those of a proposal, made on this edition."""
        rows = ((rule, grid.get(RowKey("rewordings", rule.slug))) for rule in RULES.values())
        return [
            rule.id
            for rule, row in rows
            if row and row["confirmed"] and not row["retired"]
            if tuple(row["written_for"]) == edition.written_for(rule)
        ]

    def changes(self, edition: Edition) -> Grid:
        changes: Grid = {}
        grid = grid_of(edition.tables)
        for number, edited in edition.rules.items():
            is_ticked, rule = number in self.cleaned_data["confirmed"], RULES[number]
            if not edited.own_words and is_ticked != edited.is_confirmed:
                row = grid[RowKey("rewordings", rule.slug)] if number in edition.rewordings else {}
                changes |= _rewording(rule, edition, confirmed=is_ticked, **_titles(row, rule))
        return changes


class _Markdown(forms.CharField):
    """With no `maxlength`, at which a browser would cut a pasted text in silence."""

    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.Textarea({"rows": 12}))

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TextForm(BookForm):
    name_en = forms.CharField(label=gettext_lazy("Title in English"), required=False)
    text_en = _Markdown(gettext_lazy("Text in English"))
    name_ru = forms.CharField(label=gettext_lazy("Title in Russian"), required=False)
    text_ru = _Markdown(gettext_lazy("Text in Russian"))

    @property
    def by_language(self) -> list[list[forms.BoundField]]:
        """The reader's first."""
        codes = sorted(_LANGUAGES, key=lambda code: not get_language().startswith(code))
        return [[self[f"name_{code}"], self[f"text_{code}"]] for code in codes]

    @property
    def has_second_language(self) -> bool:
        name, text = self.by_language[1]
        return bool(text.value() or text.errors or name.errors)

    @property
    def typed(self) -> Row:
        return {field: value for field, value in self.cleaned_data.items() if field != "base"}


class RuleForm(TextForm):
    confirmed = forms.BooleanField(
        label=gettext_lazy("The full book says what our rulings say"), required=False
    )

    def __init__(self, ruleset: Ruleset, data: Any, grid: Grid, rule: Rule) -> None:
        row = grid.get(RowKey("rewordings", rule.slug), {})
        super().__init__(ruleset, data, {} if row.get("retired") else row | _titles(row, rule))
        self.rule = rule
        for code in _LANGUAGES:
            title = rule.title.say(code, newest_tables(ruleset).names)
            self.fields[f"name_{code}"].widget.attrs["placeholder"] = title

    def changes(self, edition: Edition) -> Grid:
        return _rewording(self.rule, edition, **self.typed)


class ChapterForm(TextForm):
    place = forms.ChoiceField(
        label=gettext_lazy("Place in the book"),
        choices=[*WORDS["place"].items()],
        widget=forms.RadioSelect,
        help_text=gettext_lazy("The title of a title page is the title of the whole book."),
    )
    order = forms.IntegerField(
        label=gettext_lazy("Order"),
        min_value=bounds.CHAPTER_ORDER[0],
        max_value=bounds.CHAPTER_ORDER[1],
        help_text=gettext_lazy("Among the chapters in one place, a lower number comes first."),
    )
    retired = forms.BooleanField(label=gettext_lazy("Leave it out of the book"), required=False)

    def __init__(self, ruleset: Ruleset, data: Any, grid: Grid, key: RowKey, place: str) -> None:
        row = grid.get(key, _blank(key) | {"place": place})
        if row["name_en"] == row["name_ru"]:  # One name serves both, and goes on doing so.
            row = row | {"name_en" if get_language().startswith("ru") else "name_ru": ""}
        super().__init__(ruleset, data, row)
        self.key = key

    def changes(self, edition: Edition) -> Grid:
        name = Text.either(self.typed["name_en"], self.typed["name_ru"])
        return {self.key: self.typed | {"name_en": name.en, "name_ru": name.ru}}


def book_changes(before: Tables, after: Tables | None) -> dict[str, Any]:
    """For a preview: the text that changes as readers will see it, and what an option outdates."""
    if after is None or not (after.rewordings or after.club_rules):
        return {}
    old, new = edition_of(before), edition_of(after)
    reworded = [n for n, row in new.rewordings.items() if row != old.rewordings.get(n)]
    return {
        "rules": [new.rules[number] for number in reworded if new.rules[number].own_words],
        "chapters": [one for one in new.own_chapters if one not in old.own_chapters],
        "outdated": [one for one in new.outdated if one not in old.outdated],
    }
