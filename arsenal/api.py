"""Read-only routes for rulesets. House rules are found by the slug in their link, never listed."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from arsenal.models import DEFAULT_SLUG, Revision, Ruleset
from arsenal.revisions import tables_at
from rules.tables_format import SECTIONS, write_tables

router = Router(tags=["rulesets"])


class RulesetSummary(Schema):
    slug: str
    name: str
    revision: int = Field(description="Counts the ruleset's changes, from 1.")
    published_at: datetime


class RulesetWithTables(RulesetSummary):
    tables: dict[str, Any] = Field(description="As in a JSON export, with its `format_version`.")


class RulesetScenarios(RulesetSummary):
    scenarios: list[dict[str, Any]] = Field(description="As in a JSON export.")
    battlefields: list[dict[str, Any]] = Field(description="As in a JSON export.")


@router.get("/rulesets", response=list[RulesetSummary])
def list_rulesets(request: HttpRequest) -> list[dict[str, Any]]:
    """The site's own ruleset. House rules are not listed."""
    return [_summary(_revision(DEFAULT_SLUG))]


@router.get("/rulesets/{slug:slug}", response=RulesetWithTables)
def read_ruleset(request: HttpRequest, slug: str, revision: int | None = None) -> dict[str, Any]:
    """A ruleset's tables: the newest, or those of an earlier `revision`."""
    found = _revision(slug, revision)
    return _summary(found) | {"tables": write_tables(tables_at(found.pk))}


@router.get("/rulesets/{slug:slug}/scenarios", response=RulesetScenarios)
def read_scenarios(request: HttpRequest, slug: str, revision: int | None = None) -> dict[str, Any]:
    """Its scenarios and battlefields, which its tables leave out while they are as shipped."""
    found = _revision(slug, revision)
    tables, keys = tables_at(found.pk), ("scenarios", "battlefields")
    return _summary(found) | {key: SECTIONS[key].write(getattr(tables, key)) for key in keys}


def _revision(slug: str, number: int | None = None) -> Revision:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    which = {"pk": ruleset.newest_revision_id} if number is None else {"number": number}
    return get_object_or_404(ruleset.revisions.defer("document"), **which)


def _summary(revision: Revision) -> dict[str, Any]:
    return {
        "slug": revision.ruleset.slug,
        "name": str(revision.ruleset),
        "revision": revision.number,
        "published_at": revision.created_at,
    }
