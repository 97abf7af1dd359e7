"""Taking a place in a campaign: by invitation, as a computer, or entered by an organiser."""

from collections.abc import Sequence
from itertools import count, cycle

from django.utils.translation import get_language, gettext, gettext_lazy

from accounts.models import User
from campaigns.models import MOST_PLAYERS, Campaign, Player
from campaigns.rosters import disguised, joining, ready_made
from campaigns.services.aftermath import refit
from campaigns.services.chronicle import add_record
from campaigns.services.warbands import save_warband
from combat.starting import arranged
from rules.campaign.warband import Company
from warbands.roster import Roster
from web.figures import COLOURS, crest_of
from web.refusals import Refused
from web.search import search_key
from web.tokens import new_token


def why_closed(campaign: Campaign, newcomers: int = 1) -> str:
    if campaign.is_over:
        return gettext("The last round is played.")
    if campaign.players.count() + newcomers > MOST_PLAYERS:
        return gettext("A campaign takes at most %(most)d warbands.") % {"most": MOST_PLAYERS}
    return ""


def join(campaign: Campaign, user: User, roster: Roster | None) -> Player:
    """With no roster he plays in a league under his own name."""
    if roster is None and not user.nickname:
        raise Refused(gettext("With no warband, the standings need your name."))
    _require_no_place(campaign, user)
    return _enter(Player(campaign=campaign, user=user, name=user.nickname), roster)


def add_computer(campaign: Campaign, level: str) -> Player:
    rosters = _ready_made(campaign)
    roster = rosters[-1 - campaign.players.exclude(computer="").count() % len(rosters)]
    player = _enter(Player(campaign=campaign, computer=level), disguised(roster))
    if not campaign.is_league:
        refit(player)
    return player


def enter_by_name(campaign: Campaign, names: Sequence[str]) -> None:
    """A campaign cannot do without warbands, so there each gets a ready-made one."""
    if obstacle := why_closed(campaign, len(names)):
        raise Refused(obstacle)
    known = {search_key(name) for name in campaign.players.values_list("entered_as", flat=True)}
    rosters = cycle([None] if campaign.is_league else _ready_made(campaign))
    for name, roster in zip(names, rosters, strict=False):
        if search_key(name) in known:
            message = gettext("%(name)s would be entered twice. Add a surname, or delete the line.")
            raise Refused(message % {"name": name})
        known.add(search_key(name))
        player = Player(campaign=campaign, name=name, entered_as=name, is_unclaimed=True)
        player.place_key = new_token()
        _enter(player, roster and disguised(roster))


def claim_place(player: Player, user: User) -> None:
    if not player.is_unclaimed:
        raise Refused(gettext("This place is already taken. Ask the organiser for a new link."))
    _require_no_place(player.campaign, user)
    player.user, player.is_unclaimed, player.language = user, False, get_language()
    player.save()


def renew_place(player: Player) -> None:
    """The old link stops working, and whoever came by it loses the place."""
    if player.open_games.exclude(battle=None).exists():
        message = gettext("%(warband)s: a battle’s result is not confirmed yet.")
        raise Refused(message % {"warband": player})
    if player.user_id:
        words = gettext_lazy("%(warband)s: an organiser has taken the place back.")
        add_record(player.campaign, words, player)
    player.user, player.is_unclaimed, player.place_key = None, True, new_token()
    player.save()


def may_bring_warband(player: Player) -> bool:
    """If he has none, or instead of the one that he was entered with, until that has played."""
    if player.campaign.is_over or (player.has_warband and not player.place_key):
        return False
    if not player.has_warband:
        return not player.is_in_battle
    return not player.games.exclude(revision=None, is_settled=False).exists()


def bring_warband(player: Player, roster: Roster) -> None:
    if not may_bring_warband(player):
        raise Refused(gettext("This warband has played, so it cannot be replaced."))
    player.records.exclude(stored_entries=None).delete()  # The old one's ledger.
    _equip(player, roster)


def _require_no_place(campaign: Campaign, user: User) -> None:
    if campaign.players.filter(user=user).exists():
        raise Refused(gettext("You already have a warband in this campaign."))


def _ready_made(campaign: Campaign) -> list[Roster]:
    if not (rosters := list(ready_made(campaign).values())):
        raise Refused(gettext("No ready-made warband fits these tables and this budget."))
    return rosters


def _enter(player: Player, roster: Roster | None) -> Player:
    campaign, player.language = player.campaign, get_language()
    if obstacle := why_closed(campaign):
        raise Refused(obstacle)
    was_shared = campaign.is_shared
    _equip(player, roster)
    if not was_shared and campaign.is_shared:
        if campaign.games.filter(one__computer="", other__isnull=False).exclude(revision=None):
            words = gettext_lazy("The founder’s games so far were practice, played alone.")
            add_record(campaign, words)
        practice = campaign.games.filter(is_settled=False, battle__is_ranked=False)
        for battle_id in practice.values_list("battle", flat=True):
            arranged.rank(battle_id)
    return player


def _equip(player: Player, roster: Roster | None) -> None:
    """Two who bring the same ready-made warband must be told apart."""
    campaign = player.campaign
    others = list(
        campaign.players.exclude(pk=player.pk).only("campaign", "name", "emblem", "colour")
    )
    wanted, crest = (roster.name, roster.crest) if roster else (player.name, crest_of(player.name))
    names = (f"{wanted} {n}" if n > 1 else wanted for n in count(1))
    player.name = next(name for name in names if all(name != one.name for one in others))
    player.has_warband, (player.emblem, player.colour) = roster is not None, crest
    if player.computer or any(one.crest == crest for one in others):
        player.colour = min(COLOURS, key=[one.colour for one in others].count)
    if roster:
        update = joining(campaign, roster)
        save_warband(player, update.warband)
        add_record(campaign, gettext_lazy("A new warband: %(warband)s."), player, update.entries)
    else:
        save_warband(player, Company())
        add_record(campaign, gettext_lazy("A new player: %(warband)s."), player)
