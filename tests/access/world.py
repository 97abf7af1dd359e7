"""One club, with something behind every route."""

from dataclasses import replace

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.auth.models import Group
from django.contrib.auth.tokens import default_token_generator
from django.contrib.contenttypes.models import ContentType
from django.test.client import ClientHandler
from django.utils.http import urlsafe_base64_encode

from accounts.models import AdminInvitation, User
from arsenal.editor.actions import apply_request
from arsenal.editor.drafts import editing_draft
from arsenal.models import ROW_MODELS
from arsenal.revisions import default_ruleset, example_tables, newest_tables, publish
from arsenal.revisions.house_rules import copy_ruleset
from arsenal.revisions.proposals import propose
from combat.starting import setup
from osechka.setup import load_first_content
from rules.tables import Characteristic
from rules.text import Text
from tests.access.roles import (
    ADMIN,
    ANONYMOUS,
    COEDITOR,
    OPPONENT,
    OWNER,
    SPECTATOR,
    STAFF,
    STRANGER,
)
from tests.access.table import PARTS
from tests.combat.helpers import BLUE, REAL_DICE, RED, Player
from tests.conftest import PASSWORD, client_of
from tests.editor.helpers import change, changed
from tests.warbands.helpers import roster_of
from warbands import edits, history
from warbands.exchange.to_file import as_json
from warbands.services import create_warband, delete_warband, share
from web.stream import STREAMS_PATH, stream_url

# Every name, note and comment here begins so, to break any page, pattern or sheet that trusts it.
MARKUP = "=1+1\"'><script>{0}%s😀</script>"
NOTES = f"{MARKUP} He runs from dogs."
ON_SALE = ("sword", "axe", "musket", "light-armour")  # Few, for the price lab to be quick.


