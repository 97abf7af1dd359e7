import pytest
from bs4 import BeautifulSoup
from django import forms
from django.forms.renderers import DjangoTemplates

CHOICES = [("", "None"), (1000, "<b>"), ('"a"', [("x&y", "In a group"), ("z", "Too")])]


def elements(html):
    found = BeautifulSoup(html, "html.parser").find_all()
    return [(one.name, one.attrs, one.get_text(" ", strip=True)) for one in found]


@pytest.mark.parametrize("kind", [forms.Select, forms.RadioSelect, forms.CheckboxSelectMultiple])
@pytest.mark.parametrize(
    "attrs", [{}, {"id": "n", "class": "a", "required": True, "hidden": False}]
)
def test_choices_are_drawn_as_django_draws_them(kind, attrs):
    widget = kind(attrs, CHOICES)
    djangos = widget.render("n", 1000, renderer=DjangoTemplates())
    assert elements(widget.render("n", 1000)) == elements(djangos)
