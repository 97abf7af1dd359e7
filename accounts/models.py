from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.db import models


class User(AbstractUser):
    """A player. A guest is a user with a made-up name and no password."""

    is_guest = models.BooleanField(default=False)


Visitor = User | AnonymousUser
