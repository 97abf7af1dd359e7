"""Web Push. The library encrypts and signs. The request is ours: a timeout, and no redirect."""

import re
import time
from contextlib import closing
from datetime import timedelta
from email.utils import parseaddr
from functools import cache, lru_cache
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)
from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode
from pydantic import AnyHttpUrl
from webpush import WebPush
from webpush.types import WebPushSubscription

from notices.models import Notice
from notices.outbox import Message, Undelivered, Unsubscribed
from web.forms import number_in

TIMEOUT_SECONDS = 5
LIFETIME = timedelta(days=7)  # at the push service, while the phone is off
HOUR = 60 * 60
AUTH_BYTES = 16


def is_known_service(address: str) -> bool:
    return bool(re.fullmatch(rf"https://({settings.PUSH_HOSTS})/[!-~]{{1,2000}}", address))


def read_subscription(text: str) -> tuple[str, dict[str, str]]:
    """The address and keys in a browser's JSON. Raises ValueError."""
    parsed = WebPushSubscription.model_validate_json(text)
    address, keys = str(parsed.endpoint), parsed.keys.model_dump()
    is_base64 = all(re.fullmatch(r"[A-Za-z0-9_-]+=?=?", key) for key in keys.values())
    point, auth = urlsafe_base64_decode(keys["p256dh"]), urlsafe_base64_decode(keys["auth"])
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    if not (is_base64 and len(auth) == AUTH_BYTES and is_known_service(address)):
        raise ValueError("Not a subscription at a known push service")
    return address, keys


def public_key() -> str:
    vapid = _signer().vapid
    return vapid.get_application_server_key(vapid.public_key)


def send(notice: Notice, message: Message) -> None:
    """Raises Undelivered or Unsubscribed."""
    to = notice.subscription
    if not is_known_service(to.address):
        raise Unsubscribed
    url, contact = urlsplit(to.address), _contact(to.site)
    # A newer notice of the same page replaces an older, at the service and on the screen.
    topic = salted_hmac("push topic", message.path).hexdigest()[:32]
    content = {"title": message.title, "body": message.body, "path": message.path, "tag": topic}
    browser = WebPushSubscription.model_validate({"endpoint": to.address, "keys": to.keys})
    body = _signer().get(content | {"lang": to.language}, browser, contact).encrypted
    lifetime = message.expires - timezone.now() if message.expires else LIFETIME
    headers = {
        "Authorization": _authorization(url.netloc, contact, int(time.time() // HOUR)),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(1, int(lifetime.total_seconds()))),
        "Topic": topic,
        "Urgency": "high",  # Or a sleeping phone would hold it back.
    }
    try:
        with closing(HTTPSConnection(url.netloc, timeout=TIMEOUT_SECONDS)) as service:
            service.request("POST", to.address.removeprefix(f"https://{url.netloc}"), body, headers)
            response = service.getresponse()
    except (OSError, HTTPException) as error:
        raise Undelivered(f"{url.netloc}: {error!r}") from error
    if response.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise Unsubscribed
    if response.status >= HTTPStatus.MULTIPLE_CHOICES:
        wait = timedelta(seconds=number_in(response.getheader("Retry-After", "")))
        raise Undelivered(f"{url.netloc}: {response.status}", wait)


@cache
def _signer() -> WebPush:
    """Subscriptions are tied to this key. Made from the secret key, it is in every backup."""
    digest = salted_hmac("vapid", "", algorithm="sha256").digest()
    key = ec.derive_private_key(int.from_bytes(digest[1:]) + 1, ec.SECP256R1())  # Below its order.
    return WebPush(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
    )


@lru_cache(maxsize=32)
def _authorization(host: str, contact: str, hour: int) -> str:
    """Apple wants one token to be used for an hour."""
    service = AnyHttpUrl(f"https://{host}")
    return _signer().vapid.get_authorization_header(service, contact, 12 * HOUR)


def _contact(site: str) -> str:
    """Apple refuses one at localhost, which is the default of a site with no public address."""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    return re.sub("@localhost$", f"@{urlsplit(site).hostname}", sender)
