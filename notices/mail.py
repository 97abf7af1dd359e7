"""A notice as a mail."""

from urllib.parse import urlsplit

from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils.crypto import salted_hmac

from notices.models import Notice
from notices.outbox import Message, Undelivered


def send(notice: Notice, message: Message) -> None:
    """Raises Undelivered."""
    to = notice.subscription
    # The same on each attempt, so that a mailbox can tell a repeat.
    identity = salted_hmac("mail", f"{to.token} {notice.pk}").hexdigest()
    headers = {
        "Message-ID": f"<{identity}@{urlsplit(to.site).hostname}>",
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{to.stop_link}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    subject = f"{message.title}: {message.body}" if to.is_confirmed else message.title
    body = render_to_string("notices/letter.txt", {"message": message, "to": to})
    try:
        EmailMessage(" ".join(subject.split()), body, to=[to.address], headers=headers).send()
    except OSError as error:  # smtplib's are among them, and quote the address.
        raise Undelivered(f"mail: {type(error).__name__}") from error