class World:
    def __init__(self):
        load_first_content()
        self.users = make_users()
        self.sessions = {role: session_of(user) for role, user in self.users.items()}
        self.owner, self.opponent = self.users[OWNER], self.users[OPPONENT]
        self.values = {"password": PASSWORD, "standard_head": default_ruleset().head_id}
        self.handler = ClientHandler(enforce_csrf_checks=True)  # Shared, to load middleware once.
        self.spectators_keys = {}
        self.secrets = {}
        self.forms = {}  # The admin's, by address, each read once.
        self._add_house_rules()
        self._add_warbands()
        self._add_battles()
        for part in PARTS:
            if hasattr(part, "furnish"):
                part.furnish(self)
        self._add_admin_rows()
        self._add_accounts()  # Last, because every sign-in spends a reset link.

    def values_for(self, role):
        """What fills the braces in a rule."""
        values = self.values | (self.spectators_keys if role == SPECTATOR else {})
        return values | (self.forgeries if role in (STRANGER, ANONYMOUS) else {})

    def keep(self, name, value, *knowers):
        """A secret, and all who may ever be shown it."""
        self.values[name] = value
        self.secrets[name] = (value, knowers)

    def _add_accounts(self):
        self.owner.refresh_from_db()
        uid = urlsafe_base64_encode(str(self.owner.pk).encode())
        self.values |= {"uid": uid, "coeditor": self.users[COEDITOR].pk}
        self.keep("reset_token", default_token_generator.make_token(self.owner))
        self.keep("admin_token", AdminInvitation.objects.create().token)
        self.keep("email", self.owner.email, OWNER, ADMIN)
        self.keep("password_hash", self.owner.password)

    def _add_house_rules(self):
        club, unused = (self._ruleset(name) for name in ("Club", "Unused"))
        club.editors.add(self.users[COEDITOR])
        self.old_band = self._warband(self.owner, club, RED, "Old")
        change(club, {"items.axe.price": 99}, author=self.owner, comment=MARKUP)
        dearer = changed(newest_tables(club), {"items.sword.price": 77})
        proposal = propose(club, dearer, base=club.head_id, author=self.owner, comment=MARKUP)
        for editor in (self.owner, self.users[COEDITOR], self.users[ADMIN]):
            with editing_draft(club, editor, club.head_id) as sheet:
                apply_request(sheet, {"items.axe.damage": MARKUP})
        self.club, self.cellar = club, self._ruleset("Cellar")
        self.values |= {"club": club.slug, "head": club.head_id, "proposal": proposal.pk}
        self.keep("unused", unused.slug, OWNER, ADMIN)
        self.keep("cellar", self.cellar.slug, OWNER, OPPONENT, ADMIN)

    def _ruleset(self, name):
        ruleset = copy_ruleset(default_ruleset(), self.owner, f"{MARKUP} {name}")
        tables = newest_tables(ruleset)
        items = tuple(replace(item, retired=item.slug not in ON_SALE) for item in tables.items)
        rows = ("items.sword", "items.musket", "items.light-armour", "profiles.marksman")
        words = {
            f"{row}.{field}": f"{MARKUP} {row[-4:]}"
            for row in rows
            for field in ("name_en", "name_ru", "note")
        }
        nerve = Characteristic(slug="nerve", name=Text(MARKUP, MARKUP))
        about = example_tables().club_rules[:1]
        tables = replace(tables, items=items, characteristics=(nerve,), club_rules=about)
        tables = changed(tables, words | {"items.sword.price": 60})
        publish(ruleset, tables, base=ruleset.head_id, author=self.owner)
        return ruleset

    def _warband(self, user, ruleset, loadouts, name, notes=MARKUP):
        roster = roster_of(newest_tables(ruleset), *loadouts, name=f"{MARKUP} {name}")
        fighters = tuple(replace(f, name=f"{MARKUP} {f.id}", notes=notes) for f in roster.fighters)
        return create_warband(user, ruleset, replace(roster, fighters=fighters, notes=notes))

    def _add_warbands(self):
        shared, deleted = (self._warband(self.owner, self.club, RED, n) for n in ("Shared", "Gone"))
        history.change(edits.Buy(1, "sword").apply, pk=shared.pk)
        share(shared)
        shared.refresh_from_db()
        delete_warband(deleted)
        self.values |= {"file": as_json(shared), "warband_id": shared.pk}
        self.values |= {"version": str(shared.version)}
        self.keep("warband", shared.key, OWNER)
        self.keep("share_token", shared.share_token, OWNER, SPECTATOR)
        self.keep("private", self.old_band.key, OWNER)
        self.keep("deleted", deleted.key, OWNER)
        self.spectators_keys["warband"] = shared.share_token

    def _add_battles(self):
        self.red = self._warband(self.owner, self.cellar, RED, "Red", NOTES)
        self.blue = self._warband(self.opponent, self.cellar, BLUE, "Blue", f"{MARKUP} She naps.")
        self.keep("red", self.red.key, OWNER)
        self.keep("blue", self.blue.key, OPPONENT)
        self.keep("red_notes", "He runs from dogs", OWNER, ADMIN)
        self.keep("blue_notes", "She naps", OPPONENT, ADMIN)

        red, _ = self._begin("battle")
        red.tap("correct:2", **red.fields_of(2, wounds=1, note=MARKUP))
        self.values |= {"step": red.battle.step}
        self.forgeries = {"stream": f"{STREAMS_PATH}combat.battle-{red.pk}.{'A' * 43}"}
        self.keep("stream", stream_url(red.battle), OWNER, OPPONENT, SPECTATOR)
        for seat, holder in zip(red.battle.seats.order_by("side"), (OWNER, OPPONENT), strict=True):
            self.keep(f"{holder}_seat", seat.token, holder)

        red, _ = self._begin("rolling")  # It waits for Red's die.
        red.tap("shoot:0:0:5", distance=12)
        self.values["rolling_step"] = red.battle.step

        red, blue = self._begin("finished")  # Red's musket has exploded.
        red.tap("shoot:0:0:5", distance=12)
        for face in (1, 1, 1, 2):
            red.roll(face)
        blue.tap("concede:1")

        lobby = setup.invite(self.owner, self.red)
        self._keep_keys("lobby", lobby, OWNER)
        self.keep("invitation", lobby.seats.get(side=1).token, OWNER)

    def _begin(self, name):
        battle = setup.invite(self.owner, self.red, preferences=REAL_DICE)
        setup.join(self.opponent, battle.seats.get(side=1).token, self.blue, REAL_DICE)
        red, blue = Player(self.owner, battle), Player(self.opponent, battle)
        red.tap("begin")
        red.roll(6)
        blue.roll(1)
        self._keep_keys(name, battle, OWNER, OPPONENT)
        return red, blue

    def _keep_keys(self, name, battle, *players):
        self.keep(name, battle.key, *players)
        self.keep(f"{name}_watch_key", battle.watch_key, *players, SPECTATOR)
        self.spectators_keys[name] = battle.watch_key

    def _add_admin_rows(self):
        attempt = {"username": MARKUP, "user_agent": MARKUP, "ip_address": "127.0.0.9"}
        rows = [
            self.club,
            self.club.head,
            self.users[STRANGER],
            Group.objects.create(name=MARKUP),
            AccessAttempt.objects.create(**attempt, failures_since_start=1),
            AccessLog.objects.create(**attempt),
            AccessFailureLog.objects.create(**attempt),
            *(
                model.objects.filter(ruleset=self.club).earliest("pk")
                for model in ROW_MODELS.values()
            ),
        ]
        self.values |= {f"{row._meta.model_name}_id": row.pk for row in rows}
        self.values["ruleset_type"] = ContentType.objects.get_for_model(self.club).pk


def make_users():
    def user(name, **fields):
        return User.objects.create_user(name, f"{name}@club.example", PASSWORD, **fields)

    return {
        **{role: user(role) for role in (OWNER, OPPONENT, STRANGER, COEDITOR)},
        SPECTATOR: User.objects.create_user("guest-1", is_guest=True),
        STAFF: user(STAFF, is_staff=True),
        ADMIN: user(ADMIN, is_staff=True, is_superuser=True),
    }


def session_of(user):
    return client_of(user).session.session_key
