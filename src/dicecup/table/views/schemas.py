"""The JSON that viewers receive. The page's types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from dicecup.bots.characters import Emote
from dicecup.bots.memory import Memory
from dicecup.game.round import MadeBy
from dicecup.game.shouting import Shouted
from dicecup.serialization import Text
from dicecup.table.model.commands import Settings

Json: TypeAlias = dict[str, Any]  # of the dataclass that it is annotated with
PhaseName: TypeAlias = Literal["lobby", "bidding", "reveal", "tiebreak", "over"]


class Allowed(TypedDict):
    drop_in: bool  # joining late, sitting out, and stopping at will
    resign: bool


class RulesView(TypedDict):
    name: str
    settings: Settings
    house_rules: list[str]  # the settings that differ from the preset
    allows: Allowed
    loses_dice: bool  # a seat's points are the dice that it has left
    ravens: bool
    max_players: int


class OptionsView(TypedDict):
    locked: bool
    hints: bool  # the host allows them; see also `You.hints`
    aloud: bool  # from the next deal on; see also `TableView.aloud`
    clock: int
    unit: str


class SeatView(TypedDict):
    id: int
    name: str
    label: Text | None  # a character's name, to be said in the viewer's language
    bot: str | None
    character: str | None
    program: bool  # someone's own bot, which plays over the network
    present: bool
    idle: bool  # let a nudge run out, and has done nothing since
    stand_in: bool  # a bot is making this person's calls
    offered: bool  # a new device may take this seat
    sitting_out: bool
    left: bool
    removable: bool  # by the host
    resigned: bool
    dice: int  # in the round on the table
    seal: str | None  # SHA-256 of "SALT:DICE", published at the deal
    points: int  # rounds won, penalties, or dice or lives left
    played: int
    rank: int


class You(TypedDict):
    seat: int
    dice: list[int]  # empty with no cup, or after taking over a seat in mid-round
    proves: bool  # your own cup reaches the standing bid
    hints: bool  # you may ask the coach
    may_confirm: bool
    may_correct: bool
    may_withdraw: bool
    may_nudge: bool
    memory: Annotated[Json, Memory] | None  # Master's of you, at a table where it sits
    read: Text | None  # after a game, what stands out in that memory


class MoveView(TypedDict):
    seat: int
    call: str
    by: NotRequired[MadeBy]  # if it was not the player's own unaided choice


@dataclass(frozen=True, kw_only=True)
class ShoutView(Shouted):
    """How a round ended, whether it was bid out loud or at the table."""

    at_stake: int  # the stake that the calls come to, before the cups are seen


class CupView(TypedDict):
    dice: list[int]
    counts: list[bool]  # per die: whether it counts for the bid (as a wild, if another face)
    total: int  # what the cup adds, house rules included
    salt: str | None


class ShowdownView(TypedDict):
    bid: str
    bidder: int
    caller: int
    wild: bool
    count: int
    loser: int | None
    stake: int
    counts: list[list[bool]]  # per seat and die
    totals: list[int]  # per seat
    text: list[Text]  # the sum and the verdict


@dataclass(frozen=True, kw_only=True)
class RevealView(ShoutView):
    round: int
    deal: int | None = None  # at a table
    cups: list[CupView]  # per seat
    count: int
    loser: int | None
    stake: int
    showdowns: list[ShowdownView]  # the standing bid's first, which the fields above repeat
    penalties: list[int]  # per seat
    surrendered: bool
    kill_all: bool  # a serial kill that opened every bid that it could
    text: list[Text]  # the standing bid's sum and verdict, then a line for each who pays
    corrected: bool = False
    corrections: int = 0


class HighlightView(TypedDict):
    kind: Literal["bluff", "challenge"]
    seat: int
    text: Text


class GameSummary(TypedDict):
    winners: list[int]
    text: Text
    highlights: list[HighlightView]


class Placing(TypedDict):
    seat: int  # in that game
    id: int
    name: str
    label: Text | None
    bot: str | None
    left: bool
    points: int
    played: int
    rank: int


class LastGame(TypedDict):
    game: int
    rounds: int
    rules: RulesView
    summary: GameSummary
    standings: list[Placing]  # best first


class RequestView(TypedDict):
    id: int
    player: int  # the id of the seat that a new device asks for


class NewsItem(TypedDict):
    id: int  # rises, so that a client can show each once
    text: Text


class ReactionView(TypedDict):
    id: int
    seat: int
    emote: Emote


class PublicView(TypedDict):
    code: str
    version: int
    step: int
    phase: PhaseName
    game: int  # from 1; a rematch is the next
    round: int  # from 1; 0 in the lobby
    deal: int | None  # the id of the round on the table; dealt afresh, it gets a new one
    dealt_as: Literal["first", "redeal"]
    rules: RulesView
    options: OptionsView
    seats: list[SeatView]  # clockwise; those who left a game stay, for the tally
    host: int | None  # the seat that acts as host now
    joinable: bool
    requests: list[RequestView]
    turn: int | None
    opener: int | None  # in round 1, the winner of the toss
    bids: list[MoveView]  # every call of this round, the challenge included
    bid: MoveView | None  # the standing bid
    direction: int  # 1 is clockwise, to rising seats; -1 is anticlockwise
    stake: int  # as it stands
    dice_in_play: int
    wild: bool
    ones_end_wilds: bool  # a bid on ones would end the wilds
    palifico: bool
    aloud: bool  # this round is bid out loud
    claim: Annotated[Json, ShoutView] | None  # a shouted challenge that awaits confirmation
    draft: Annotated[Json, ShoutView] | None  # the last one that did not get it
    correctors: list[int]  # the seats that may correct the last round
    nudged: bool  # the clock was started by someone who is kept waiting
    waiting_for: list[int]  # seats yet to be ready, to vote or to confirm
    short_of_players: bool  # too few are sitting in to deal
    reveal: (
        Annotated[Json, RevealView] | None
    )  # the last finished round, kept while the next is played
    tiebreak: bool  # the match has gone to a tie-breaker
    summary: GameSummary | None
    last_game: LastGame | None  # the latest finished game, until another ends with a round played
    news: list[NewsItem]
    reactions: list[ReactionView]


class PrivateView(TypedDict):
    """The part that differs by viewer, or by when it is sent."""

    seconds_left: float | None  # on the turn clock or the current wait, as this view was made
    you: You | None
    legal: list[str]
    stakes: dict[str, int]  # the stake after each legal call that is not a plain bid


class TableView(PublicView, PrivateView):
    pass
