"""A campaign by its read-only link. The personal-data download has the same form."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel, Field

from campaigns.board import Board
from campaigns.models import Campaign
from campaigns.pages.chart import ratings_by_round
from rules.campaign.ranking import TieBreak
from web.wording import local

router = Router(tags=["campaigns"])
MOST_RECORDS = 500


class CampaignStanding(BaseModel):
    warband: str = Field(description="Unique in the campaign.")
    player: str | None = Field(description="The person's name, if he or an organiser gave one.")
    place: int
    points: int = Field(description="With the bonus.")
    bonus: int = Field(description="From the organisers; below zero, a penalty.")
    victory_points: int
    merits: list[float] = Field(description="Its figure by each of the campaign's `tie_breaks`.")
    wins: int = Field(description="With the byes.")
    draws: int
    losses: int
    byes: int
    taken_out: int = Field(description="The price of the enemies taken out.")
    taken_out_per_game: float = Field(description="In an average game that was fought.")
    has_left: bool
    is_account_deleted: bool
    ratings: dict[int, int] = Field(description="By round; 0 is before the first.")


class CampaignGame(BaseModel):
    round: int
    table: int | None
    mission: str
    warbands: list[str] = Field(description="One alone has a bye.")
    is_settled: bool
    is_forfeit: bool
    winner: str | None
    victory_points: list[int] = Field(description="Of each warband, if they were recorded.")


class CampaignKiller(BaseModel):
    name: str
    warband: str
    kills: int


class CampaignRecord(BaseModel):
    round: int
    text: str = Field(description="In the language of the Accept-Language header.")
    details: list[str]
    reason: str = Field(description="An organiser's, for a correction.")
    is_corrected: bool = Field(description="A later record replaces it.")


class SharedCampaign(BaseModel):
    name: str
    description: str
    announcements: list[str] = Field(description="Newest first.")
    deadlines: dict[int, datetime] = Field(description="By round.")
    tie_breaks: list[TieBreak]
    is_league: bool
    round: int
    rounds: int
    is_over: bool
    standings: list[CampaignStanding]
    games: list[CampaignGame]
    deadliest: list[CampaignKiller]
    chronicle: list[CampaignRecord] = Field(description=f"The latest {MOST_RECORDS}, newest first.")


class NoSuchCampaign(BaseModel):
    detail: str


def describe(campaign: Campaign) -> SharedCampaign:
    board = Board(campaign)
    return SharedCampaign(
        name=campaign.name,
        description=campaign.description,
        announcements=[one.text for one in campaign.announcements.all()],
        deadlines=campaign.deadlines,
        tie_breaks=campaign.tie_breaks,
        is_league=campaign.is_league,
        round=campaign.round,
        rounds=campaign.rounds,
        is_over=campaign.is_over,
        standings=[
            CampaignStanding(
                **dict[str, Any](asdict(standing), player=player.person or None),
                bonus=player.bonus,
                warband=player.name,
                has_left=player.has_left,
                is_account_deleted=player.is_deserted,
                ratings=ratings_by_round(player, campaign.round),
            )
            for player, standing in board.rows
        ],
        games=[
            CampaignGame(
                round=game.round,
                table=game.table,
                victory_points=game.victory_points,
                mission=game.mission,
                warbands=[player.name for player in game.players],
                is_settled=game.is_settled,
                is_forfeit=game.is_forfeit,
                winner=None if game.winner is None else game.players[game.winner].name,
            )
            for game in board.games
        ],
        deadliest=[
            CampaignKiller(name=local(one.name), warband=one.player.name, kills=one.kills)
            for one in board.deadliest
        ],
        chronicle=[
            CampaignRecord(
                round=record.round,
                text=local(record.words),
                details=[local(entry.words) for entry in record.highlights],
                reason=record.reason,
                is_corrected=record.is_corrected,
            )
            for record in campaign.chronicle[:MOST_RECORDS]
        ],
    )


@router.get(
    "/campaigns/{slug:token}",
    response={200: SharedCampaign, 404: NoSuchCampaign},
    url_name="campaign",
)
def shared_campaign(request: HttpRequest, response: HttpResponse, token: str) -> SharedCampaign:
    """A campaign by the last part of its read-only link."""
    if not (campaign := Campaign.objects.filter(watch_key=token).first()):
        raise HttpError(404, "No campaign is shared by this token.")
    add_never_cache_headers(response)
    return describe(campaign)
