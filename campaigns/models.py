"""A campaign, its players and games, what each must still roll, and its chronicle."""

from datetime import datetime
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts.models import NICKNAME_LENGTH
from arsenal.models import Revision
from arsenal.revisions import tables_at
from combat.models import Battle, Pace, Status
from rules.campaign import limits, storage
from rules.campaign.entries import Entry, What
from rules.campaign.reporting import Scorecard
from rules.campaign.warband import Company, LineUp
from rules.scenario_tables import Scenario
from rules.tables import Tables
from rules.tables_format.bounds import SLUG_LENGTH
from rules.text import Text
from web.figures import Crest
from web.tokens import new_token

MOST_PLAYERS = 64
MOST_CO_ORGANISERS = 20
MOST_ROUNDS = 30
MOST_ANNOUNCEMENTS = 50
NAME_LENGTH = 80
DEADLIEST = 5  # fighters on the campaign's page
NOTABLE = (What.DIED, What.INJURED, What.ADVANCED)


class System(models.TextChoices):
    SWISS = "swiss", gettext_lazy("Swiss")
    ROUND_ROBIN = "round_robin", gettext_lazy("Round robin")
    CHALLENGES = "challenges", gettext_lazy("Free challenges")


class Campaign(models.Model):
    key = models.SlugField(unique=True, default=new_token, editable=False)
    # Opens the same pages as `key`, to anybody, read-only.
    watch_key = models.SlugField(unique=True, default=new_token, editable=False)
    invitation = models.SlugField(
        unique=True, null=True, blank=True, default=new_token, editable=False
    )
    # New with every change. Random, so that what is cached by it stays right across a restore.
    stamp = models.SlugField(default=new_token, editable=False, db_index=False)
    founder = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="campaigns"
    )
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    is_league = models.BooleanField(default=False)
    system = models.CharField(max_length=12, choices=System, default=System.SWISS)
    budget = models.PositiveIntegerField()
    rounds = models.PositiveSmallIntegerField()
    pace = models.CharField(max_length=4, default=Pace.LIVE.value)  # of the battles that start
    missions = models.JSONField()  # The slugs of its scenarios: one a round, in turn.
    battlefields = models.JSONField(default=list)  # The slugs of those that its organiser picked.
    # Both are rows of this revision, of any ruleset, so that a new scenario changes no price.
    scenario_revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    tie_breaks = models.JSONField(default=list)  # 11.8, in their order.
    deadlines = models.JSONField(default=dict)  # By round, in ISO 8601. The timer sets one too.
    timer_minutes = models.PositiveSmallIntegerField(default=90)  # What it was last started at.

    round = models.PositiveSmallIntegerField(default=0)  # 0 while the players gather.
    is_over = models.BooleanField(default=False)
    schedule = models.JSONField(null=True)  # A round robin's.
    draft = models.JSONField(null=True)  # The next round's pairings, which only organisers see.

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaigns:campaign", args=[self.key])

    @property
    def tables(self) -> Tables:
        return tables_at(self.revision_id)

    @property
    def chronicle(self) -> models.QuerySet["Record"]:
        return (
            self.records.filter(is_routine=False).select_related("player").defer("player__document")
        )

    @property
    def is_shared(self) -> bool:
        """Anybody but its founder has a warband in it, so its battles are ranked."""
        return self.players.filter(computer="").exclude(user=self.founder_id).exists()

    @property
    def deadline(self) -> datetime | None:
        """Of this round. Nothing happens by itself when it passes."""
        stored = None if self.is_over else self.deadlines.get(str(self.round))
        return datetime.fromisoformat(stored) if stored else None

    @property
    def coming_deadlines(self) -> list[tuple[int, datetime]]:
        """This round's, and those of the rounds to come."""
        rounds = range(self.round, 0 if self.is_over else self.rounds + 1)
        stored = ((number, self.deadlines.get(str(number))) for number in rounds)
        return [(number, datetime.fromisoformat(moment)) for number, moment in stored if moment]

    @property
    def takes_challenges(self) -> bool:
        return self.system == System.CHALLENGES and self.round > 0 and not self.is_over


class Announcement(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="announcements")
    created_at = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text


