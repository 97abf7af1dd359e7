from django.shortcuts import render
from django.urls import path

from osechka.urls import *  # noqa: F403  The error handlers too.
from osechka.urls import urlpatterns as product


def trivial(request):
    """The empty base layout: what any page costs before it does anything of its own."""
    return render(request, "base.html")


urlpatterns = [path("trivial/", trivial), *product]
