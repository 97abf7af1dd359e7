from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """An idempotency key, and its request's response once it has one. See `web.idempotency`."""

    key = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)
    status = models.PositiveSmallIntegerField(null=True)
    headers = models.JSONField(default=dict)
    cookies = models.JSONField(default=list)
    body = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return self.key
