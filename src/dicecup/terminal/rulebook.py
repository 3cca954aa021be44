"""The rules, and what can be typed at the prompt, on the screen."""

from rich.text import Text

from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS, spell
from dicecup.terminal.draw import game_name
from dicecup.terminal.screen import Screen
from dicecup.text.explain import applies, explain
from dicecup.words import Message, sentences


def show_rules(screen: Screen, rules: Rules) -> None:
    """Print the rules. House rules are starred, with the preset's own value beside them."""
    game_name(screen, rules)
    screen.say()
    for rule in explain(rules):
        words = screen.words(rule.text)
        if rule.changed and rule.setting:
            usual = spell(PRESETS[rules.name].settings[rule.setting])
            change = f"{rule.setting}={spell(rules.settings[rule.setting])}"
            screen.say(f"* {words}", "bold", hang=2)
            screen.note(Message("rulebook.changed", change=change, usual=usual), "yellow")
        else:
            screen.say(f"- {words}", hang=2)


def show_options(screen: Screen, rules: Rules) -> None:
    screen.say(Message("rulebook.options", preset=rules.name))
    for key, value in rules.settings.items():
        setting = SETTINGS[key]
        screen.say()
        screen.say(Text.assemble((key, "bold"), "  ", screen.words(setting.label)), hang=2)
        if setting.needs and not applies(rules, setting):
            screen.note(Message("rulebook.needs", needs=setting.requirement), "dim")
        for choice in setting.choices or (value,):
            star = "*" if choice == value else " "
            rule = setting.explain(choice)
            if applies(rules, setting) and not setting.allows(choice, rules.settings):
                rule = sentences(rule, Message("rulebook.needs", needs=setting.requirement))
            meaning = screen.words(rule)
            screen.say(Text.assemble(f"{star} ", (spell(choice), "cyan"), f": {meaning}"), hang=4)
        if setting.span:
            code = "rulebook.limit" if setting.default is None else "rulebook.span"
            span = Message(code, low=setting.span[0], high=setting.span[1])
            screen.say(f"  {screen.words(span)}", "dim", hang=4)
        screen.note(setting.example, "italic")
    for name, settings in RULE_SETS.get(rules.name, {}).items():
        if settings:
            screen.paragraph(Message(f"rule_set.{name}"), "bold")
            screen.note(Message(f"rule_set.{name}.about"))
            options = (f"--set {key}={spell(value)}" for key, value in settings.items())
            screen.say("  " + " ".join(options), "cyan", hang=2)


def show_help(screen: Screen, rules: Rules, commands: list[str]) -> None:
    """Print the calls that these rules have, and then the named `commands`."""
    calls = {
        "bid": True,
        "plus_one": True,
        "challenge": True,
        "zhai": rules.wilds == "zhai",
        "fei": rules.fei != "off",
        "stake": rules.max_stake > 1,
        "serial": rules.serial,
        "reverse": rules.bounce or rules.direction == "opener",
        "redouble": rules.redouble,
        "surrender": rules.surrender,
        "exact": rules.exact,
    }
    topics = [topic for topic, offered in calls.items() if offered] + commands
    examples = [Text(screen.words(Message(f"help.{topic}.type")), "bold") for topic in topics]
    column = max(example.cell_len for example in examples) + 2
    screen.say()
    for topic, example in zip(topics, examples, strict=True):
        gap = column - example.cell_len if screen.width >= 60 else 2
        line = Text.assemble(example, " " * gap, screen.words(Message(f"help.{topic}")))
        screen.say(line, hang=column if screen.width >= 60 else 2)
    screen.say()