class CoOrganiser(models.Model):
    """He need not play. A guest who signs in may bring a second row to his account."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="co_organisers")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        """A sign-in name shows only if an organiser typed it, and a player is named by a tap."""
        is_playing = self.campaign.players.filter(user=self.user_id).exists()
        return self.user.public_name if is_playing else self.user.nickname or self.user.display_name


class Player(models.Model):
    """A warband's place in a campaign. It outlives its user, so the standings stay whole."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players")
    # Not unique: a guest who signs in may bring a second warband to his account.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="campaign_players"
    )
    computer = models.CharField(max_length=10, blank=True)  # Its level, if it plays this warband.
    name = models.CharField(max_length=200)
    emblem = models.CharField(max_length=60)
    colour = models.CharField(max_length=20)
    language = models.CharField(max_length=10, default="en")  # of the names of its recruits
    has_left = models.BooleanField(default=False)
    awards = models.JSONField(default=list)  # Bonuses and penalties: each its points and reason.

    # Of one whom an organiser entered. Organisers act for him until he takes his place by its link.
    entered_as = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    place_key = models.SlugField(unique=True, null=True, blank=True, editable=False)
    is_unclaimed = models.BooleanField(default=False)

    has_warband = models.BooleanField(default=True)  # In a league it may be on paper alone.

    document = models.JSONField()
    # Grows with each change of the warband. A page sends the number that it saw.
    version = models.PositiveIntegerField(default=0)
    # Copied out of `document`, for the campaign's page.
    ratings = models.JSONField(default=dict)  # After each round's game and the trade that followed.
    killers = models.JSONField(default=list)
    # Set only while it is ready to fight: no rolls owed, nothing to mend, and somebody fit.
    to_spend = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaigns:player", args=[self.campaign.key, self.pk])

    @cached_property
    def warband(self) -> Company:
        return storage.read_warband(self.document, self.campaign.tables)

    @cached_property
    def crest(self) -> Crest:
        return Crest(self.emblem, self.colour)

    @cached_property
    def nickname(self) -> str | None:
        """A query for many players annotates it."""
        return self.user.nickname if self.user else None

    @property
    def person(self) -> str:
        """The name of whoever plays it, if he or an organiser has given one."""
        return "" if self.is_deserted else self.nickname or self.entered_as

    @property
    def byline(self) -> str:
        """What stands under its name. With no warband, that is the person's already."""
        return "" if self.person == self.name else self.person

    @property
    def bonus(self) -> int:
        return sum(points for points, _ in self.awards)

    @property
    def plays_on_paper(self) -> bool:
        return self.is_unclaimed or not self.has_warband

    @property
    def is_deserted(self) -> bool:
        """Its player has deleted his account."""
        return not (self.user_id or self.computer or self.is_unclaimed)

    @property
    def is_active(self) -> bool:
        return not self.has_left and not self.is_deserted

    @property
    def absence(self) -> str:
        """Why it is no longer paired."""
        if self.is_deserted:
            return gettext("The account is deleted")
        return gettext("Left the campaign") if self.has_left else ""

    @property
    def last_round(self) -> int:
        """That of its last game, or the one in which it joined."""
        return max(map(int, self.ratings)) if self.ratings else self.campaign.round

    @property
    def rating(self) -> int:
        return int(self.ratings[str(self.last_round)])

    @property
    def games(self) -> models.QuerySet["Game"]:
        return self.campaign.games.filter(models.Q(one=self) | models.Q(other=self))

    @property
    def open_games(self) -> models.QuerySet["Game"]:
        return self.games.filter(is_settled=False)

    @property
    def is_in_battle(self) -> bool:
        if hasattr(self, "was_in_battle"):  # A trade annotates it, under the campaign's lock.
            return bool(self.was_in_battle)
        return games_under_way(self.pk).exists()

    @property
    def aftermath_due(self) -> "Aftermath | None":
        """11.9: what another round gives him during a battle waits until he has rolled for that."""
        owed = self.aftermaths.filter(record=None).order_by("pk")
        due = min(owed, key=lambda one: (not one.answers, not one.report), default=None)
        return None if due and not due.answers and self.is_in_battle else due


