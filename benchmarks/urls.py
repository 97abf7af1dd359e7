import os

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from benchmarks import defects
from osechka.urls import *  # noqa: F403  The error handlers too.
from osechka.urls import urlpatterns as product


def trivial(request):
    """The empty base layout: what any page costs before it does anything of its own."""
    return render(request, "base.html")


def worker(request):
    return HttpResponse(str(os.getpid()))


defects.plant(os.environ.get(defects.VARIABLE))
urlpatterns = [path("trivial/", trivial), path("worker/", worker), *product]
