"""A battle, its two seats, and its log."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from arsenal.models import Revision
from arsenal.revisions import tables_at
from combat.fields import PackedStateField
from computer import Level
from rules.formats import Format
from rules.tables import Tables
from warbands.ready_made import local_name
from web.tokens import new_token

# The version of what a battle wraps around its rosters and the engine's documents. Those have their
# own, and are upgraded as they are read: see rules.battle.storage and warbands.document.
FORMAT = Format("a battle", 1)
SECOND = " II"  # tells the second of two warbands of one name
NOTE_LENGTH = 200


def demo_title(name: str, tables: Tables) -> str:
    english = name.removesuffix(SECOND)
    return local_name(english, tables) + name.removeprefix(english)


class Status(models.TextChoices):
    WAITING = "waiting"  # for the invited player
    PLAYING = "playing"
    OVER = "over"


class Pace(models.TextChoices):
    """At one sitting or a turn at a time, and how long an activation may take."""

    LIVE = "live", gettext_lazy("Live, no clock")
    MINUTES_3 = "3m", gettext_lazy("Live, 3 minutes an activation")
    MINUTES_5 = "5m", gettext_lazy("Live, 5 minutes an activation")
    MINUTES_10 = "10m", gettext_lazy("Live, 10 minutes an activation")
    MINUTES_20 = "20m", gettext_lazy("Live, 20 minutes an activation")
    SLOW = "slow", gettext_lazy("A turn at a time, no clock")
    DAYS_1 = "1d", gettext_lazy("A turn at a time, a day each")
    DAYS_3 = "3d", gettext_lazy("A turn at a time, 3 days each")
    DAYS_7 = "7d", gettext_lazy("A turn at a time, 7 days each")

    @property
    def is_slow(self) -> bool:
        return self is Pace.SLOW or self.endswith("d")

    @property
    def limit(self) -> timedelta | None:
        unit = {"m": timedelta(minutes=1), "d": timedelta(days=1)}.get(self[-1])
        return unit and int(self[:-1]) * unit


class Battle(models.Model):
    key = models.SlugField(unique=True, default=new_token, editable=False)
    # Opens the same pages as `key`, to anybody, read-only.
    watch_key = models.SlugField(unique=True, default=new_token, editable=False)
    format = models.PositiveSmallIntegerField(default=FORMAT.version, editable=False)
    revision = models.ForeignKey(Revision, models.RESTRICT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)

    turn_limit = models.PositiveSmallIntegerField(null=True, blank=True)
    scenario = models.JSONField()  # Its own copy.
    # Its own copy, as text. Empty at a real table.
    battlefield = models.TextField(blank=True)
    origin = models.JSONField(null=True, blank=True)  # of the battlefield: see combat.terms
    odds_hidden = models.BooleanField(default=False)
    pace = models.CharField(max_length=4, default=Pace.LIVE.value)
    # Two fighters and no turn order.
    is_quick = models.BooleanField(default=False)
    # On one device, the side whose player plays both. Empty on two devices.
    shared_by = models.PositiveSmallIntegerField(null=True, blank=True)

    # The fighters as they were copied at the start. Large and constant: see combat.lineup.
    lineup = models.JSONField(null=True, blank=True)
    # The game after the last finished action, and the action that waits for an answer.
    state = models.JSONField(null=True, blank=True)
    paused = models.JSONField(null=True, blank=True)
    # What one player has asked the other to agree to.
    consent_request = models.JSONField(null=True, blank=True)
    # Declared in the other side's activation, which they last: each a fighter and his enemy.
    lunges = models.JSONField(default=list, blank=True)

    # What was undone since the last action: for each, its step's number and whether it had ended.
    redoable = models.JSONField(default=list, blank=True)

    # Grows with every move. A page sends the number it saw, so that a stale tap changes nothing.
    step = models.PositiveIntegerField(default=0)
    notes_in_a_row = models.PositiveSmallIntegerField(default=0)  # The last steps, if notes.
    # A digest of the request that made this step, to tell a double tap from a stale one.
    last_request = models.CharField(max_length=32, blank=True)
    # Grows with everything that a page shows, moves or not.
    version = models.PositiveIntegerField(default=0)

    # When the computer should make its next move, if the battle waits for one: see opponent.turns.
    computer_due = models.DateTimeField(null=True, blank=True)
    computer_steps = models.PositiveIntegerField(default=0)  # since a person last moved
    delegated = models.BooleanField(default=False)  # It plays the rest of a person's activation.
    skips_pauses = models.BooleanField(default=False)  # It plays with no pauses.

    # The side whose time runs, and when it runs out: see combat.play.clock.
    on_clock = models.PositiveSmallIntegerField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    time_left = models.JSONField(default=dict, blank=True)  # Seconds, by side, while it stands.
    is_clock_started = models.BooleanField(default=False)
    # By side, the step of its player's last move. He may have missed whatever came after.
    last_moves = models.JSONField(default=dict, blank=True)

    # For one that a campaign has arranged: the page of its game, and whether the result is final.
    return_url = models.CharField(max_length=200, blank=True)
    is_sealed = models.BooleanField(default=False)
    # It counts in standings that other people share: see combat.play.permissions.
    is_ranked = models.BooleanField(default=False)

    # The slug of the lesson that it is. Whoever has won it has passed that lesson.
    lesson = models.CharField(max_length=40, blank=True)

    # For the replay of a trial: it shows this warband to anybody, so it ends with the warband.
    tested_warband = models.ForeignKey(
        "warbands.Warband", models.CASCADE, null=True, editable=False, related_name="+"
    )
    # For the replay of a scenario's trial, which must not keep its ruleset from being deleted.
    tested_ruleset = models.ForeignKey(
        "arsenal.Ruleset", models.CASCADE, null=True, editable=False, related_name="+"
    )

    # Copied out of `state`, for lists.
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    turn = models.PositiveIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True, blank=True)  # Empty in a draw.
    awaited = models.PositiveSmallIntegerField(null=True, blank=True)  # Whose move it is.

    class Meta:
        indexes = [
            models.Index(
                fields=["computer_due"],
                condition=models.Q(computer_due__isnull=False),
                name="moves_due_from_the_computer",
            )
        ]

    def __str__(self) -> str:
        return self.key

    def get_absolute_url(self) -> str:
        return reverse("combat:battle", args=[self.key])


class Seat(models.Model):
    """One side of a battle, and who plays it."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # The same player on another device, where he is somebody else to the site.
    stand_in = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # The link that takes this seat. It is replaced as soon as it is used.
    token = models.SlugField(unique=True, default=new_token, editable=False)
    # The invitation by which it was taken, which still leads the battle's players to it.
    used_invitation = models.SlugField(null=True, blank=True, unique=True, editable=False)
    warband = models.ForeignKey(
        "warbands.Warband",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="seats",
        db_index=False,
    )
    name = models.CharField(max_length=200, blank=True)
    is_demo = models.BooleanField(default=False)  # Then its name is in English.
    computer = models.CharField(max_length=10, blank=True)  # Its level, if it plays this side.
    real_dice = models.BooleanField(default=False)
    app_rolls_the_rest = models.BooleanField(default=False)  # Real dice only to hit and attack.
    decide_for_me = models.BooleanField(default=True)
    # Only its player may see them: see combat.play.standing_orders.
    standing_orders = models.JSONField(default=dict, blank=True)
    # Rule 7.1: the owner is offered the removal of exploded weapons only once.
    losses_settled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "side"], name="one_seat_per_side")]
        indexes = [models.Index(fields=["warband", "battle"], name="battles_of_a_warband")]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        if not self.is_demo:
            return self.name
        return demo_title(self.name, tables_at(self.battle.revision_id))

    @property
    def nickname(self) -> str:
        """Its player's, if he has given one."""
        return self.user.nickname if self.user else ""

    @property
    def level(self) -> Level | None:
        return Level(self.computer) if self.computer else None

    def is_held_by(self, user_id: int | None) -> bool:
        return user_id is not None and user_id in (self.user_id, self.stand_in_id)


