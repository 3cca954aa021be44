"""Reading a record, by playing it through the rules."""

import datetime
from collections import defaultdict
from dataclasses import replace
from typing import Any

from dicecup.game.dealing import Cup
from dicecup.game.errors import BadDeal, IllegalCall, nearest
from dicecup.game.game import Game, Player, Resignation
from dicecup.game.reading import read_call
from dicecup.game.round import MADE_BY, MadeBy, Round
from dicecup.game.rules import Rules
from dicecup.game.score import MAX_SEATS, Score
from dicecup.game.settings import SETTINGS
from dicecup.game.shouting import Shouted
from dicecup.text.cups import read_cup
from dicecup.text.files import check_keys, expect, within
from dicecup.text.record_writer import BOT_NAME, FORMAT
from dicecup.text.reveal import sitting_out_in_words
from dicecup.text.speakers import Speakers
from dicecup.words import Message, Refusal, excerpt

_KEYS = (
    *("format", "rules", "settings", "date", "players", "opener", "round"),
    *("tiebreak_agreed", "resignations", "stopped"),
)
_ALOUD_KEYS: dict[str, type[Any]] = {"wild": bool, "bounces": int, "cut_in": bool}
_ROUND_KEYS = ("cups", "calls", "made_by", "aloud", *_ALOUD_KEYS)


def read_game(table: dict[str, Any]) -> Game:
    if "format" in table and expect(table["format"], int, "format") != FORMAT:
        raise Refusal("record_format", got=table["format"], known=FORMAT)
    _check_places(table)
    check_keys(table, _KEYS)
    expect(table.get("format"), int, "format")
    settings = expect(table.get("settings", {}), dict, "settings")
    rules = Rules.preset(expect(table.get("rules"), str, "rules"), **settings)
    written = expect(table.get("round", []), list, "[[round]]")
    players, arrivals = _players(rules, table.get("players"), len(written))
    speakers = Speakers([player.name for player in players])
    resigned = _resignations(table.get("resignations", []), speakers, len(written))
    agreed = table.get("tiebreak_agreed")

    def between_rounds(score: Score) -> Score:
        for _ in range(arrivals.count(score.rounds) if score.rounds else 0):
            score = score.join()
        if score.tiebreak_due and agreed is not None:
            score = score.answer_tiebreak(expect(agreed, bool, "tiebreak_agreed"))
        for seat in resigned[score.rounds]:
            with within(Message("plain", text="resignations")):
                score = score.resign(seat)
        return score

    opener = speakers.seat(expect(table.get("opener", players[0].name), str, "opener"))
    score = between_rounds(_first_score(rules, arrivals.count(0), opener))
    rounds = []  # not through `Game.add`, which copies all the rounds so far each time
    for number, entry in enumerate(written, start=1):
        rounds.append(_round(number, entry, score, speakers))
        score = between_rounds(score.after(rounds[-1]))
    if agreed is not None and score.tiebreak is None:
        with within(Message("plain", text="tiebreak_agreed")):
            raise BadDeal("no_tiebreak_due")
    if expect(table.get("stopped", False), bool, "stopped"):
        score = score.stop()
    left = [Resignation(seat, after) for after in sorted(resigned) for seat in resigned[after]]
    return Game(players, score, tuple(rounds), tuple(left), _date(table.get("date")))


def _check_places(table: dict[str, Any]) -> None:
    """Refuse a key under the wrong heading: in TOML it belongs to the last one above it."""
    rounds = table.get("round", [])
    if isinstance(rounds, dict):
        raise Refusal("round_single_brackets")
    rounds = [entry for entry in rounds if isinstance(entry, dict)] if type(rounds) is list else []
    settings = expect(table.get("settings", {}), dict, "settings")
    in_rounds = [key for entry in rounds for key in entry if key not in _ROUND_KEYS]
    for key in [*settings, *in_rounds]:
        if key in _KEYS:
            raise Refusal("key_astray", key=key)
    for key in [*table, *in_rounds]:
        if key in SETTINGS:
            raise Refusal("setting_astray", key=key)
    for key in [*table, *settings]:
        if key in ("cups", "calls"):
            raise Refusal("round_key_astray", key=key)


def _date(written: object) -> datetime.date | None:
    if isinstance(written, datetime.datetime):
        return written.date()
    if written is None or isinstance(written, datetime.date):
        return written
    try:
        return datetime.date.fromisoformat(str(written))
    except ValueError:
        raise Refusal("wrong_kind", key="date", kind=Message("kind.date")) from None


def _first_score(rules: Rules, seats: int, opener: int) -> Score:
    """Return the opening score. An evening may start with more seats than a round holds."""
    at_once = min(seats, rules.max_players) if rules.scorer.drop_in else seats
    score = Score.start(rules, at_once)
    for _ in range(seats - at_once):
        score = score.join()
    if opener >= seats:
        raise BadDeal("bad_opener")
    return replace(score, opener=opener)


