"""Making one request as one person, seeing what it changed, and taking that back."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import unquote, urlencode, urlsplit

from django.apps import apps
from django.conf import settings
from django.core import mail
from django.db import connection, transaction
from django.http import HttpResponse
from django.test import Client

from tests.access.roles import ADMIN, ROLES
from tests.access.rule import COOKIE, MAIL
from web.stream import STREAMS_PATH, serve_stream

CSRF_TOKEN = "x" * 32
WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)', re.IGNORECASE)
# Where the site and the admin send somebody whom they do not let in.
TURNED_AWAY = re.compile(r"/accounts/sign-in/|/admin/login/|/admin/$")


@dataclass
class Outcome:
    response: HttpResponse
    written: set[str]  # The models that SQL tried to write.
    changed: set[str]  # Those whose rows differ for it, with MAIL and COOKIE.
    then: HttpResponse | None = None  # Where a redirect led.

    @property
    def is_refused(self):
        target = self.response.get("Location", "")
        is_entrance = self.response.request["PATH_INFO"] == "/admin/login/"
        is_turned_away = bool(TURNED_AWAY.match(target)) and not is_entrance
        return self.response.status_code in (403, 404, 405) or is_turned_away


class Visit:
    def __init__(self, world, rule, role):
        self.world, self.rule, self.role = world, rule, role
        self.values = world.values_for(role)
        self.url = self.fill(rule.url)
        self.data = {name: self.fill(value) for name, value in rule.data.items()}
        self.defaults = {}

    def fill(self, value):
        return value.format_map(self.values) if isinstance(value, str) else value

    def as_role(self, role):
        return Visit(self.world, self.rule, role)

    def form_fields(self):
        """Of the admin's form at this address."""
        if self.url not in self.world.forms:
            form = self.new_client().get(self.url).context["adminform"].form
            values = {field.html_name: field.value() for field in form if not field.field.disabled}
            self.world.forms[self.url] = {name: one for name, one in values.items() if one}
        return self.world.forms[self.url]

    def send(self, *, method=None, url=None, data=None, headers=None, follow=False):
        """The rule's request, or that with some parts replaced. Nothing of it is kept."""
        with taken_back():
            self.client = self.new_client()
            if self.rule.given:
                self.rule.given(self)
            mail.outbox.clear()
            with taken_back():
                with watching_writes() as models:
                    fields = self.defaults | self.data | (data or {})
                    response = self._request(method or self.rule.method, url, fields, headers)
                after = rows_of(models)
                target = response.get("Location", "") if follow else ""
                then = self.client.get(target) if target.startswith("/") else None
            before = rows_of(models)
        changed = {model.__name__ for model in models if before[model] != after[model]}
        changed |= {MAIL} if mail.outbox else set()
        changed |= {COOKIE} if settings.LANGUAGE_COOKIE_NAME in response.cookies else set()
        return Outcome(response, {model.__name__ for model in models}, changed, then)

    def new_client(self):
        client = Client(raise_request_exception=False)
        client.handler = self.world.handler
        client.cookies[settings.CSRF_COOKIE_NAME] = CSRF_TOKEN
        if session := self.world.sessions.get(self.role):
            client.cookies[settings.SESSION_COOKIE_NAME] = session
        return client

    def _request(self, method, url, fields, headers):
        url, headers = url or self.url, {"X-CSRFToken": CSRF_TOKEN} | (headers or {})
        if url.startswith(STREAMS_PATH):
            return open_stream(method, unquote(urlsplit(url).path))
        if method != "POST":
            return self.client.generic(method, url, headers=headers)
        if "json" in fields:
            return self.client.post(url, fields["json"], "application/json", headers=headers)
        sent = {name: value for name, value in fields.items() if value is not None}
        if any(hasattr(value, "read") for value in sent.values()):
            return self.client.post(url, sent, headers=headers)
        body = urlencode(sent, doseq=True, errors="surrogatepass")
        return self.client.post(url, body, "application/x-www-form-urlencoded", headers=headers)


def insider(world, rule):
    """A visit by somebody whom the rule allows, if it allows anybody."""
    return Visit(world, rule, next((role for role in ROLES if role in rule.allowed), ADMIN))


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def watching_writes():
    by_table = {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}
    models = set()

    def watch(execute, sql, *details):
        if write := WRITE.match(sql):
            models.add(by_table[write[1]])
        return execute(sql, *details)

    with connection.execute_wrapper(watch):
        yield models


def rows_of(models):
    if connection.needs_rollback:  # The request broke the transaction, and its status says why.
        return dict.fromkeys(models)
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in models}


def open_stream(method, path):
    """The ASGI route's answer to a browser that hangs up at once."""
    sent = []

    async def receive():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": method, "path": path}
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        thread.submit(asyncio.run, serve_stream(scope, receive, send)).result()
    start, *parts = sent
    body = b"".join(part.get("body", b"") for part in parts)
    response = HttpResponse(body, "text/event-stream", start["status"])
    response.request = {"PATH_INFO": path}
    return response
