from django.urls import path

from combat.aftermath import views as aftermath
from combat.views import invitations, lessons, odds, play, quick, setup

app_name = "combat"
urlpatterns = [
    path("", setup.battle_list, name="list"),
    path("new/", setup.new_battle, name="new"),
    path("try/", setup.try_battle, name="try"),
    path("lessons/", lessons.lessons_page, name="lessons"),
    path("seat/<slug:token>/", invitations.seat_link, name="seat"),
    path("open/", invitations.open_challenges, name="open"),
    path("open/<slug:key>/", invitations.accept_challenge, name="challenge"),
    path("open/<slug:key>/remove/", invitations.remove_challenge, name="remove_challenge"),
    path("quick/", quick.quick_fight, name="quick"),
    path("quick/<slug:slug>/", quick.quick_fight, name="quick"),
    path("of/<slug:key>/", aftermath.of_warband, name="of_warband"),
    # One battle, by the players' key or the spectators'.
    path("<slug:key>/", play.battle_page, name="battle"),
    path("<slug:key>/before/<int:before>/", play.older_steps, name="older_steps"),
    path("<slug:key>/odds/", odds.battle_odds, name="odds"),
    path("<slug:key>/chances/", odds.chances_on_tokens, name="chances"),
    path("<slug:key>/withdraw/", invitations.withdraw, name="withdraw"),
    path("<slug:key>/listing/", invitations.change_listing, name="listing"),
    path("<slug:key>/result/", aftermath.result, name="result"),
    path("<slug:key>/result/preview.png", aftermath.preview_picture, name="preview"),
    path("<slug:key>/result/losses/<int:side>/", aftermath.losses, name="losses"),
    path("<slug:key>/replay/", aftermath.replay, name="replay"),
    path("<slug:key>/dice/", aftermath.dice, name="dice"),
    path("<slug:key>/log.txt", aftermath.log_text, name="log_text"),
]
