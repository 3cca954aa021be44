"""The rules in words, and the house-rules form."""

from typing import NotRequired, TypedDict

from dicecup.game.errors import BadRules
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.game.rules import Rules
from dicecup.game.settings import GROUPS, SETTINGS, Group, Setting, Value, spell
from dicecup.serialization import Text, text
from dicecup.table.model.commands import Settings
from dicecup.table.views.schemas import RulesView
from dicecup.table.views.table import rules_view
from dicecup.text.explain import applies, explain
from dicecup.words import Message, excerpt


class RulesQuery(TypedDict):
    rules: str
    settings: NotRequired[Settings | None]
    mend: NotRequired[bool]  # leave out the settings that cannot be used, and refuse none


class RuleLine(TypedDict):
    text: Text
    setting: str | None
    changed: bool


class Choice(TypedDict):
    value: Value
    text: Text


class FormField(TypedDict):
    name: str
    group: Group
    label: Text
    example: Text
    value: Value
    usual: Value  # the preset's own
    text: Text
    choices: list[Choice]
    span: tuple[int, int] | None
    optional: bool  # the number may be left out


class RuleSet(TypedDict):
    name: str
    settings: Settings


class LeftOut(TypedDict):
    setting: str
    lapsed: bool  # it is fine in itself, but has no bearing under the other settings
    text: Text


class RulesInWords(TypedDict):
    rules: RulesView
    lines: list[RuleLine]
    form: list[FormField]  # group by group
    sets: list[RuleSet]
    left_out: list[LeftOut]


def presets(body: None) -> list[RulesView]:
    """Return each preset with its own settings."""
    return [rules_view(Rules.preset(name)) for name in PRESETS]


def rules_in_words(body: RulesQuery) -> RulesInWords:
    """Return the rules in words, and the form with which to change them."""
    preset, given, left_out = body["rules"], body.get("settings") or {}, list[LeftOut]()
    if body.get("mend"):
        given, left_out = _usable_settings(Rules.preset(preset), given)
    rules = Rules.preset(preset, **given)
    settings = sorted(
        map(SETTINGS.__getitem__, rules.settings), key=lambda s: GROUPS.index(s.group)
    )
    return {
        "rules": rules_view(rules),
        "lines": [
            {"text": text(rule.text), "setting": rule.setting, "changed": rule.changed}
            for rule in explain(rules)
        ],
        "form": [_field(rules, setting) for setting in settings if applies(rules, setting)],
        "sets": [
            {"name": name, "settings": dict(chosen)}
            for name, chosen in RULE_SETS.get(rules.name, {}).items()
        ],
        "left_out": left_out,
    }


def _usable_settings(usual: Rules, given: Settings) -> tuple[Settings, list[LeftOut]]:
    """Split settings into those that can be used together and those that cannot.

    They are tried in the preset's order, which has each setting after any that it needs.
    """
    kept: Settings = {}
    left_out: list[LeftOut] = []
    for name in dict.fromkeys([*(name for name in usual.settings if name in given), *given]):
        try:
            Rules.preset(usual.name, **kept, **{name: given[name]})
            kept[name] = given[name]
        except BadRules as refusal:
            label = SETTINGS[name].label if name in SETTINGS else excerpt(name)
            why = Message("rules.left_out", setting=label, value=excerpt(spell(given[name])))
            why = refusal.message if refusal.code == "endless_bidding" else why
            lapsed = refusal.code == "setting_needs"
            left_out.append({"setting": excerpt(name), "lapsed": lapsed, "text": text(why)})
    return kept, left_out


def _field(rules: Rules, setting: Setting) -> FormField:
    value = rules.settings[setting.name]
    return {
        "name": setting.name,
        "group": setting.group,
        "label": text(setting.label),
        "example": text(setting.example),
        "value": value,
        "usual": PRESETS[rules.name].settings[setting.name],
        "text": text(setting.explain(value)),
        "choices": [
            {"value": c, "text": text(setting.explain(c))}
            for c in setting.choices
            if setting.allows(c, rules.settings)
        ],
        "span": setting.span,
        "optional": setting.default is None,
    }
