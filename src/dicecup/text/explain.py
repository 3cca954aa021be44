"""The rules in force, in words."""

from dataclasses import dataclass

from dicecup.game.presets import PRESETS
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS, Setting
from dicecup.words import Message

# Any other setting is left out while it is off.
_ALWAYS_TOLD = (
    *("dice", "wilds", "ones_rank", "zhai_entry", "max_stake"),
    *("next_opener", "target", "tiebreak", "exact_wins"),
)


@dataclass(frozen=True, slots=True)
class Rule:
    """One line of the rules, and the setting that it comes from, if any."""

    text: Message
    setting: str | None = None
    changed: bool = False  # a house rule: it differs from the preset


def applies(rules: Rules, setting: Setting) -> bool:
    """Return whether a setting that the preset takes has any effect under these rules."""
    if setting.name == "ones_rank":
        return rules.wilds != "dudo"
    values = setting.choices or setting.span or ()
    return any(
        value != setting.default and setting.allows(value, rules.settings) for value in values
    )


def explain(rules: Rules) -> list[Rule]:
    """Return how to play: what every game shares, then each setting that a player needs to know."""
    basics = ["rule.bid", "rule.turn", "rule.reveal", f"rule.scoring.{rules.scoring}"]
    if rules.ravens:
        basics.append("rule.ravens")
    lines, usual = [Rule(Message(code)) for code in basics], PRESETS[rules.name].settings
    for name, value in rules.settings.items():
        setting, changed = SETTINGS[name], name in rules.house_rules
        if value == setting.default and not setting.allows(usual[name], rules.settings):
            continue  # the preset's own value has lapsed, which is no house rule
        worth_telling = changed or value != setting.default or name in _ALWAYS_TOLD
        if worth_telling and applies(rules, setting):
            lines.append(Rule(setting.explain(value), name, changed))
    rank = SETTINGS["ones_rank"]
    if rank.name not in rules.settings and applies(rules, rank):  # Dudo, with other wilds
        lines.append(Rule(rank.explain(rules.ones_rank)))
    return lines
