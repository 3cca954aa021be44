"""The layout of the network's input rows. Trained weights depend on it: see `layers.VERSION`.

A column that starts a block is named in the plural. Besides the seat that is asked, the inputs tell
apart its *rival*, whose bid or challenge it is answering, the *next* seat, and the *rest* together.
A *height* is how far a count is above the mean for so many dice, scaled by the standard deviation.
"""

from enum import IntEnum

from dicecup.network.menu import PLAIN_SLOTS
from dicecup.network.reads import PROFILE

RULES = 26  # the length of `features.encode_rules`
RECENT_BIDS = 4


class Who(IntEnum):
    """The order of the blocks that describe players."""

    SELF, RIVAL, NEXT, REST = range(4)


class Raise(IntEnum):
    """The lowest raise on the menu for one way."""

    LEGAL, HEIGHT = 0, 1
    NEEDED = 2  # the height of what the other cups must add
    KEEPS_COUNT = 3
    CHANCES = 4  # of this raise and the next ones up, by the seat's own cup
    WIDTH = CHANCES + PLAIN_SLOTS


class Bidder(IntEnum):
    """One player's bids on one face."""

    TIMES, HEIGHT, JUMP, NO_WILDS, WAS_FIRST, WAS_LATEST, WIDTH = range(7)


class FaceRow(IntEnum):
    """The row for one face."""

    IS_ONE, RANK, HELD, HELD_WITH_WILDS, IS_LONGEST, IS_STANDING = range(6)
    RAISES = 6  # without wilds, then with
    BIDDERS = RAISES + 2 * Raise.WIDTH  # by `Who`
    BID_TWO_BACK = BIDDERS + len(Who) * Bidder.WIDTH
    BID_ONE_BACK = BID_TWO_BACK + 1
    FIRST_BID = BID_ONE_BACK + 1
    HONESTY = FIRST_BID + 1  # how much of a face its other bidders usually hold
    WIDTH = HONESTY + 1


class Overview(IntEnum):
    """The table, the challenge if there is one, and the standing bid."""

    HEADS_UP, INVERSE_PLAYERS, LOG_PLAYERS, LOG_DICE = range(4)
    OWN_DICE, RIVAL_DICE, NEXT_DICE, SHARE_OF_DICE, ONES_HELD = range(4, 9)
    OFF_TURN, TURNS_TO_WAIT, LOG_STAKE, BIDS_MADE, MAY_REVERSE, MAY_GO_BACK = range(9, 15)
    OTHER_CHALLENGED, SELF_CHALLENGED, NAMED, DOUBLES, MAY_DOUBLE, MAY_SURRENDER = range(15, 21)
    BID_NEEDED, BID_HELD, BID_ON_ONES, BID_RANK = range(21, 25)
    EXACT_CHANCE, PROVED, WIDE_MISS_CHANCE, ONE_FEWER_CHANCE = range(25, 29)
    SHORTFALLS = 29  # one-hot: the other cups must add 0, 1, 2, 3, or more
    WIDTH = SHORTFALLS + 5


class Recent(IntEnum):
    """One of the latest bids."""

    MADE, OWN, WILD, HEIGHT, JUMP, CHANCE, SAME_FACE, WIDTH = range(8)


class TableRow(IntEnum):
    """The row for the whole table."""

    SETTINGS = 0
    OVERVIEW = RULES
    BIDS = OVERVIEW + Overview.WIDTH  # each a `Recent`, the latest first
    BIDDERS = BIDS + RECENT_BIDS * Recent.WIDTH  # the standing face's, from `FaceRow.BIDDERS` on
    PROFILES = BIDDERS + FaceRow.WIDTH - FaceRow.BIDDERS  # by `Who`
    WIDTH = PROFILES + len(Who) * PROFILE


class GuessRow(IntEnum):
    """The row from which the network guesses how many of one face a hidden cup holds."""

    BIDS = 0  # a `Bidder`: its owner's bids on that face
    OTHER_BIDS, OTHER_WILD_BIDS, OTHER_HEIGHT = range(6, 9)  # and on other faces
    LEFT_FACE, FOLLOWED_FACE, CHALLENGED_FACE = range(9, 12)
    IS_ONE, DICE, INVERSE_OTHERS, HAS_STAKES = range(12, 16)
    READS = 16  # its owner's profile
    WIDTH = READS + PROFILE
