import pytest

from rules.formats import Format, TooNew, Unreadable

NOTE = Format(
    "a note",
    3,
    upgrades={1: lambda old: {"line": old["text"]}, 2: lambda old: {"lines": [old["line"]]}},
    fill_in=lambda content: {"author": "", **content},
)


@pytest.mark.parametrize(
    "stored",
    [
        {"version": 1, "text": "Hold."},
        {"version": 2, "line": "Hold."},
        NOTE.write({"lines": ["Hold."]}),
    ],
)
def test_every_version_is_read_as_the_newest(stored):
    before = dict(stored)
    assert NOTE.read(stored) == {"author": "", "lines": ["Hold."]}
    assert stored == before


@pytest.mark.parametrize("stored", [[], {}, {"version": 0}, {"version": True}, {"version": "1"}])
def test_a_document_with_no_version_is_unreadable(stored):
    with pytest.raises(Unreadable) as refusal:
        NOTE.read(stored)
    assert not isinstance(refusal.value, TooNew)


def test_a_later_version_is_refused():
    with pytest.raises(TooNew, match="a note of version 4"):
        NOTE.read({"version": 4})
