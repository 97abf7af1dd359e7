import json
import os
from itertools import chain
from types import SimpleNamespace

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from benchmarks import defects
from combat.play import actions
from osechka.urls import *  # noqa: F403  The error handlers too.
from osechka.urls import urlpatterns as product


def trivial(request):
    """The empty base layout: what any page costs before it does anything of its own."""
    return render(request, "base.html")


def worker(request):
    return HttpResponse(str(os.getpid()))


def load_dice(request):
    """From now on this process's app dice show these faces, in this order."""
    faces = chain.from_iterable(json.loads(request.GET["faces"]))
    actions.APP_DICE = SimpleNamespace(randrange=lambda _: next(faces) - 1)
    return HttpResponse()


defects.plant(os.environ.get(defects.VARIABLE))
urlpatterns = [
    path("trivial/", trivial),
    path("worker/", worker),
    path("load-dice/", load_dice),
    *product,
]
