"""A table as this terminal last saw it, through each seat that it holds."""

from collections.abc import Sequence
from functools import cached_property

from dicecup.game.bidding import Bidding
from dicecup.serialization import Text
from dicecup.table.from_json import biddings_from_json, rules_from_json
from dicecup.table.views.schemas import TableView
from dicecup.terminal.screen import Screen
from dicecup.words import Message


def in_words(screen: Screen, text: Text) -> str:
    try:
        return screen.words(Message.from_json(text))
    except KeyError:  # a code from a newer server
        return text["code"]


class Snapshot:
    def __init__(self, screen: Screen, views: Sequence[TableView]) -> None:
        """`views` has one for each seat held, or else a spectator's."""
        self.view = views[0]  # for what everyone sees
        self.held = {view["you"]["seat"]: view for view in views if view["you"]}
        self.phase, seats = self.view["phase"], self.view["seats"]
        self.rules = rules_from_json(self.view)
        self.names = [in_words(screen, s["label"]) if s["label"] else s["name"] for s in seats]
        self.points = [seat["points"] for seat in seats]

    @cached_property
    def biddings(self) -> list[Bidding]:
        return biddings_from_json(self.view)

    @property
    def hosting(self) -> bool:
        return self.view["host"] in self.held

    @property
    def people(self) -> list[int]:
        """The seats held here that are still in the game."""
        seats, knocks_out = self.view["seats"], self.rules.scorer.knocks_out
        staying = [seat for seat in self.held if not seats[seat]["resigned"]]
        return [seat for seat in staying if self.points[seat] or not knocks_out]

    @property
    def cups(self) -> list[int]:
        """The seats held here that have a cup in a round being bid."""
        bidding = self.phase == "bidding"
        return [seat for seat in self.people if bidding and self._has(seat, "dice")]

    @property
    def awaited(self) -> list[int]:
        """The seats held here that have yet to be ready, to vote or to confirm."""
        waiting = self.view["waiting_for"]
        return [seat for seat in self.held if seat in waiting or self._has(seat, "may_confirm")]

    @property
    def voting(self) -> bool:
        """Whether the table asks for a yes or a no."""
        return self.phase == "tiebreak" or self.view["claim"] is not None

    @property
    def caller(self) -> int | None:
        """The seat on turn, if it is played from here."""
        return turn if self.may_call(turn := self.view["turn"]) else None

    def may_call(self, seat: int | None) -> bool:
        return seat in self.held and bool(self.held[seat]["legal"])

    def must_show_presence(self, seat: int) -> bool:
        """Return whether `seat` is idle or has been nudged, and so should send something."""
        nudged = self.view["nudged"] and self.phase != "bidding" and seat == self.view["host"]
        return nudged or self.view["seats"][seat]["idle"]

    @property
    def requests(self) -> dict[int, int]:
        """For each seat that a new device asks for, the request, if it can be answered here."""
        seats = {seat["id"]: index for index, seat in enumerate(self.view["seats"])}
        asked = {seats[request["player"]]: request["id"] for request in self.view["requests"]}
        return {seat: id_ for seat, id_ in asked.items() if self.hosting or seat in self.held}

    @property
    def reads(self) -> dict[int, Text]:
        """After a game, what Master has read of the seats held here."""
        yours = {seat: view["you"] for seat, view in self.held.items()}
        return {seat: read for seat, you in yours.items() if you and (read := you["read"])}

    def _has(self, seat: int, field: str) -> bool:
        return bool(dict(self.held[seat]["you"] or {}).get(field))
