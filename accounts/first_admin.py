"""The one-time link that creates a site's first admin, in place of a default password."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import AdminInvitation, User


def has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()


def invitation_token() -> str | None:
    """The token for the link, the same for every process, or None if the site has an admin."""
    if has_admin():
        AdminInvitation.objects.all().delete()
        return None
    return AdminInvitation.objects.get_or_create(pk=1)[0].token


def open_invitation(token: str) -> QuerySet[AdminInvitation]:
    invitations = AdminInvitation.objects
    return invitations.none() if has_admin() else invitations.filter(token=token)


@transaction.atomic
def accept_invitation(token: str, user: User) -> None:
    """Save `user` as the admin. Of two who use the link at once, one gets DoesNotExist."""
    open_invitation(token).select_for_update().get().delete()
    user.is_staff = user.is_superuser = True
    user.save()
