"""Asking for notices."""

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language, gettext

from accounts.models import User
from notices import push
from notices.models import Channel, Notice, Subscription
from notices.outbox import Message, kind, queue
from web.refusals import Refused

MOST_BROWSERS = 10


@transaction.atomic
def add_browser(user: User, subscription: str, origin: str) -> None:
    """It takes the browser over from whoever used it before. Raises Refused."""
    try:
        address, keys = push.read_subscription(subscription)
    except ValueError:
        raise Refused(gettext("This site cannot send notices to this browser.")) from None
    fields = {"user": user, "keys": keys, "is_confirmed": True, "created_at": timezone.now()}
    fields |= {"language": get_language(), "origin": origin}
    browser = Subscription.objects.filter(channel=Channel.PUSH, address=address)
    browser.exclude(user=user).delete()  # With what waited for him.
    Subscription.objects.update_or_create(fields, channel=Channel.PUSH, address=address)
    newest = user.subscriptions.filter(channel=Channel.PUSH).order_by("-created_at")
    for old in newest[MOST_BROWSERS:]:
        old.delete()


@transaction.atomic
def add_mailbox(user: User, origin: str) -> None:
    """The account's own, which gets nothing else until it is confirmed. Raises Refused."""
    if not (settings.EMAIL_HOST and user.email):
        raise Refused(gettext("There is no email to send notices to."))
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Two taps make one mailbox.
    user.subscriptions.filter(channel=Channel.MAIL).exclude(address=user.email).delete()
    mailbox, _ = user.subscriptions.update_or_create(
        defaults={"language": get_language(), "origin": origin},
        channel=Channel.MAIL,
        address=user.email,
    )
    queue(confirm_address, [mailbox], mailbox.pk)


@kind
def confirm_address(notice: Notice) -> Message | None:
    mailbox = notice.subscription
    if mailbox.is_confirmed:
        return None
    body = gettext("%(name)s has asked for notices of games at this address. If that is you:")
    return Message(
        gettext("Osechka: confirm your email"),
        body % {"name": mailbox.user.username},
        reverse("notices:confirm", args=[mailbox.token]),
    )
