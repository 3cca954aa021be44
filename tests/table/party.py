"""A table with a clock that the test moves. A person's key is their name."""

from itertools import count
from random import Random

from pydantic import TypeAdapter

from dicecup import Rules
from dicecup.table import autoplay, changes, presence, seating, views
from dicecup.table.commands import Command
from dicecup.table.state import Moment, Table

COMMAND = TypeAdapter(Command)


class Party:
    def __init__(self, *names, rules="dahua", seed=1, **settings):
        self.now, self.rng, self.ids = 1000.0, Random(seed), count()
        self.table = Table("BCDFGH", "secret", Rules.preset(rules, **settings))
        self.here = set()
        for name in names:
            self.join(name)

    def change(self, change):
        moment = Moment(self.now, self.rng)
        table = presence.connected(self.table, self.here, self.now)
        table = presence.connected(change(table, moment), self.here, self.now)
        self.table = changes.settle(self.table, table, moment)

    def join(self, name, key=None, player=None):
        self.here.add(key or name)
        self.change(lambda table, _: seating.join(table, name, key or name, player))

    def do(self, who, type, **fields):
        message = {"id": str(next(self.ids)), "type": type, "step": self.table.step, **fields}
        command = COMMAND.validate_python(message)
        self.change(lambda table, moment: changes.obey(table, who, command, moment))
        return self.view(who)

    def drop(self, who):
        self.here.discard(who)
        self.change(lambda table, moment: presence.disconnected(table, {who}, moment.now - 10))

    def come_back(self, who):
        self.here.add(who)
        self.change(lambda table, _: table)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            thinking = autoplay.must_think(self.table, self.now)
            thought = autoplay.think(self.table, self.now, self.rng) if thinking else None
            self.change(lambda table, at, thought=thought: changes.tick(table, thought, at))

    def view(self, who=None):
        return views.public_view(self.table) | views.private_view(self.table, who, self.now)

    def id_of(self, name):
        return next(seat["id"] for seat in self.view()["seats"] if seat["name"] == name)

    @property
    def on_turn(self):
        return self.table.seats[self.view()["turn"]].key

    def bid(self):
        self.do(self.on_turn, "call", call=self.view(self.on_turn)["legal"][0])

    def play_round(self, loser=None):
        """Someone bids all the dice as sixes, and so loses: `loser`, if named."""
        if loser not in (None, self.on_turn):
            self.bid()
        self.do(self.on_turn, "call", call=f"{self.view()['dice_in_play']}x6")
        return self.do(self.on_turn, "call", call="challenge")

    def all_ready(self):
        for seat in self.view()["waiting_for"]:
            self.do(self.table.seats[seat].key, "ready")
        return self.view()

    def column(self, field):
        return [seat[field] for seat in self.view()["seats"]]


def started(*names, aloud=False, **options):
    party = Party(*names, **options)
    party.do(names[0], "options", aloud=aloud)
    party.do(names[0], "start")
    return party
