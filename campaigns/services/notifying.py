"""The notices of a campaign: when each is queued, and whether it still holds."""

from django.utils import timezone
from django.utils.translation import gettext, pgettext

from campaigns.models import Campaign, Game, Player
from combat.play.notifying import WARNING_SHARE, battle_over, warning
from notices.models import Notice, Subscription
from notices.outbox import Message, kind, queue, subscriptions_of, withdraw


def after_pairing(campaign: Campaign) -> None:
    queue(new_round, _subscriptions(campaign), campaign.pk, campaign.round)
    after_deadline_set(campaign)


def after_deadline_set(campaign: Campaign) -> None:
    if campaign.deadline:
        wait = (campaign.deadline - timezone.now()) * (1 - WARNING_SHARE)
        queue(round_running_out, _subscriptions(campaign), campaign.pk, campaign.round, wait)


def after_confirmation(game: Game) -> None:
    to = subscriptions_of(player.user_id for player in game.players)
    if game.battle_id:
        withdraw(battle_over, to, game.battle_id)
    awaited = _yet_to_confirm(game)
    queue(confirm_result, [one for one in to if one.user_id in awaited], game.pk)


@kind
def confirm_result(notice: Notice) -> Message | None:
    game = Game.objects.filter(pk=notice.about, is_settled=False).first()
    if not (game and game.scorecard and notice.subscription.user_id in _yet_to_confirm(game)):
        return None
    if not (game.is_typed or game.is_battle_over):  # Its last move was taken back.
        return None
    body = f"{game.campaign}. {game}"
    return Message(pgettext("notice", "Confirm the result"), body, game.get_absolute_url())


@kind
def new_round(notice: Notice) -> Message | None:
    if not (player := _reader_in_round(notice)):
        return None
    campaign, title = player.campaign, gettext("Round %(round)d begins") % {"round": notice.mark}
    game = player.games.filter(round=notice.mark).exclude(other=None).first()
    if not game:
        return Message(title, campaign.name, campaign.get_absolute_url())
    if _has_acted(game, game.players.index(player)):
        return None
    table = gettext("Table %(table)s") % {"table": game.table} if game.table else ""
    body = ". ".join(filter(None, [campaign.name, str(game), table]))
    return Message(title, body, game.get_absolute_url())


@kind
def round_running_out(notice: Notice) -> Message | None:
    player = _reader_in_round(notice)
    if not player or not (deadline := player.campaign.deadline) or deadline < timezone.now():
        return None
    for game in player.open_games:
        if player.user_id in _yet_to_confirm(game):
            return warning(f"{player.campaign}. {game}", game.get_absolute_url(), deadline)
    return None


def _subscriptions(campaign: Campaign) -> list[Subscription]:
    return subscriptions_of(campaign.players.values_list("user", flat=True))


def _reader_in_round(notice: Notice) -> Player | None:
    """None once the round is past, or he has left."""
    running = Campaign.objects.filter(pk=notice.about, round=notice.mark, is_over=False)
    user = notice.subscription.user_id
    return Player.objects.filter(campaign__in=running, user=user, has_left=False).first()


def _yet_to_confirm(game: Game) -> set[int | None]:
    players = enumerate(game.players)
    return {one.user_id for side, one in players if side not in game.confirmed_by and one.is_active}


def _has_acted(game: Game, side: int) -> bool:
    has_moved = (
        game.battle and game.battle.last_moves.get(str(side), 0) > 1
    )  # Step 1 is the opening.
    return bool(game.is_settled or side in game.confirmed_by or has_moved)
