"""What must hold for every response, whoever asked and however. Each check yields its faults."""

import csv
import io
from html.parser import HTMLParser

from openpyxl import load_workbook

from web.spreadsheets import CSV_TYPE, XLSX_TYPE

POLICY = {
    "default-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "object-src 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}


def faults_in(response):
    if response.status_code >= 500:
        yield f"a crash: {response.exc_info and response.exc_info[1]!r:.200}"
    elif is_html(response):
        yield from _faults_in_page(response)
    elif response.get("Content-Type") in (CSV_TYPE, XLSX_TYPE):
        yield from (f"a formula: {cell}" for cell in _formulas_in(response))
    if response.get("Location", "/")[:2].replace("\\", "/") == "//" or any(
        "://" in response.get(name, "").partition("?")[0] for name in ("Location", "HX-Redirect")
    ):
        yield "a redirect off the site"


def is_html(response):
    return response.get("Content-Type", "").startswith("text/html")


def _faults_in_page(response):
    if set(response.get("Content-Security-Policy", "").split("; ")) != POLICY:
        yield "no strict Content-Security-Policy"
    if "<script>" in response.text:
        yield f"unescaped text: {response.text.partition('<script>')[0][-120:]}"
    elif any(sign in response.text for sign in SIGNS):
        parser = InlineCodeFinder()
        parser.feed(response.text)
        yield from parser.found


SIGNS = ("<script", "style", " on", "hx-on", "js:", "javascript:")


class InlineCodeFinder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        is_data = attributes.get("type") == "application/json"
        if tag == "style" or (tag == "script" and "src" not in attributes and not is_data):
            self.found.append(f"an inline <{tag}>")
        for name, value in attrs:
            is_code = (value or "").lstrip().startswith(("js:", "javascript:")) and name != "value"
            if name == "style" or name.startswith(("on", "hx-on")) or is_code:
                self.found.append(f"inline code in <{tag} {name}>")


def _formulas_in(response):
    if response["Content-Type"] == CSV_TYPE:
        rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";")
        return [cell for row in rows for cell in row if cell.startswith("=")]
    rows = [row for sheet in load_workbook(io.BytesIO(response.content)) for row in sheet]
    return [cell.value for row in rows for cell in row if cell.data_type == "f"]
