"""Views as observations and calls as actions, the same in training and at the table."""

from dataclasses import replace
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import check_players
from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact, Surrender
from dicecup.game.round import View
from dicecup.game.rules import Rules


class Observation(TypedDict):
    observation: NDArray[np.int8]
    action_mask: NDArray[np.int8]


class Encoding:
    """The actions and observations for rounds of these rules with at most `players` seats."""

    def __init__(self, rules: Rules, players: int = 2) -> None:
        check_players(rules, players)
        self.rules = rules
        self.players = players
        bids = _bids(rules, players)
        self._reversible = players > 2 and (rules.bounce or rules.direction == "opener")
        reversals = [replace(bid, reverse=True) for bid in bids if self._reversible]
        made = [*bids, *reversals, *_endings(rules, players)]
        # What each action means. None is staying silent when one could cut in.
        self.calls: tuple[Call | None, ...] = (*made, *[None] * rules.cut_in)
        self._action = {call: action for action, call in enumerate(self.calls)}
        self._shapes = [
            (len(FACES), rules.dice),  # [face, n]: the cup has more than n of the face
            (players, rules.dice),  # [seat, n]: the seat has more than n dice
            (players,),  # the opener
            (players,),  # the seat on turn
            (2,),  # ones are wild; the round is palifico
            (len(made),),  # the standing bid
            (players, len(made)),  # [seat, action]: the seat has made this call
            (int(self._reversible),),  # play goes anticlockwise
            (players * rules.serial, players),  # [seat, n]: its last bid has had n bids after it
        ]
        self.size = sum(int(np.prod(shape)) for shape in self._shapes)

    def action(self, call: Call | None) -> int:
        """Return the action for a call in canonical form, or for staying silent."""
        return self._action[call]

    def observe(self, view: View) -> Observation:
        """Return the observation and action mask. Seats count clockwise from the viewer's."""
        bidding = view.bidding
        if view.rules != self.rules or len(bidding.dice) > self.players:
            raise ValueError(f"This encoding is for {self.rules!r} with {self.players} players.")
        parts = [np.zeros(shape, np.int8) for shape in self._shapes]
        cup, dice, opener, turn, flags, standing, made, anticlockwise, recency = parts

        def place(seat: int) -> int:
            return (seat - view.seat) % len(bidding.dice)

        for face in FACES:
            cup[face - 1, : view.hand.count(face)] = 1
        for seat, count in enumerate(bidding.dice):
            dice[place(seat), :count] = 1
        opener[place(bidding.opener)] = 1
        if view.turn is not None:
            turn[place(view.turn)] = 1
        flags[:] = view.wild, bidding.palifico
        if view.bid:
            standing[self._action[view.bid]] = 1
        for seat, call in view.moves:
            made[place(seat), self._action[call]] = 1
        anticlockwise[:] = bidding.direction < 0
        if self.rules.serial:
            bidders = [seat for seat, call in reversed(view.moves) if isinstance(call, Bid)]
            for seat in set(bidders[: self.players]):
                recency[place(seat), bidders.index(seat)] = 1

        mask = np.zeros(len(self.calls), np.int8)
        mask[[self._action[call] for call in view.legal_calls()]] = 1
        if mask.any() and view.turn != view.seat:
            mask[self._action[None]] = 1
        return {"observation": np.concatenate(parts, axis=None), "action_mask": mask}

    def policy(self, view: View, weights: NDArray[np.floating]) -> dict[Call, float]:
        """Turn a weight for each action into a bot's policy. Illegal actions are dropped."""
        mask = self.observe(view)["action_mask"]
        legal = np.where(mask, weights, 0.0).astype(np.float64)
        if not legal.any():
            legal = mask.astype(np.float64)
        total = legal.sum()
        pairs = zip(self.calls, legal, strict=True)
        return {call: float(weight / total) for call, weight in pairs if call and weight}


def _bids(rules: Rules, players: int) -> list[Bid]:
    marks = [(False, False)]
    if rules.wilds == "zhai":
        marks += [(True, False), *[(False, True)] * (rules.fei != "off")]
    return [
        Bid(count, face, zhai, fei)
        for count in range(1, players * rules.dice + 1)
        for face in FACES
        for zhai, fei in marks
        if zhai or face != 1 or rules.wilds != "zhai"  # there a bid on ones is always zhai
    ]


def _endings(rules: Rules, players: int) -> list[Call]:
    backs, stakes = range(1, players if rules.serial else 2), range(1, rules.max_stake + 1)
    calls: list[Call] = [Challenge(stake, back) for back in backs for stake in stakes]
    offered: dict[Call, bool] = {
        Exact(): rules.exact,
        Accept(): rules.redouble or rules.surrender,
        Double(): rules.redouble,
        Surrender(): rules.surrender,
    }
    return calls + [call for call, played in offered.items() if played]