def _players(rules: Rules, entries: object, rounds: int) -> tuple[tuple[Player, ...], list[int]]:
    """Return the players, and how many rounds had been played when each sat down."""
    entries = expect(entries, list, "players")
    if len(entries) > MAX_SEATS:
        raise BadDeal("too_many_seats", limit=MAX_SEATS)
    players: list[Player] = []
    arrivals: list[int] = []
    for number, entry in enumerate(entries, start=1):
        with within(Message("place.player", number=number)):
            details = entry if isinstance(entry, dict) else {"name": entry}
            check_keys(details, ("name", "bot", "joined_after"))
            bot = details.get("bot")
            if bot is not None and not BOT_NAME.fullmatch(expect(bot, str, "bot")):
                raise Refusal("bot_not_a_name", name=excerpt(bot))
            arrival = _round_count(details.get("joined_after", 0), "joined_after", rounds)
            if arrivals and arrival < arrivals[-1]:
                raise Refusal("arrivals_out_of_order")
            players.append(Player(expect(details.get("name"), str, "name"), bot))
            arrivals.append(arrival)
    game = Game.start(rules, players[: rules.max_players] if rules.scorer.drop_in else players)
    for player in players[len(game.players) :]:
        game = game.join(player)
    return game.players, arrivals


def _resignations(entries: object, speakers: Speakers, rounds: int) -> dict[int, list[int]]:
    """Return the seats that resigned, by the number of rounds played until then."""
    seats = defaultdict(list)
    for entry in expect(entries, list, "resignations"):
        with within(Message("plain", text="resignations")):
            check_keys(expect(entry, dict, "resignations"), ("player", "after_round"))
            seat = speakers.seat(expect(entry.get("player"), str, "player"))
            seats[_round_count(entry.get("after_round"), "after_round", rounds)].append(seat)
    return seats


def _round_count(value: object, key: str, rounds: int) -> int:
    count = expect(value, int, key)
    if not 0 <= count <= rounds:
        raise Refusal("bad_number", setting=key, value=count, low=0, high=rounds)
    return count


def _round(number: int, entry: Any, score: Score, speakers: Speakers) -> Round:
    here = Message("place.round", round=number)
    with within(here):
        check_keys(expect(entry, dict, "[[round]]"), _ROUND_KEYS)
        if score.tiebreak_due:
            raise BadDeal("tiebreak_unrecorded")
        round_ = score.deal(_cups(entry.get("cups"), len(score.points), speakers))
        calls = [expect(call, str, "calls") for call in expect(entry.get("calls"), list, "calls")]
        if expect(entry.get("aloud", False), bool, "aloud"):
            if "made_by" in entry:
                raise Refusal("key_needs", key="made_by", needs="aloud = false")
            return round_.end_aloud(_shouted(round_, calls, entry, speakers))
        if stray := next((key for key in _ALOUD_KEYS if key in entry), None):
            raise Refusal("key_needs", key=stray, needs="aloud = true")
        made_by = _made_by(entry.get("made_by", {}), len(calls))
    for index, text in enumerate(calls, start=1):
        with within(Message("place.call", round=number, call=index, text=excerpt(text))):
            seat, call = speakers.split(text)
            try:
                round_ = round_.play(call, seat, made_by.get(index, "player"))
            except IllegalCall as refusal:
                if refusal.code == "not_your_turn" and round_.turn is not None:
                    code = "record.turn_of" if round_.moves or number > 1 else "record.opened_by"
                    refusal.message = Message(code, name=speakers.names[round_.turn])
                if absent := sitting_out_in_words(round_, speakers.names):
                    refusal.advise(absent)
                raise
    if round_.turn is not None:
        with within(here):
            raise BadDeal("round_unfinished")
    return round_


def _made_by(written: object, calls: int) -> dict[int, MadeBy]:
    """Return who chose each call, by the call's number."""
    numbers = {str(number): number for number in range(1, calls + 1)}
    made_by = {}
    for key, by in expect(written, dict, "made_by").items():
        if key not in numbers:
            raise Refusal("bad_number", setting="made_by", value=excerpt(key), low=1, high=calls)
        if by not in MADE_BY:
            advice = nearest(str(by), MADE_BY)
            raise Refusal("bad_value", setting="made_by", value=excerpt(by), advice=advice)
        made_by[numbers[key]] = by
    return made_by


def _cups(written: object, seats: int, speakers: Speakers) -> list[Cup]:
    """Read the cups, given by name or as a list in seat order."""
    if isinstance(written, list):
        return [_cup(cup) for cup in written]
    cups: dict[int, Cup] = {}
    for name, cup in expect(written, dict, "cups").items():
        seat = speakers.seat(name)
        if seat in cups:
            raise Refusal("key_twice", key=f"cups.{excerpt(name)}")
        if seat >= seats:
            raise Refusal("not_yet_joined", name=excerpt(name))
        cups[seat] = _cup(cup)
    return [cups.get(seat, ()) for seat in range(seats)]


def _cup(written: object) -> Cup:
    if not isinstance(written, list):
        return read_cup(expect(written, str, "cups"))
    if all(type(die) is int for die in written):
        return tuple(written)
    dice = [read_cup(str(die)) for die in written]
    if any(len(die) != 1 for die in dice):
        raise BadDeal("not_a_cup", text=excerpt(written))
    return tuple(die for (die,) in dice)


def _shouted(round_: Round, calls: list[str], entry: dict[str, Any], speakers: Speakers) -> Shouted:
    """Read the end of a round that was bid out loud."""
    players = round_.bidding.ladder.players
    moves = [
        (seat, read_call(text, players=players, openable=number))
        for number, (seat, text) in enumerate(map(speakers.split, calls))
    ]
    given = {key: expect(entry[key], _ALOUD_KEYS[key], key) for key in _ALOUD_KEYS if key in entry}
    return Shouted.from_moves(moves, **given)
