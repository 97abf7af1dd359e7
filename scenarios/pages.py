"""The pages that anyone may read: a ruleset's scenarios and battlefields, and one to print."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arsenal.access import readable_ruleset
from arsenal.revisions import newest_tables
from combat.screens.battlefield import plane
from combat.screens.battlefield.scenery import scenery
from rules.battle.opening import needs_markers
from rules.battlefield.terrain import OPEN, TERRAINS
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.scenarios.offers import own_battlefields
from rules.scenarios.wording import ending_in_words, objective_names, objectives_in_words
from rules.tables import Tables
from scenarios.plans import measured_plan, steps_between_zones
from scenarios.showing import fixed_sides, scenario_or_404
from warbands.printing.forms import TemplatesForm
from web.wording import local

MOST_SCORE_BOXES = 12
# The letters of text beyond which the printed page takes a smaller type.
CROWDED, PACKED = 2200, 4200


@require_safe
def scenario_list(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    tables = newest_tables(ruleset)
    in_use = (one for one in tables.scenarios if not one.retired)
    context = {
        "ruleset": ruleset,
        "may_edit": ruleset.may_be_edited_by(request.user),
        "scenarios": [(one, objective_names(one), _playable(one, tables)[0]) for one in in_use],
        "battlefields": [one for one in tables.battlefields if not one.retired],
        "retired_scenarios": [one for one in tables.scenarios if one.retired],
        "retired_battlefields": [one for one in tables.battlefields if one.retired],
    }
    return render(request, "scenarios/list.html", context)


@require_safe
def scenario_page(request: HttpRequest, slug: str, scenario: str) -> HttpResponse:
    context = _shown(request, slug, scenario)
    battlefield = context["named"].battlefield
    context |= {"scenery": scenery(battlefield), "view_box": plane.view_box(battlefield)}
    return render(request, "scenarios/scenario.html", context)


@require_safe
def print_page(request: HttpRequest, slug: str, scenario: str) -> HttpResponse:
    form = TemplatesForm(request.GET)
    context = sheet_context(_shown(request, slug, scenario), float(form.chosen["step"]) / 10)
    return render(request, "scenarios/print.html", context | {"form": form})


def sheet_context(context: dict[str, Any], step: float) -> dict[str, Any]:
    """A scenario's context, with what its printed sheet adds. A step is in centimetres."""
    shown, battlefield = context["scenario"], context["named"].battlefield
    texts = [local(shown.briefing), *(local(words) for _, words in context["objectives"])]
    texts += [f"{local(f.fixed.name)} {f.kit:60}" for s in context["sides"] for f in s.fighters]
    letters = sum(map(len, texts))
    return context | {
        "plan": measured_plan(battlefield),
        "centimetres": [round(step * battlefield.width), round(step * battlefield.height)],
        "gap": steps_between_zones(battlefield),
        "terrains": [one for one in TERRAINS if one in battlefield.by_terrain and one is not OPEN],
        "turns": range(1, min(shown.turns or MOST_SCORE_BOXES, MOST_SCORE_BOXES) + 1),
        "density": "packed" if letters > PACKED else "crowded" if letters > CROWDED else "",
    }


def _shown(request: HttpRequest, ruleset_slug: str, slug: str) -> dict[str, Any]:
    ruleset = readable_ruleset(ruleset_slug)
    tables = newest_tables(ruleset)
    scenario = scenario_or_404(tables, slug)
    context = scenario_context(scenario, tables, request.GET.get("battlefield"))
    return context | {"ruleset": ruleset, "may_edit": ruleset.may_be_edited_by(request.user)}


def scenario_context(scenario: Scenario, tables: Tables, wanted: object = None) -> dict[str, Any]:
    """On the battlefield with the wanted slug, or else the first that suits it."""
    suited = _playable(scenario, tables)
    return {
        "scenario": scenario,
        "objectives": [*zip(objective_names(scenario), objectives_in_words(scenario), strict=True)],
        "ending": ending_in_words(scenario, scenario.turns),
        "needs_markers": needs_markers(scenario),
        "sides": fixed_sides(scenario, tables),
        "suited": suited,
        "named": next((one for one in suited if one.slug == wanted), suited[0]),
    }


def _playable(scenario: Scenario, tables: Tables) -> list[NamedBattlefield]:
    """Never none: a scenario that is out of use may no longer fit its battlefields."""
    return own_battlefields(scenario, tables) or list(tables.battlefields)
