"""What else is in flight while the faults strike: clocks, mail notices and a shared price run."""

from collections import Counter
from contextlib import contextmanager

from aiosmtpd.controller import Controller

from benchmarks.prices import IS_OVER, START
from tests.notices.stand_ins import Mailbox
from tests.server import free_port

GAMES = 600
SUBSCRIBE = """
from accounts.models import User
from notices.models import Subscription
for user in User.objects.filter(seats__battle__pace="20m"):
    user.email = f"player{user.pk}@club.example"
    user.save()
    Subscription.objects.create(
        user=user, channel="mail", address=user.email, is_confirmed=True, language="en", origin="x"
    )
"""
TURNS_TO_TELL = "FROM notices_notice WHERE kind = 'your_turn'"


@contextmanager
def mail_server():
    controller = Controller(Mailbox(), "127.0.0.1", free_port(), server_hostname="stand-in")
    controller.start()
    try:
        yield controller
    finally:
        controller.stop()


class BesidePlay:
    def __init__(self, site, query, mailbox):
        self.query, self.mailbox = query, mailbox
        site.python(SUBSCRIBE + START.format(games=GAMES))

    def hurry(self):
        """A live game's notice would wait two minutes for its player to come back by himself."""
        self.query(
            "UPDATE notices_notice SET due = now() WHERE due > now() + interval '1 minute'"
            f" AND id IN (SELECT id {TURNS_TO_TELL})"
        )

    def is_running(self):
        return not self.query(IS_OVER)[0][0]

    def is_finished(self):
        self.hurry()
        return not (self.is_running() or self.query(f"SELECT id {TURNS_TO_TELL}"))

    def problems(self):
        [[played]] = self.query("SELECT played FROM prices_pricerun")
        [[stopped]] = self.query(
            "SELECT count(*) FROM combat_battle"
            " WHERE pace = '20m' AND status = 'playing' AND turn > 0 AND deadline IS NULL"
        )
        unsent = self.query(f"SELECT attempts, due - now() {TURNS_TO_TELL}")
        slices = self.query("SELECT status, attempt FROM prices_slice WHERE status <> 'done'")
        ids = Counter(letter["Message-ID"] for letter in self.mailbox.letters)
        print(f"{len(ids)} notices came, and {ids.total() - len(ids)} of them a second time.")
        found = {
            f"the price run played {played} games of {GAMES}": played != GAMES,
            f"{stopped} clocks have stopped": stopped,
            f"notices are unsent, with their attempts and waits: {unsent}": unsent,
            f"slices are left, by status and attempt: {slices}": slices,
            "no notice came": not ids,
        }
        return [words for words, is_so in found.items() if is_so]
