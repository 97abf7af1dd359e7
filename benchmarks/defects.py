"""Defects that `benchmarks.faults --defect NAME` plants, to show that each check can fail."""

VARIABLE = "BENCHMARK_DEFECT"
NAMES = ("forgetful", "repeating", "deaf")

# forgetful: Postgres acknowledges a commit long before it writes it.
FORGETFUL_POSTGRES = {"synchronous_commit": "off", "wal_writer_delay": "10s"}


def plant(name):
    """Runs inside each worker."""
    from combat.models import Battle
    from combat.play.moves import make_move
    from combat.views import play
    from web.stream import notifications

    def log_again(game):
        last = game.battle.steps.latest("number")
        game.log(last.kind, last.side, action=last.action, events=last.events)

    def move_and_repeat(user, key, step, move, digest):
        if battle := Battle.objects.filter(key=key, last_request=digest).first():
            return make_move(user, key, battle.step, log_again)
        return make_move(user, key, step, move, digest)

    if name == "repeating":  # A tap that is sent again is stored again.
        play.make_move = move_and_repeat
    if name == "deaf":  # Having lost Postgres, a worker never listens again.
        notifications.RECONNECT_SECONDS = 3600
