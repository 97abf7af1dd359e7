"""A campaign's warband on cards and on the odds page, and the rosters that may join it."""

from dataclasses import replace
from functools import lru_cache
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext

from arsenal.models import Ruleset
from campaigns.models import Campaign, Player
from computer.outfitting import is_gunman
from odds.page.address import USUAL_DISTANCE, Address, fields_of
from rules.campaign import limits
from rules.campaign.updates import Update
from rules.campaign.warband import Company, Veteran
from rules.odds import Kind
from rules.warband import Force, Warrior
from warbands.names import suggest_name, suggest_warband_name
from warbands.ready_made import starts_on
from warbands.roster import Roster
from warbands.samples import samples_on
from web.figures import crest_of
from web.refusals import Refused, refusing_the_forbidden
from web.wording import local


def roster_of(player: Player, force: Force[Veteran] | None = None) -> Roster:
    """His warband or a part of it, for cards and battles. It has no budget to break (11.7)."""
    force = force or player.warband
    return Roster(
        player.name,
        player.campaign.tables,
        fighters=tuple(replace(one, name=local(one.label)) for one in force.fighters),
        stash=force.stash,
        faction=player.warband.faction,
        own_budget=force.total,
        crest=player.crest,
    )


def name_for_recruit(warband: Company) -> str:
    """Not that of a living fighter, nor of one who died lately."""
    return suggest_name([one.name for one in (*warband.fighters, *warband.fallen[-100:])])


def for_paper(player: Player) -> Roster:
    """With a note on the card of whoever must stay off the table."""
    fighters, note = player.warband.fighters, gettext("Laid up")
    noted = tuple(replace(one, notes=note) if one.is_laid_up else one for one in fighters)
    return roster_of(player, replace(player.warband, fighters=noted))


def odds_link(player: Player, veteran: Veteran) -> str:
    """The odds page with him on it, advances and injuries included."""
    sheet, ruleset = veteran.sheet, _ruleset_of(player.campaign.revision_id)
    kind = Kind.SHOT if is_gunman(sheet) else Kind.DUEL
    settings = {"kind": kind, "ruleset": ruleset, "distance": USUAL_DISTANCE}
    return reverse("odds:page") + Address(settings, (fields_of(sheet, local(veteran.label)),)).query


@lru_cache(maxsize=256)
def _ruleset_of(revision: UUID) -> str:
    return Ruleset.objects.values_list("slug", flat=True).get(revisions=revision)


def joining(campaign: Campaign, roster: Roster) -> Update:
    """11.1: the campaign's own copy. Raises Refused."""
    fighters = [(fighter.name, fighter.sheet) for fighter in roster.fighters]
    if any(sheet.traits for _, sheet in fighters):
        raise Refused(gettext("A warband joins with no advances and no injuries."))
    with refusing_the_forbidden():
        return limits.join(fighters, campaign.tables, campaign.budget, roster.stash, roster.faction)


def why_not_join(campaign: Campaign, roster: Roster) -> str:
    try:
        joining(campaign, roster)
    except Refused as refusal:
        return str(refusal)
    return ""


def ready_made(campaign: Campaign) -> dict[str, Roster]:
    """By their slugs: those that can be made to fit the budget."""
    samples = samples_on(campaign.tables, campaign.budget)
    starts = [*starts_on(campaign.tables).items(), *samples.items()]
    trimmed = {one.slug: _within(campaign.budget, roster) for one, roster in starts}
    return {slug: roster for slug, roster in trimmed.items() if roster.is_legal}


def disguised(roster: Roster) -> Roster:
    """With new names and a new emblem, since a person may bring the same ready-made warband."""
    fighters: list[Warrior] = []
    for fighter in roster.fighters:
        fighters.append(replace(fighter, name=suggest_name([one.name for one in fighters])))
    name = suggest_warband_name()
    return replace(roster, name=name, fighters=tuple(fighters), crest=crest_of(name))


def _within(budget: int, roster: Roster) -> Roster:
    """The first fighter leads it, and stays. Of the others the dearest go first."""
    roster = replace(roster, own_budget=budget)
    while roster.left < 0 and len(roster.fighters) > 1:
        dearest = max(roster.fighters[1:], key=lambda one: one.price)
        roster = roster.without(dearest)
    return roster
