"""A table's view, turned back into the engine's values so that `show` can draw it."""

from dataclasses import dataclass
from functools import cached_property

from dicecup.game.bidding import Bidding
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.view import View
from dicecup.table.shapes import TableView
from dicecup.words import Message


@dataclass(frozen=True)
class Snapshot:
    view: TableView

    @cached_property
    def rules(self) -> Rules:
        return Rules.preset(self.view["rules"]["name"], **self.view["rules"]["settings"])

    @property
    def names(self) -> list[str]:
        return [seat["name"] for seat in self.view["seats"]]

    @property
    def points(self) -> list[int]:
        return [seat["points"] for seat in self.view["seats"]]

    @property
    def seat(self) -> int | None:
        return self.view["you"]["seat"] if self.view["you"] else None

    @property
    def hosting(self) -> bool:
        return self.seat is not None and self.seat == self.view["host"]

    @property
    def my_turn(self) -> bool:
        return self.view["turn"] == self.seat and bool(self.view["legal"])

    @property
    def awaited(self) -> bool:
        """Whether the table waits for this seat to be ready, to vote or to confirm."""
        you = self.view["you"]
        return you is not None and (you["may_confirm"] or you["seat"] in self.view["waiting_for"])

    @cached_property
    def bidding(self) -> Bidding | None:
        """The round on the table. Of one bid out loud, only the deal is known."""
        view = self.view
        if view["opener"] is None:
            return None
        dice = [seat["dice"] for seat in view["seats"]]
        bidding = Bidding.start(self.rules, dice, view["opener"], view["palifico"])
        for move in [] if view["aloud"] else view["bids"]:
            bidding = bidding.play(move["call"], move["seat"])
        return bidding

    @property
    def own(self) -> View | None:
        """This seat's view, while it holds a cup in a round that is being bid."""
        you = self.view["you"]
        if not (you and you["dice"] and self.bidding and self.view["phase"] == "bidding"):
            return None
        return View(you["seat"], tuple(you["dice"]), self.bidding)

    @property
    def revealed(self) -> Round | None:
        """The last finished round: its cups and its ending, without the bids before that."""
        reveal = self.view["reveal"]
        if reveal is None:
            return None
        cups = [cup["dice"] for cup in reveal["cups"]]
        palifico = self.rules.palifico and self.rules.wilds == "dudo" and not reveal["wild"]
        dealt = Round.start(self.rules, cups, reveal["bidder"], palifico)
        ending = reveal["bid"], reveal["bidder"], reveal["call"], reveal["caller"]
        return dealt.shout(*ending, wild=reveal["wild"], doubled=reveal["doubled"])

    @property
    def prompt(self) -> Message:
        """What the table wants from this seat just now."""
        view, phase = self.view, self.view["phase"]
        if self.my_turn:
            return Message("remote.answer" if "accept" in view["legal"] else "you.ask.call")
        if view["legal"]:
            return Message("remote.may_cut_in")
        if self.awaited:
            asking = {"reveal": "ask.next", "tiebreak": "you.ask.tiebreak"}
            return Message(asking.get(phase, "remote.confirm"))
        if phase in ("lobby", "over"):
            return Message(f"remote.{phase}.{'host' if self.hosting else 'guest'}")
        if view["short_of_players"]:
            return Message("remote.short")
        waiting = view["waiting_for"] if view["turn"] is None else [view["turn"]]
        if waiting:
            return Message("remote.waiting", name=self.names[waiting[0]])
        return Message("remote.shout" if self.own else "remote.watching")
