from types import SimpleNamespace

from accounts.models import User
from notices.models import Channel, Subscription
from tests.access.roles import ANYONE, SIGNED_IN
from tests.access.rule import get, post
from tests.notices.stand_ins import Browser

TOKEN = "m" * 22
# Nothing is sent in these tests. Its braces are doubled, since a rule's values are filled in.
SUBSCRIPTION = Browser(SimpleNamespace(url="https://127.0.0.1:1")).subscription()
PUSH = {"subscription": SUBSCRIPTION.replace("{", "{{").replace("}", "}}")}


def all_have_an_email(visit):
    User.objects.update(email="all@club.example")


def all_have_asked(visit):
    for user in User.objects.all():
        user.subscriptions.create(channel=Channel.MAIL, address="all@club.example")
    Subscription.objects.filter(user__username="stranger").update(token=TOKEN)


UNSUBSCRIBE = post(f"/notices/stop/{TOKEN}/", ANYONE, "Subscription", given=all_have_asked)
RULES = [
    get("/notices/", SIGNED_IN),
    post("/notices/push/", SIGNED_IN, "Subscription", PUSH),
    post("/notices/mail/", SIGNED_IN, "Subscription", given=all_have_an_email),
    post("/notices/off/", SIGNED_IN, "Subscription", {"channel": "mail"}, given=all_have_asked),
    get(f"/notices/confirm/{TOKEN}/", ANYONE, given=all_have_asked),
    post(f"/notices/confirm/{TOKEN}/", ANYONE, "Subscription", given=all_have_asked),
    get(f"/notices/stop/{TOKEN}/", ANYONE, given=all_have_asked),
    UNSUBSCRIBE,
]
