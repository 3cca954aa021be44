"""`dicecup rules`: explain the rules in force."""

from typing import Annotated

from typer import Option

from dicecup.cli import options


def rules(
    preset: options.Preset = "raven",
    settings: options.Settings = None,
    list_options: Annotated[
        bool, Option("--options", help="List every setting with the values that it takes.")
    ] = False,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Explain the rules in force.

    \b
    Examples:
      dicecup rules
      dicecup rules --rules dahua --set fei=double --lang zh-Hans
      dicecup rules --rules dudo --options
      dicecup rules --rules our-bar.toml
    """
    from dicecup.terminal import rulebook
    from dicecup.terminal.screen import Screen
    from dicecup.text.explain import explain

    lang, chosen = options.language(lang), options.rules_from(preset, settings)
    if as_json:
        text = [rule.text.say(lang) for rule in explain(chosen)]
        options.print_json(
            rules=chosen.name, settings=chosen.settings, house_rules=chosen.house_rules, text=text
        )
    elif list_options:
        rulebook.show_options(Screen(lang), chosen)
    else:
        rulebook.show_rules(Screen(lang), chosen)
