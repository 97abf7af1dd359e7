from django.db import models
from django.utils import timezone

from arsenal.models import Revision


class Status(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Failure(models.TextChoices):
    TOO_MANY_ITEMS = "too_many_items"
    UNMEASURABLE = "unmeasurable"
    TOO_SLOW = "too_slow"
    BROKEN = "broken"


class LabRun(models.Model):
    """The price lab's work on one revision: its place in the queue, and then what it found."""

    revision = models.OneToOneField(Revision, models.CASCADE, related_name="lab_run")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    failure = models.CharField(max_length=20, choices=Failure, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)
    # A process owns the run while it renews `seen_at`, and until another raises `attempt`.
    attempt = models.PositiveSmallIntegerField(default=0)
    seen_at = models.DateTimeField(null=True)
    percent_done = models.PositiveSmallIntegerField(default=0)
    format_version = models.PositiveSmallIntegerField()
    findings = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["status"],
                condition=models.Q(status="running"),
                name="one_lab_run_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"{self.revision}: {self.status}"
