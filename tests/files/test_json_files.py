import pytest
from django.utils import translation

from web.json_files import BadJson, load_json


@pytest.mark.parametrize(
    "source",
    [
        '{\xa0"a": [1, "[[\xa0"], "a": [1, "[[\xa0"]}',
        '\ufeff{"a": [1, "[[\xa0"]}\x1a'.encode("utf-8-sig"),
        '{"a": [1, "[[\xa0"]}'.encode("utf-16-be"),
    ],
)
def test_what_editors_and_chats_add_does_not_matter(source):
    assert load_json(source) == {"a": [1, "[[\xa0"]}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG", "not Unicode"),
        ("Rust Hounds", "not valid JSON. Line 1, column 1: Expecting value"),
        ('{"a": [1', "column 9: Expecting ',' delimiter"),
        ('{"a": "cut sh', "column 7: Unterminated string."),
        ('["a\tb"]', "column 4: Invalid control character."),
        ("[1,\n,2]", "Line 2, column 1: Expecting value"),
        ("[\n 'a']", "Line 2, column 2: Expecting value"),
        ("[" * 13 + "]" * 13, "deeper than 12"),
        ("[" + "1," * 100_000, "too large"),
        ("9" * 1001, "too many digits"),
        ('{"a": 1, "a": 2}', '"a" is given twice'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(source, cause):
    with pytest.raises(BadJson) as refused:
        load_json(source)
    assert cause in str(refused.value)


def test_a_russian_reader_is_told_where_to_look_before_the_english_cause():
    with translation.override("ru"), pytest.raises(BadJson) as refused:
        load_json('{"a": "cut sh')
    assert str(refused.value).endswith(
        "Проверьте строку 1, столбец 7. Причина по-английски: «Unterminated string»."
    )
