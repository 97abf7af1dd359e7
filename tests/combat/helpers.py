import re

from django.urls import reverse
from django.utils import timezone

from combat.models import Battle, Pace
from combat.play import consent
from combat.play.access import view_battle
from combat.play.loaded import LoadedBattle
from combat.play.moves import make_move
from combat.starting import setup
from combat.terms import Terms
from rules.battle.actions import Deploy
from rules.battlefield import Hex
from rules.scenarios.released import as_a_scenario
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.shipped_scenarios import SHIPPED_SCENARIOS
from tests.conftest import client_of
from tests.warbands.helpers import warband_of

HTMX = {"HX-Request": "true"}
REAL_DICE = setup.Preferences(real_dice=True, decide_for_me=False)
SCENARIOS = {one.slug: one for one in SHIPPED_SCENARIOS}
BATTLEFIELDS = {one.slug: one for one in SHIPPED_BATTLEFIELDS}

# Ids 0-2 and 3-5. The first item of a gunman is his gun.
RED = ("marksman musket", "veteran sword shield", "fighter axe")
BLUE = ("fighter pistol", "fighter axe", "recruit spear dagger")


def shipped_terms(scenario, battlefield=None, **terms):
    """By their slugs. With no battlefield, at a real table."""
    chosen = Terms(scenario=SCENARIOS[scenario], **terms)
    return chosen.on(BATTLEFIELDS[battlefield]) if battlefield else chosen


def terms_of_1_1(mission="own", rout=False, **terms):
    return Terms(scenario=as_a_scenario(mission, rout), **terms)


def without_token(page):
    """The CSRF field is masked anew each time that a page is drawn."""
    return re.sub(r'(?<=name="csrfmiddlewaretoken" value=")\w+', "", page)


class Player:
    """Somebody with the battle page open, who taps its buttons."""

    def __init__(self, user, battle, key=None):
        self.user, self.client, self.key = user, client_of(user), key or battle.key
        self.pk = battle.pk
        self.url = reverse("combat:battle", args=[self.key])

    @property
    def battle(self):
        return Battle.objects.get(pk=self.pk)

    @property
    def game(self):
        return LoadedBattle(view_battle(self.user, self.key))

    @property
    def state(self):
        return self.game.state

    def look(self, query=""):
        response = self.client.get(self.url + query, headers=HTMX)
        assert response.status_code == 200
        return without_token(response.text)

    def send(self, command, *, step=None, query="", **fields):
        step = self.battle.step if step is None else step
        data = {"do": command, "step": step, **fields}
        return self.client.post(self.url + query, data, headers=HTMX)

    def tap(self, command, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 200, response.text
        return without_token(response.text)

    def deploy(self, *places):
        """The active side, on these columns and rows, in one step."""
        action = Deploy(tuple(Hex(*place) for place in places))
        make_move(self.user, self.key, self.battle.step, lambda game: consent.act(game, action))

    def roll(self, *faces):
        if len(faces) == 1:
            return self.tap(f"face:{faces[0]}")
        return self.tap("faces", **{f"die{n}": face for n, face in enumerate(faces)})

    def choose(self, value):
        return self.tap(f"choose:{self.game.question.options.index(value)}")

    def fields_of(self, fighter, **changed):
        """The correction form of a fighter, as a browser would send it."""
        one = self.state.fighters[fighter]
        fields = {"wounds": one.wounds, "burning": one.burning}
        fields |= {f"gear{index}": state.value for index, state in enumerate(one.gear)}
        return {f"f{fighter}-{name}": value for name, value in (fields | changed).items()}


def on_one_device(owner, red=RED, blue=BLUE, terms=setup.USUAL_TERMS):
    """Real dice, and Red has won the roll-off."""
    warbands = [warband_of(owner, *red, name="Red"), warband_of(owner, *blue, name="Blue")]
    player = Player(owner, setup.start_battle(owner, warbands, terms, REAL_DICE))
    player.tap("begin")
    player.roll(6)
    player.roll(1)
    return player


def on_two_devices(host, guest, terms=setup.USUAL_TERMS):
    battle = setup.invite(host, warband_of(host, *RED, name="Red"), terms, REAL_DICE)
    token = battle.seats.get(side=1).token
    setup.join(guest, token, warband_of(guest, *BLUE, name="Blue"), REAL_DICE)
    red, blue = Player(host, battle), Player(guest, battle)
    red.tap("begin")
    red.roll(6)
    blue.roll(1)
    return red, blue


def slow_game(host, guest, pace=Pace.SLOW):
    """At a table, and Red has won the roll-off."""
    red, blue = on_two_devices(host, guest)
    Battle.objects.filter(pk=red.pk).update(pace=pace)
    return red, blue


def run_out(battle):
    Battle.objects.filter(pk=battle.pk).update(deadline=timezone.now())


def snapshot(player):
    """All that is stored about the battle."""
    battle = player.battle
    return [list(rows.order_by("pk").values()) for rows in (battle.steps, battle.seats)] + list(
        Battle.objects.filter(pk=battle.pk).values()
    )


def bare_battle(ruleset, **fields):
    """A row with no fighters, for tests of what surrounds a battle."""
    return Battle.objects.create(revision=ruleset.head, **Terms().stored | fields)
