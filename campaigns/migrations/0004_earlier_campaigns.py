"""Fill the new fields of the campaigns that exist."""

from django.db import migrations

CORRECTED = "The result of {} is corrected"


def upgrade(apps, schema_editor):
    campaigns = apps.get_model("campaigns", "Campaign").objects.using(
        schema_editor.connection.alias
    )
    # Their standings keep their order.
    campaigns.update(tie_breaks=["games_between", "total_taken_out"])
    for campaign in campaigns.filter(round__gt=0):
        games = list(campaign.games.select_related("one", "other").order_by("pk"))
        settled = [game for game in games if game.is_settled]
        link_aftermaths(campaign, settled)
        link_records(campaign, [game for game in settled if game.other])
        if campaign.system == "round_robin":
            campaigns.filter(pk=campaign.pk).update(schedule=schedule_of(games, campaign.round))


def schedule_of(games, last_round):
    """The seats were in the order of joining, after the bye's."""
    last = [game for game in games if game.round == last_round]
    seated = sorted(pk for game in last for pk in (game.one_id, game.other_id) if pk)
    return {
        "version": 1,
        "seats": [None] * (len(seated) % 2) + seated,
        "pairings": [[game.one_id, game.other_id] for game in games],
    }


def link_aftermaths(campaign, games):
    """Each settled game gave each of its players one, in order."""
    for player in campaign.players.all():
        own = [game for game in games if player.pk in (game.one_id, game.other_id)]
        for aftermath, game in zip(
            player.aftermaths.exclude(occasion="advances").order_by("pk"), own, strict=False
        ):
            player.aftermaths.filter(pk=aftermath.pk).update(game=game)


def link_records(campaign, games):
    """They are known by their words. Where a pair met twice, a correction stays unlinked."""
    by_words = {}
    for game in games:
        title = f"{game.one.name} — {game.other.name}"
        results = [f"{title}: a draw.", CORRECTED.format(title)]
        for one, other in ((game.one, game.other), (game.other, game.one)):
            results += [f"Victory for {one.name} over {other.name}."]
            results += [f"{one.name}: a forfeit in the game {title}."]
        for words in results:
            by_words.setdefault(words, []).append(game)

    records, linked, correction = campaign.records.filter(is_routine=False), {}, None
    for record in records.order_by("pk"):
        words = record.en.rpartition(", and the standings")[0] if record.reason else record.en
        found = [game for game in by_words.get(words, ()) if game.round <= record.round]
        if correction is not None:  # The line after a correction gives its new result.
            found, correction = correction, None
        elif record.reason and found:
            found = correction = found if len(found) == 1 else []
            records.filter(game__in=found, reason="").update(is_corrected=True)
        else:
            found = [game for game in found if game.round == record.round and lacks(game, linked)]
        for game in found[:1]:
            linked[game] = linked.get(game, 0) + 1
            records.filter(pk=record.pk).update(game=game, round=game.round)


def lacks(game, linked):
    return linked.get(game, 0) < (2 if game.is_forfeit and game.winner is None else 1)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_corrections_and_schedules")]

    operations = [migrations.RunPython(upgrade, migrations.RunPython.noop)]