class Challenge(models.Model):
    """An invitation that its host has listed for anybody."""

    battle = models.OneToOneField(Battle, models.CASCADE)
    # Not the seat's token, which would go on working for whoever had once seen the list.
    key = models.SlugField(unique=True, default=new_token, editable=False)
    expires_at = models.DateTimeField(db_index=True)
    is_removed = models.BooleanField(default=False)  # by an admin, so it cannot be listed again

    def __str__(self) -> str:
        return self.key


class StepKind(models.TextChoices):
    START = "start"
    ACTION = "action"
    UNDO = "undo"
    REDO = "redo"
    NOTE = "note"  # from one player to the other
    RESTART = "restart"  # A paused action's answers no longer fitted the rules.
    ONE_DEVICE = "one_device"
    TWO_DEVICES = "two_devices"
    REFUSAL = "refusal"  # of what the opponent had asked for
    LATE = "late"  # Its time ran out, and the computer played for it.


class Step(models.Model):
    """One entry of the log. It is never run again: its events and its state are the record."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=StepKind, default=StepKind.ACTION)
    side = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    action = models.JSONField(null=True, blank=True)
    answers = models.JSONField(default=list, blank=True)
    events = models.JSONField(default=list, blank=True)
    # The game after this entry, whatever its kind: undo restores the entry before.
    state = PackedStateField()
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["battle", "number"], name="one_step_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.kind}"
