"""`dicecup rules`: explain the rules in force."""

from typing import Annotated

import typer

from dicecup.cli.options import (
    JsonOption,
    LangOption,
    RulesOption,
    SetOption,
    language,
    print_json,
    rules_from,
)


def rules(
    preset: RulesOption = "raven",
    settings: SetOption = None,
    options: Annotated[
        bool, typer.Option("--options", help="List every setting with the values that it takes.")
    ] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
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

    lang, chosen = language(lang), rules_from(preset, settings)
    if as_json:
        print_json(
            {
                "rules": chosen.name,
                "settings": chosen.settings,
                "house_rules": chosen.house_rules,
                "text": [rule.text.say(lang) for rule in explain(chosen)],
            }
        )
    elif options:
        rulebook.show_options(Screen(lang), chosen)
    else:
        rulebook.show_rules(Screen(lang), chosen)
