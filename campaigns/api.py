"""A campaign by its read-only link. The personal-data download has the same form."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel, Field

from campaigns.board import Board
from campaigns.models import Campaign
from campaigns.pages.chart import ratings_by_round
from web.wording import local

router = Router(tags=["campaigns"])
MOST_RECORDS = 500


class CampaignStanding(BaseModel):
    warband: str = Field(description="Unique in the campaign.")
    place: int
    points: int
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
    mission: str
    warbands: list[str] = Field(description="One alone has a bye.")
    is_settled: bool
    is_forfeit: bool
    winner: str | None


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
        is_league=campaign.is_league,
        round=campaign.round,
        rounds=campaign.rounds,
        is_over=campaign.is_over,
        standings=[
            CampaignStanding(
                **asdict(standing),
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
