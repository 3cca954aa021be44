import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given

from dicecup import BadRules, Rules
from dicecup.game.presets import PRESETS
from dicecup.game.settings import SETTINGS, spell
from tests.game.random_play import any_rules


@pytest.mark.parametrize(
    ("preset", "settings", "says"),
    [
        ("dahau", {}, "Did you mean dahua?"),
        ("dahua", {"max_stak": 2}, "Did you mean max_stake?"),
        ("dahua", {"fei": "doubel"}, "Did you mean double?"),
        ("dahua", {"cut_in": 1}, "Choose from: false, true"),
        ("dahua", {"dice": 11}, "from 1 to 10"),
        ("dahua", {"dice": True}, "from 1 to 10"),
        ("dahua", {"dice": 5.5}, "from 1 to 10"),
        ("dahua", {"dice": "-5"}, "from 1 to 10"),
        ("dahua", {"dice": None}, "from 1 to 10"),
        ("dahua", {"round_limit": 0}, "must be none, or"),
        ("raven", {"target": 1}, "from 2 to"),
        ("raven", {"max_stake": 2}, "a setting of: dahua"),
        ("raven", {"opening": "n_plus"}, "only makes sense with wilds=zhai"),
        ("dahua", {"wilds": "always", "fei": "double"}, "only makes sense with wilds=zhai"),
        ("dahua", {"dice": 6, "five_alike": True}, "only makes sense with dice=5"),
        ("dudo", {"wilds": "always", "palifico": True}, "only makes sense with wilds=dudo"),
        ("dahua", {"zhai_entry": "half", "fei": "plus_two"}, "loop for ever"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(preset, settings, says):
    with pytest.raises(BadRules) as caught:
        Rules.preset(preset, **settings)
    assert says in str(caught.value)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_a_refusal_in_chinese_shows_no_raw_key(language):
    mistakes = [{"zhai_entry": "half", "fei": "plus_two"}, {"max_stake": 11}, {"redoubles": 2}]
    mistakes += [{"wilds": "never", "fei": "double"}, {"dice": 4, "five_alike": True}]
    for settings in [*mistakes, {"cut_in_double": True}]:
        with pytest.raises(BadRules) as caught:
            Rules.preset("dahua", **settings)
        assert not re.search("[a-z]", caught.value.message.say(language))


def test_values_may_be_spelt_as_people_type_them():
    typed = Rules.preset(" Dahua", cut_in="Yes", max_stake="２", zhai_entry="minus-one", fei=False)
    assert typed == Rules.preset("dahua", cut_in=True, max_stake=2, zhai_entry="minus_one")
    assert Rules.preset("perudo") == Rules.preset("dudo")


def test_a_presets_own_value_lapses_when_the_wilds_change():
    assert Rules.preset("dahua", wilds="always").opening == "any"
    assert not Rules.preset("dudo", wilds="always").palifico


@given(any_rules())
def test_rules_come_back_from_their_settings_and_their_repr(rules):
    spelt = {key: spell(value) for key, value in rules.settings.items()}
    assert Rules.preset(rules.name, **spelt) == eval(repr(rules)) == rules


def test_importing_the_library_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); from dicecup import *;"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"dicecup"]


def settings_table():
    """The two tables of docs/rules.md."""
    yield "| Setting | " + " | ".join(f"`{name}`" for name in PRESETS) + " |"
    yield "|---" * (len(PRESETS) + 1) + "|"
    for key in SETTINGS:
        values = (spell(preset.settings.get(key, "")) for preset in PRESETS.values())
        yield f"| `{key}` | " + " | ".join(values) + " |"
    yield ""
    yield "| Setting | Value | Rule |"
    yield "|---|---|---|"
    for key, setting in SETTINGS.items():
        needs = f", with `{setting.requirement}`" if setting.needs else ""
        label = f"`{key}`{'' if setting.exempt else needs}"
        if setting.span:
            low, high = setting.span
            rule = str(setting.explain(77)).replace("77", "N")
            or_none = "" if setting.default else ", or `none`"
            yield f"| {label} | {low} to {high}{or_none} | {rule} |"
        for choice in (each for each in setting.choices if each is not False):
            own = (
                needs if setting.exempt and choice not in (setting.default, *setting.exempt) else ""
            )
            yield f"| {label} | `{spell(choice)}`{own} | {setting.explain(choice)} |"
            label = ""


def test_the_manuals_settings_are_the_engines():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    tables = "\n".join(settings_table())
    assert tables in manual, f"docs/rules.md should hold:\n\n{tables}"
