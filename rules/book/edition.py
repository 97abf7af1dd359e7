"""The book as one ruleset has it: worded by its options, with what its editor has written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from rules.book import CHAPTERS, RULES
from rules.book.figures import figures
from rules.book.primer import PRIMER, Lesson
from rules.book.reference import REFERENCE, ReferenceLine
from rules.book.structure import Chapter, Origin, Paragraph, Rule, Sentence
from rules.effects import Named
from rules.options import OPTIONS, STANDARD, Options
from rules.own_text import ChapterPlace, OwnChapter, Rewording
from rules.tables import Tables
from rules.text import Text, join

CITATION = re.compile(r"§(\d+\.\d+)")


@dataclass(frozen=True)
class EditedRule:
    played: Rule  # as the app plays it
    title: Text
    own_words: Text | None  # Markdown, perhaps in one language only
    is_confirmed: bool
    changed_since: list[Text]  # the labels of the options that have changed under the editor's work

    @property
    def origins(self) -> list[Origin]:
        return [Origin.OWN] if self.own_words else self.played.origins


@dataclass(frozen=True)
class Edition:
    tables: Tables

    @cached_property
    def rewordings(self) -> dict[str, Rewording]:
        """Those in use, by the rule's number."""
        rows = {row.slug: row for row in self.tables.rewordings if not row.retired}
        return {rule.id: rows[rule.slug] for rule in RULES.values() if rule.slug in rows}

    @cached_property
    def rules(self) -> dict[str, EditedRule]:
        return {rule.id: self._edited(rule) for rule in RULES.values()}

    @property
    def chapters(self) -> list[tuple[Chapter, list[EditedRule]]]:
        return [(one, [self.rules[rule.id] for rule in one.rules]) for one in CHAPTERS]

    @property
    def outdated(self) -> list[EditedRule]:
        return [rule for rule in self.rules.values() if rule.changed_since]

    @cached_property
    def confirmed(self) -> set[str]:
        return {number for number in self.rewordings if self.rules[number].is_confirmed}

    @property
    def has_own_words(self) -> bool:
        return any(row.has_text for row in self.rewordings.values())

    @cached_property
    def origins(self) -> list[Origin]:
        """Those that a legend must explain."""
        found = {o for rule in self.rules.values() for o in (*rule.origins, *rule.played.origins)}
        return [o for o in Origin if o in found or (o is Origin.OWN and self.own_chapters)]

    @cached_property
    def own_chapters(self) -> list[OwnChapter]:
        in_use = (one for one in self.tables.club_rules if not one.retired)
        return sorted(in_use, key=lambda one: one.order)

    @property
    def title_page(self) -> OwnChapter | None:
        return next((one for one in self.own_chapters if one.place is ChapterPlace.TITLE), None)

    @property
    def opening_chapters(self) -> list[OwnChapter]:
        """A second title page is one of them, so that its text is shown somewhere."""
        early = (one for one in self.own_chapters if one.place is not ChapterPlace.AFTER)
        return [one for one in early if one is not self.title_page]

    @property
    def closing_chapters(self) -> list[OwnChapter]:
        return [one for one in self.own_chapters if one.place is ChapterPlace.AFTER]

    @property
    def primer(self) -> list[Lesson]:
        return [one._replace(sentences=tuple(self._summary(one.sentences))) for one in PRIMER]

    @cached_property
    def reference(self) -> list[tuple[Text, list[tuple[EditedRule, Sentence]]]]:
        return [
            (title, [(self.rules[one.rule], said) for one in lines if (said := self._line(one))])
            for title, lines in REFERENCE.items()
        ]

    def written_for(self, rule: Rule) -> tuple[str, ...]:
        """The options that make this rule differ from the standard, as "test_target=8"."""
        options = self.tables.options

        def words(under: Options) -> list[Text]:
            return [one.text for one in self._worded(tuple(rule.sentences), under)]

        return tuple(
            f"{key}={str(value.slug if isinstance(value, Named) else value).lower()}"
            for key, value in options.changed.items()
            if words(replace(options, **{key: OPTIONS[key].standard})) != words(options)
        )

    def _edited(self, rule: Rule) -> EditedRule:
        row = self.rewordings.get(rule.id)
        if row is None:
            return EditedRule(self._played(rule, False), rule.title, None, False, [])
        differing = {*row.written_for} ^ {*self.written_for(rule)}
        keys = {setting.partition("=")[0] for setting in differing}
        changed = [option.label for key, option in OPTIONS.items() if key in keys]
        is_confirmed = row.confirmed and not changed  # He confirmed other words.
        return EditedRule(
            self._played(rule, is_confirmed),
            _title(rule, row.name),
            row.text if row.has_text else None,
            is_confirmed,
            changed if row.confirmed or row.has_text else [],
        )

    def _played(self, rule: Rule, is_confirmed: bool) -> Rule:
        def marked(paragraph: Paragraph) -> Paragraph:
            return self._marked(paragraph, is_confirmed)

        return replace(
            rule,
            paragraphs=tuple(filter(None, map(marked, rule.paragraphs))),
            outcomes=tuple(replace(one, sentences=marked(one.sentences)) for one in rule.outcomes),
        )

    def _summary(self, paragraph: Paragraph) -> Iterator[Sentence]:
        """A sentence is confirmed with the rules that it cites."""
        for sentence in paragraph:
            cited = [self.rules[one].is_confirmed for one in CITATION.findall(sentence.text.en)]
            yield from self._marked((sentence,), bool(cited) and all(cited))

    def _line(self, line: ReferenceLine) -> Sentence | None:
        """As one sentence, which is the ruleset's own if any part of it is."""
        if not (parts := self._marked(line.sentences, self.rules[line.rule].is_confirmed)):
            return None
        origin = max((one.origin for one in parts), key=list(Origin).index)
        return Sentence(join((one.text for one in parts), " "), origin)

    def _marked(self, paragraph: Paragraph, is_confirmed: bool) -> Paragraph:
        standard = self._worded(paragraph, STANDARD)

        def origin(sentence: Sentence) -> Origin:
            if sentence.origin is Origin.RULING and is_confirmed:
                return Origin.CONFIRMED
            return sentence.origin if sentence in standard else Origin.OWN

        worded = self._worded(paragraph, self.tables.options)
        return tuple(replace(one, origin=origin(one)) for one in worded)

    def _worded(self, paragraph: Paragraph, options: Options) -> Paragraph:
        filling = figures(options, self.tables.limits, self.tables.campaign)
        held = (one for one in paragraph if one.holds_under(options))
        return tuple(Sentence(_filled(one.text, filling), one.origin) for one in held)


def _filled(text: Text, filling: dict[str, object]) -> Text:
    return text.format(**filling) if "{" in text.en else text


def _title(rule: Rule, name: Text) -> Text:
    """A rewording that keeps our title is named by the rule's number."""
    en, ru = ("" if one == f"§{rule.id}" else one for one in (name.en, name.ru))
    return Text(en or rule.title.en, ru or rule.title.ru)


@lru_cache(maxsize=32)
def edition_of(tables: Tables) -> Edition:
    return Edition(tables)
