"""The editor's one page, for a new scenario or for one of the ruleset's."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language, gettext

from arsenal.access import editable_ruleset, editor_of
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables, tables_at
from arsenal.revisions.single_rows import propose_row, proposed_row, with_row
from combat.log.hexes import read_hex_name
from rules.battle.opening import needs_markers
from rules.scenario_tables import Objective, Scenario
from rules.scenarios import KINDS, scorer_of
from rules.scenarios.wording import ending_in_words
from rules.shipped_scenarios import DEFAULT_SCENARIO
from rules.tables_format import InvalidTables, TableProblem, bounds
from rules.text import Text
from scenarios.editor.drafts import discard_draft, load_draft, save_draft
from scenarios.editor.forms import USUAL_PARTS, ScenarioForm, filled_in, with_new_objectives
from scenarios.editor.parts import AddObjective, Change, Parts, Setting
from scenarios.editor.warbands import warbands_on_offer
from scenarios.showing import fixed_sides, scenario_or_404
from web.forms import form_page, number_in
from web.htmx import go_to, render_page_or_partial
from web.refusals import Refused
from web.wording import local

BLANK = Scenario(slug="", name=Text("", ""), turns=5)
_UNNAMED = Text("…", "…")


@form_page
@login_required
def edit(request: HttpRequest, slug: str, scenario: str = "") -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    if "discard" in request.POST:
        discard_draft(request)
        return go_to(request, request.get_full_path())
    resumed = None if request.method == "POST" else load_draft(request)
    sent = request.POST if request.method == "POST" else resumed
    editor = Editor(request, ruleset, scenario, sent)
    if command := request.POST.get("do"):
        editor.carry_out(command)
    form = ScenarioForm(editor.data, editor.parts, editor.tables)
    edited = form.scenario(editor.original)
    is_saving = "preview" in request.POST
    problems = editor.problems_of(edited, needs_name=is_saving)
    proposal = None
    if is_saving and form.is_all_valid and not problems:
        try:
            proposal = propose_row(
                ruleset, edited, base=editor.base, author=editor.author, editor_url=request.path
            )
        except InvalidTables as invalid:  # on the older revision that he began with
            problems = list(invalid.problems)
    is_refused = bool(editor.refusal) or (is_saving and not proposal)
    if request.method == "POST" and not is_refused:
        save_draft(request, editor.data, proposal)
    if proposal:
        return go_to(request, proposal.get_absolute_url())
    context = editor.context(form, edited, problems)
    context |= {"is_resumed": resumed is not None}
    status = 422 if is_refused else 200
    return render_page_or_partial(request, "scenarios/edit.html", "form", context, status)


class Editor:
    """One request's view of the scenario that is being edited."""

    def __init__(
        self, request: HttpRequest, ruleset: Ruleset, slug: str, sent: QueryDict | None
    ) -> None:
        self.ruleset, self.author, self.refusal = ruleset, editor_of(request), ""
        self.tables, self.base = newest_tables(ruleset), ruleset.newest_revision_id
        self.original = scenario_or_404(self.tables, slug) if slug else BLANK
        self.language = "ru" if get_language().startswith("ru") else "en"
        if sent is None:
            sent, parts = filled_in(self._starting_point(request.GET), self.language)
        else:
            parts = Parts.unsigned(sent.get("parts", ""), ruleset.slug)
            self._keep_base(sent.get("base", ""))
        self._take(sent, parts)

    @property
    def chosen_fighter(self) -> int:
        """By his position: the one who is being placed, or else the first who has a place."""
        placed = [n for n, one in enumerate(self.parts.fighters) if one.hex]
        wanted = number_in(self.data.get("fighter", ""))
        return wanted if wanted in placed else next(iter(placed), 0)

    def carry_out(self, command: str) -> None:
        ticked = self.data.getlist("battlefields")
        named = self.tables.battlefields_by_slug.get(ticked[0]) if len(ticked) == 1 else None
        setting = Setting(
            self.tables,
            self.author,
            named.battlefield if named else None,
            self.chosen_fighter,
            read_hex_name(self.data.get("hex", "").strip()),
        )
        try:
            self._take(self.data, Change.parse(command).apply(self.parts, setting))
        except Refused as refusal:
            self.refusal = str(refusal)

    def problems_of(self, edited: Scenario, needs_name: bool) -> list[TableProblem]:
        if not (needs_name or edited.name.en):
            edited = replace(edited, name=_UNNAMED)
        try:
            with_row(self.tables, edited)
        except InvalidTables as invalid:
            return list(invalid.problems)
        return []

    def context(
        self, form: ScenarioForm, edited: Scenario, problems: list[TableProblem]
    ) -> dict[str, Any]:
        other = "en" if self.language == "ru" else "ru"
        for problem in problems:
            field = problem.field
            if field.startswith(("name_", "briefing_")) and not self.data.get(field):
                field = field.replace(other, self.language)  # It was filled in from that one.
            if field in form.fields and local(problem.reason) not in form.errors.get(field, ()):
                form.add_error(field, local(problem.reason))
        elsewhere: dict[str, list[Text]] = {}
        for problem in (one for one in problems if one.field not in form.fields):
            elsewhere.setdefault(problem.field, []).append(problem.reason)
        offered = self.tables.battlefields
        suited = [one for one in offered if one.slug in edited.battlefields]
        sides = fixed_sides(edited, self.tables)
        placed = (one for side in sides for one in side.placed)
        complaints = [
            f"{each[name].label}: {errors[0]}" if each[name].label else errors[0]
            for each in (form, *form.objectives)
            for name, errors in each.errors.items()
        ]
        complaints += [local(reason) for reasons in elsewhere.values() for reason in reasons]
        return {
            "ruleset": self.ruleset,
            "original": self.original,
            "scenario": edited,
            "form": form,
            "own_texts": [form[f"{key}_{self.language}"] for key in ("name", "briefing")],
            "other_texts": [form[f"{key}_{other}"] for key in ("name", "briefing")],
            "problems": elsewhere,
            "complaint": self.refusal or next(iter(complaints), ""),
            "kinds": _kinds() if len(edited.objectives) < bounds.OBJECTIVES else [],
            "ending": ending_in_words(edited, edited.turns),
            "needs_markers": needs_markers(edited),
            "battlefields": [one for one in offered if not one.retired or one in suited],
            "only_battlefield": suited[0] if len(suited) == 1 else None,
            "sides": sides,
            "chosen": next((one for one in placed if one.position == self.chosen_fighter), None),
            "copies": [one for one in self.tables.scenarios if not one.retired],
            "warbands": warbands_on_offer(self.author, self.tables),
            "may_retire": self.original.slug not in ("", DEFAULT_SCENARIO),
        }

    def _starting_point(self, query: QueryDict) -> Scenario:
        if "proposal" in query:
            proposed = proposed_row(self.ruleset, str(query["proposal"]))
            if isinstance(proposed, Scenario) and proposed.slug == self.original.slug:
                return proposed
        if "copy" in query and not self.original.slug:
            return _copy_of(scenario_or_404(self.tables, str(query["copy"])))
        return self.original

    def _keep_base(self, text: str) -> None:
        """If somebody has changed the scenario since he began, the preview merges the two."""
        try:
            base = get_object_or_404(self.ruleset.revisions.only("ruleset"), pk=UUID(text)).pk
        except ValueError:
            raise BadRequest from None
        began_with = tables_at(base).scenarios_by_slug.get(self.original.slug, self.original)
        if began_with != self.original:
            self.base, self.original = base, began_with

    def _take(self, data: QueryDict, parts: Parts) -> None:
        self.parts, self.data = parts, with_new_objectives(data, parts)
        self.data["parts"], self.data["base"] = parts.signed(self.ruleset.slug), str(self.base)
        self.data.pop("csrfmiddlewaretoken", None)


def _copy_of(scenario: Scenario) -> Scenario:
    """In the reader's language alone, so that the other does not go on telling the old story."""
    name = gettext("%(name)s (copy)") % {"name": local(scenario.name)[: bounds.NAME_LENGTH - 10]}
    briefing = local(scenario.briefing)
    return replace(
        scenario, name=Text(name, name), briefing=Text(briefing, briefing), retired=False
    )


def _kinds() -> list[tuple[AddObjective, Text, Text]]:
    """Each with its button, its name, and its rule as it would be added."""
    scorers = (scorer_of(Objective(kind, parts=USUAL_PARTS)) for kind in KINDS)
    return [(AddObjective(scorer.key), scorer.name, scorer.rule) for scorer in scorers]
