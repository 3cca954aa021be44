"""The errors that the rules raise."""

from collections.abc import Iterable

from dicecup.words import Message, Refusal


class UnreadableCall(Refusal):
    """Text that cannot be read as a call."""


class IllegalCall(Refusal):
    """A call, but not one that is allowed now."""


class BadRules(Refusal):
    """An unknown preset or setting, a wrong value, or a senseless combination."""


class BadDeal(Refusal):
    """Players, cups or an opener that the rules do not allow."""


def nearest(word: str, choices: Iterable[str]) -> Message:
    """Return advice for a misspelt word: the closest choice, or else all of them."""
    from difflib import get_close_matches  # slow to import, and rarely needed

    choices = list(choices)
    by_lower = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word[:40].lower(), by_lower, n=1, cutoff=0.6):
        return Message("advice.nearest", nearest=by_lower[close[0]])
    return Message("advice.choices", choices=", ".join(choices))
