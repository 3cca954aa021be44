"""People come and go during a tally. Whenever they say so, it takes effect between rounds."""

from dicecup.game.errors import BadDeal
from dicecup.game.game import Game, Player
from dicecup.game.rules import MIN_PLAYERS


class Roster:
    def __init__(self, game: Game) -> None:
        self.leaving: set[int] = set()
        self._arriving: list[Player] = []
        self.sitting_out: set[int] = set()
        if game.rules.scoring == "tally":
            # A saved evening goes on with whoever was last at the table, as far as there is room.
            hands = game.rounds[-1].hands if game.rounds else ()
            self.sitting_out = {seat for seat, hand in enumerate(hands) if not hand}
            self._make_playable(game)

    def names(self, game: Game) -> list[str]:
        return [*game.names, *(player.name for player in self._arriving)]

    def arrive(self, game: Game, player: Player) -> Player:
        """The player as they will be seated."""
        for earlier in self._arriving:
            game = game.join(earlier)
        game = game.join(player)
        self._check_room(game, self.sitting_out)
        self._arriving.append(game.players[-1])
        return game.players[-1]

    def sit(self, game: Game, seat: int, *, out: bool) -> None:
        if game.rules.scoring != "tally":
            raise BadDeal("no_sitting_out")
        if seat in game.score.resigned | self.leaving:
            raise BadDeal("has_left", name=game.names[seat])
        sitting_out = self.sitting_out | {seat} if out else self.sitting_out - {seat}
        for player in self._arriving:
            game = game.join(player)
        self._check_room(game, sitting_out)
        self.sitting_out = sitting_out

    def settle(self, game: Game) -> Game:
        """The game with all that was asked for done."""
        for player in self._arriving:
            game = game.join(player)
        for seat in sorted(self.leaving):
            if not game.finished:
                game = game.resign(seat)
        self._arriving, self.leaving = [], set()
        self._make_playable(game)
        return game

    def _playing(self, game: Game, sitting_out: set[int]) -> list[int]:
        dice = game.score.dice(sitting_out | self.leaving)
        return [seat for seat, size in enumerate(dice) if size]

    def _check_room(self, game: Game, sitting_out: set[int]) -> None:
        most = game.rules.max_players
        if not MIN_PLAYERS <= len(self._playing(game, sitting_out)) <= most:
            raise BadDeal("table_size", low=MIN_PLAYERS, high=most)

    def _make_playable(self, game: Game) -> None:
        if len(self._playing(game, self.sitting_out)) < MIN_PLAYERS:
            self.sitting_out = set()
        self.sitting_out.update(self._playing(game, self.sitting_out)[game.rules.max_players :])
