"""Shared warbands, read-only."""

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel, Field

from warbands.exchange.schema import WarbandFile, describe
from warbands.models import Warband

router = Router(tags=["warbands"])


class WarbandProblem(BaseModel):
    fighter: int | None = Field(description="An index into `fighters`; null for the whole warband.")
    text: str = Field(description="In the language of the Accept-Language header.")


class SharedWarband(WarbandFile):
    """A warband's file, which can be imported as it is, and what is illegal about the warband."""

    problems: list[WarbandProblem]


class NoSuchWarband(BaseModel):
    detail: str


@router.get(
    "/warbands/{slug:token}", response={200: SharedWarband, 404: NoSuchWarband}, url_name="warband"
)
def shared_warband(request: HttpRequest, response: HttpResponse, token: str) -> SharedWarband:
    """A warband by the last part of its shared link. A private or revoked one is not found."""
    warband = Warband.objects.open_to(AnonymousUser(), token)
    if warband is None:
        raise HttpError(404, "No warband is shared by this token.")
    add_never_cache_headers(response)  # A revoked link must stop working at once.
    roster = warband.roster
    problems = [
        WarbandProblem(
            fighter=roster.fighters.index(problem.fighter) if problem.fighter else None,
            text=problem.text,
        )
        for problem in roster.problems
    ]
    return SharedWarband(**dict(describe(warband)), problems=problems)