class Game(models.Model):
    """A pairing, and then its result. `one` is side 0. With no `other` it is a bye."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField(null=True)  # Only a game between two people has one.
    # Its terms, as they were when it was paired.
    scenario_revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    mission = models.CharField(max_length=SLUG_LENGTH)
    battlefield = models.CharField(max_length=SLUG_LENGTH, blank=True)
    attacker = models.PositiveSmallIntegerField(null=True)  # A side, if the scenario has roles.
    one = models.ForeignKey(Player, models.CASCADE, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    # 11.2: fixed when the battle starts, or when its result is first entered.
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    stored_line_ups = models.JSONField(default=list)
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, related_name="+")

    stored_scorecard = models.JSONField(null=True)
    is_typed = models.BooleanField(default=False)  # It is a form's, not the battle's.
    is_typed_unseen = models.BooleanField(default=False)  # The opponent had gone by then.
    confirmed_by = models.JSONField(default=list)  # The sides that agree to it.
    replaced_scorecard = models.JSONField(null=True)  # What the other side had entered before.

    is_settled = models.BooleanField(default=False)
    winner = models.PositiveSmallIntegerField(null=True)  # A side.
    is_forfeit = models.BooleanField(default=False)
    taken_out = models.JSONField(default=list)
    victory_points = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return " — ".join(player.name for player in self.players)

    def get_absolute_url(self) -> str:
        return reverse("campaigns:game", args=[self.campaign.key, self.pk])

    @property
    def players(self) -> list[Player]:
        return [self.one, self.other] if self.other else [self.one]

    @property
    def crests(self) -> list[Crest]:
        return [self.one.crest, *(one.crest.facing(self.one.crest) for one in self.players[1:])]

    @property
    def is_on_paper(self) -> bool:
        return any(player.plays_on_paper for player in self.players)

    @property
    def has_begun(self) -> bool:
        return self.revision_id is not None

    @property
    def scorecard(self) -> Scorecard | None:
        """A forfeit has none, but still stores one in case it is taken back."""
        return (
            storage.FORMAT.decode(Scorecard, self.stored_scorecard)
            if self.stored_scorecard and not self.is_forfeit
            else None
        )

    @property
    def is_void_if_forfeited(self) -> bool:
        """11.3: a free challenge, before turn 1."""
        return self.campaign.system == System.CHALLENGES and not (self.battle and self.battle.turn)

    @property
    def is_battle_over(self) -> bool:
        return self.battle is not None and self.battle.status == Status.OVER

    @property
    def is_overruled(self) -> bool:
        """A form's scorecard waits to be confirmed, though the battle has a result of its own."""
        return self.is_typed and not self.is_settled and self.is_battle_over

    @property
    def unfit_computers(self) -> list[int]:
        """The sides of computer warbands that cannot take the field."""
        return [
            side
            for side, player in enumerate([] if self.has_begun else self.players)
            if player.computer and limits.why_not_fight(player.warband, self.campaign.tables)
        ]

    @property
    def scenario(self) -> Scenario:
        return tables_at(self.scenario_revision_id).scenario(self.mission)

    @property
    def line_ups(self) -> list[LineUp]:
        """Until they are fixed, those who would take the field now."""
        if self.revision_id is None:
            return [player.warband.line_up for player in self.players]
        tables = tables_at(self.revision_id)
        return [storage.read_line_up(stored, tables) for stored in self.stored_line_ups]


def games_under_way(player_id: int) -> models.QuerySet[Game]:
    """His games whose battle has begun, or whose result is entered, and that are not settled."""
    his = Game.objects.filter(models.Q(one=player_id) | models.Q(other=player_id))
    return his.filter(is_settled=False).exclude(revision=None)


class Record(models.Model):
    """A paragraph of the chronicle. It is written in both languages, with the names of its time."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="records")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="records")
    # The game whose result it gives or corrects.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="records")
    round = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    en = models.TextField()
    ru = models.TextField()
    reason = models.TextField(blank=True)  # An organiser's, for a correction.
    stored_entries = models.JSONField(null=True)
    is_routine = models.BooleanField(default=False)  # Then it is only in the fighters' stories.
    is_corrected = models.BooleanField(default=False)  # A later record replaces it.

    class Meta:
        ordering = ["-round", "-pk"]

    def __str__(self) -> str:
        return self.en

    @property
    def words(self) -> Text:
        return Text(self.en, self.ru)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return storage.read_entries(self.stored_entries) if self.stored_entries else ()

    @property
    def highlights(self) -> list[Entry]:
        """All of a correction, and otherwise the gravest first."""
        if self.reason or any(one.what is What.MONEY_CORRECTED for one in self.entries):
            return list(self.entries)
        return [entry for what in NOTABLE for entry in self.entries if entry.what is what]


class Occasion(models.TextChoices):
    BATTLE = "battle"
    BYE = "bye"
    FORFEIT = "forfeit"
    ADVANCES = "advances"  # that a correction has made due


class Aftermath(models.Model):
    """11.3: what one warband must roll. Its answers only grow, so no die is rolled twice."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="aftermaths")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    round = models.PositiveSmallIntegerField()  # The next may begin before he rolls.
    occasion = models.CharField(max_length=10, choices=Occasion)
    report = models.JSONField(null=True)
    answers = models.JSONField(null=True)
    record = models.ForeignKey(Record, models.CASCADE, null=True, related_name="+")  # once done

    def __str__(self) -> str:
        return self.occasion
