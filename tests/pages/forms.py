"""Finds one form of each kind by following the site's links, and uses it as a person would."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from tests.conftest import PASSWORD
from tests.pages.sitemap import DOWNLOADS, kind_of

# They start jobs, which go on writing long after the tap.
TOO_HEAVY = {
    "prices:start",
    "prices:suggest",
    "prices:take",
    "trials:of_warband",
    "scenarios:try_scenario",
}

SURVEY = Path(__file__).with_name("survey.js").read_text()

UNFOLD = """element => {
  for (let part = element; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
    else if (part.matches(".shelf")) part.hidden = false;
  }
}"""

# The button that sends a form: the main one, or else the last that can be pressed.
BUTTON = """element => {
  if (element.matches("button")) return element;
  const buttons = [...document.querySelectorAll("button:enabled")]
    .filter((button) => button.form === element && button.type === "submit");
  return buttons.find((button) => button.matches(".primary")) ?? buttons.at(-1) ?? null;
}"""
TEXT = ":is([type=text], [type=search], [type=number], [type=email], textarea)[name]:read-write"
WAITING = ".htmx-request, [data-busy], .tap-shield"


@dataclass(frozen=True)
class Form:
    """A form, or a button that writes by itself. `opener` brings it onto the page."""

    name: str
    address: str
    opener: str | None
    selector: str
    is_signed_in: bool
    writes: bool
    is_htmx: bool
    has_text: bool
    lacks_token: bool

    @property
    def view(self):
        return self.name.split()[0]

    def open(self, page):
        page.goto(self.address)
        return self.find(page)

    def find(self, page):
        come_to_rest(page)
        element = page.locator(self.selector).first
        if self.opener and not element.count():
            page.locator(self.opener).first.dispatch_event("click")
        element.evaluate(UNFOLD)
        come_to_rest(page)
        return element


def come_to_rest(page):
    page.wait_for_function(
        f"() => document.readyState === 'complete' && !document.querySelector('{WAITING}')"
    )


def centre_of(button):
    button.evaluate("button => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sign_in(page):
    page.fill("[name=username]", "keeper")
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def text_field_of(element):
    fields = element.locator(f"{TEXT}:visible")
    return fields.first if fields.count() else None


def sample_for(field, number=7):
    samples = {"number": str(number), "email": f"luka{number}@example.com"}
    return samples.get(field.get_attribute("type"), f"Luka{number}")


def fill_in(element):
    """Enough for most forms to be accepted, and to change something."""
    for field in element.locator("[required]:visible").all():
        kind = field.get_attribute("type")
        if kind in ("radio", "checkbox"):
            field.evaluate(
                "field => field.form.elements[field.name].value || (field.checked = true)"
            )
        elif kind == "password":
            field.fill(PASSWORD)
        elif kind not in ("file", None) and not field.input_value():
            field.fill(sample_for(field))
    field = text_field_of(element)
    if field and field.get_attribute("name") in ("name", "notes", "comment"):
        field.fill(sample_for(field))


def button_of(element):
    button = element.evaluate_handle(BUTTON).as_element()
    if button:
        button.evaluate(UNFOLD)
    return button if button and button.is_visible() else None


def find_forms(page, addresses, is_signed_in, known):
    """Add to `known` a form of each new kind that the addresses lead to."""
    queue, seen = [(address, None, None) for address in addresses], set()
    for address, host, opener in queue:
        found = page.evaluate(SURVEY, [address, bool(opener), TEXT])
        if not found:
            continue
        here = host or found["address"]
        for form in found["forms"]:
            name = _name_of(form)
            if name not in known and kind_of(form["target"])[0] not in TOO_HEAVY:
                traits = form["writes"], form["isHtmx"], form["hasText"], form["lacksToken"]
                known[name] = Form(name, here, opener, form["selector"], is_signed_in, *traits)
        leads = [(link, None, None) for link in found["links"]]
        leads += [(to, here, button) for button, to in found["openers"] if not opener]
        for lead in leads:
            kind = kind_of(lead[0])
            # Django's admin has none of the site's scripts.
            if kind not in seen and kind[0] not in DOWNLOADS and "admin:" not in kind[0]:
                seen.add(kind)
                queue.append(lead)


def _name_of(form):
    """Its view, the verb in its address if it is a bare button, and its first fields."""
    view = kind_of(form["target"])[0]
    verb = (
        urlsplit(form["target"]).path.split("/")[-2].split(":")[0] if view == "warbands:act" else ""
    )
    fields = [re.sub(r"[-.\d].*", "", name) for name in form["fields"] if "csrf" not in name]
    return " ".join(filter(None, [view, verb, *list(dict.fromkeys(fields))[:3]]))
