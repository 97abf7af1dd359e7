from django.urls import path

from campaigns.views import desk, games, joining, organiser, overview, players, trade

PLAYER, GAME = "<slug:key>/players/<int:player>/", "<slug:key>/games/<int:game>/"

app_name = "campaigns"
urlpatterns = [
    path("", overview.campaign_list, name="list"),
    path("new/", overview.new, name="new"),
    path("alone/", joining.alone, name="alone"),
    path("invitation/<slug:token>/", joining.invitation, name="invitation"),
    path("place/<slug:token>/", joining.place, name="place"),
    # One campaign, by its members' key or the spectators'.
    path("<slug:key>/", overview.campaign_page, name="campaign"),
    path("<slug:key>/chronicle/", overview.chronicle, name="chronicle"),
    path("<slug:key>/<slug:table>.csv", overview.spreadsheet, name="spreadsheet"),
    path("<slug:key>/join/", joining.join, name="join"),
    path("<slug:key>/projector/", desk.projector, name="projector"),
    path("<slug:key>/desk/", desk.desk, name="desk"),
    path("<slug:key>/desk/order/", desk.order, name="desk_order"),
    path("<slug:key>/organise/", organiser.organise, name="organise"),
    path("<slug:key>/organisers/", organiser.add_organiser, name="add_organiser"),
    path("<slug:key>/order/", organiser.order, name="order"),
    path("<slug:key>/tables/", organiser.newer_tables, name="tables"),
    path(GAME, games.game_page, name="game"),
    path(f"{GAME}move/", games.move, name="move"),
    path(f"{GAME}report/", games.report, name="report"),
    path(f"{GAME}reopen/", games.reopen, name="reopen"),
    path(PLAYER, players.player_page, name="player"),
    path(f"{PLAYER}after/", players.after_game, name="after"),
    path(f"{PLAYER}bring/", joining.bring_warband, name="bring"),
    path(f"{PLAYER}challenge/", games.challenge, name="challenge"),
    path(f"{PLAYER}copy/", players.copy, name="copy"),
    path(f"{PLAYER}correct/", organiser.correct, name="correct"),
    path(f"{PLAYER}leave/", players.leave, name="leave"),
    path(f"{PLAYER}print/", players.print_page, name="print"),
    path(f"{PLAYER}trade/", trade.make_trade, name="trade"),
    path(f"{PLAYER}fighters/<int:fighter>/", players.fighter_page, name="fighter"),
    path(f"{PLAYER}fighters/<int:fighter>/looks/", players.looks, name="looks"),
    path(f"{PLAYER}fighters/<int:fighter>/trade/", trade.make_trade, name="trade"),
]
