"""Routes that belong to the site as a whole."""

import sys

from django.contrib.auth.decorators import login_required
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.throttle import throttled
from combat.starting.lessons import lesson_for_a_newcomer
from osechka.personal_data import archive_of
from osechka.schema import Schema, site_schema
from web.disk import is_disk_full, is_out_of_space, note_failed_write
from web.refusals import refusal

# Crawlers get the home page, the rules and the standard tables, and nothing heavy or private.
# Some messengers obey this too, so reports and invitations are open: they ask not to be indexed.
ROBOTS = """\
User-agent: *
Allow: /arsenal/$
Allow: /battles/*/result/
Allow: /battles/seat/
Allow: /campaigns/invitation/
Disallow: /accounts/
Disallow: /admin/
Disallow: /api/
Disallow: /arsenal/
Disallow: /battles/
Disallow: /campaigns/
Disallow: /notices/
Disallow: /odds/
Disallow: /rules/?revision=
Disallow: /rules/?ruleset=
Disallow: /streams/
Disallow: /warbands/
"""


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"lesson": lesson_for_a_newcomer(request.user)})


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        schema = site_schema()
    except Error:
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    if schema is not Schema.CURRENT:
        return HttpResponse(f"database {schema} than code\n", content_type="text/plain", status=503)
    if is_disk_full():
        return HttpResponse("disk full\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_out_of_space(sys.exception()):
        return defaults.server_error(request)
    note_failed_write()
    advice = gettext("The site’s disk is full, so nothing can be saved. Please tell its owner.")
    return refusal(request, 507, gettext("No room left"), advice)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(ROBOTS, content_type="text/plain")


@require_safe
@never_cache
@login_required
@throttled("downloads")
def my_data(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    headers = {"Content-Disposition": 'attachment; filename="osechka-my-data.zip"'}
    return HttpResponse(archive_of(request.user), content_type="application/zip", headers=headers)
