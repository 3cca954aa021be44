"""A table with a clock that the test moves. A person's key is their name."""

from dataclasses import replace
from itertools import count
from random import Random

from dicecup import Rules
from dicecup.service.history import History
from dicecup.service.tables import TableService
from dicecup.table import Context, Table, actions, read_command
from dicecup.table.transitions.hints import hint_view


class Party(TableService):
    def __init__(self, *names, rules="dahua", seed=1, **settings):
        self.connected, self.ids, self.events = set(), count(), []
        table, rng = Table("BCDFGH", "secret", Rules.preset(rules, **settings)), Random(seed)
        super().__init__(table, History(), Context(1.8e9, rng, rng, self.connected))
        for name in names:
            self.join(name)

    @property
    def now(self):
        return self.context.now

    @now.setter
    def now(self, now):
        self.context = replace(self.context, now=now)

    def apply(self, action):
        events = super().apply(action)
        self.events += events
        return events

    def join(self, name, key=None, player=None):
        self.connected.add(key or name)
        self.apply(actions.Join(key or name, name, player))

    def do(self, who, type, **fields):
        message = {"id": str(next(self.ids)), "type": type, "step": self.table.step, **fields}
        self.apply(actions.Send(who, read_command(message)))
        return self.view(who)

    def drop(self, who):
        """Their connection closed a while ago."""
        self.connected.discard(who)
        if self.table.seat_with_key(who) is not None:
            self.table = self.table.with_holder(who, request_until=0.0, socket_until=0.0)
        self.apply(actions.Renew())

    def come_back(self, who):
        self.connected.add(who)
        self.apply(actions.Renew())

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.tick()

    def view(self, who=None):
        return super().view(who)

    def take_hint(self, who):
        self.apply(actions.TakeHint(who))
        return hint_view(self.table, who)

    @property
    def rounds(self):
        """The finished rounds of this game, as its events gave them."""
        return [each for (game, _), each in self.history.rounds.items() if game == self.table.game]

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
