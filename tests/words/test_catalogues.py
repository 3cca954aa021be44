import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import dicecup
from dicecup.game.settings import SETTINGS
from dicecup.words import LANGUAGES, Message, catalogue, language_of

SOURCE = Path(dicecup.__file__).parent
REFUSALS = {"Refusal", "BadDeal", "BadRules", "IllegalCall", "UnreadableCall", "Unreachable"}


def entries(language):
    """(area, key, entry) as written, so that a key given twice comes twice."""
    for path in sorted((SOURCE / "words" / language).glob("*.json")):
        for key, entry in json.loads(path.read_text("utf-8"), object_pairs_hook=list):
            yield path.stem, key, entry if isinstance(entry, str) else dict(entry)


def placeholders(entry):
    text = entry if isinstance(entry, str) else " ".join(entry.values())
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language):
    keys = Counter(key for _, key, _ in entries(language))
    assert [key for key, times in keys.items() if times > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_keys_and_placeholders(language):
    english = {(area, key): placeholders(entry) for area, key, entry in entries("en")}
    assert {(area, key): placeholders(entry) for area, key, entry in entries(language)} == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_both_forms(language):
    forms = [set(entry) for _, _, entry in entries(language) if not isinstance(entry, str)]
    assert all(form == {"one", "other"} for form in forms)


def test_every_code_spelt_out_in_the_source_has_a_sentence_that_it_can_fill():
    faults = []
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(maker), [ast.Constant(str(code))], keywords) if (
                    maker == "Message" or maker in REFUSALS
                ):
                    entry = catalogue("en").get(code if maker == "Message" else f"error.{code}")
                    given = {keyword.arg for keyword in keywords}
                    if entry is None or not (None in given or placeholders(entry) <= given):
                        faults.append(f"{path.name}:{node.lineno} {code}")
    assert faults == []


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_value_of_every_setting_is_explained(setting):
    for value in setting.choices or (*setting.span, setting.default):
        assert all(setting.explain(value).say(language) for language in LANGUAGES)


def test_a_users_text_is_never_taken_for_a_template():
    assert str(Message("join.or", first="{second}", second="x")) == "{second}, or x"


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("en_GB.UTF-8", "en"),
        ("zh", "zh-Hans"),
        ("zh_SG", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh_TW.Big5", "zh-Hant"),
        ("zh-hk", "zh-Hant"),
        ("fr_FR", None),
    ],
)
def test_language_tags(tag, language):
    assert language_of(tag) == language
