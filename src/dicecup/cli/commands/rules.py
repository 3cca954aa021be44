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
    rules: RulesOption = "raven",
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

    in_force, spoken = rules_from(rules, settings), language(lang)
    if as_json:
        print_json(
            {
                "rules": in_force.name,
                "settings": in_force.settings,
                "house_rules": in_force.house_rules,
                "text": [rule.text.say(spoken) for rule in explain(in_force)],
            }
        )
    elif options:
        rulebook.show_options(Screen(spoken), in_force)
    else:
        rulebook.show_rules(Screen(spoken), in_force)
