"""One script of requests, good and bad, to run against each adapter of the table service."""

import json
from itertools import count

POSITION = {"rules": "dahua", "hand": [2, 3, 4, 4, 6], "others": [5, 5], "calls": ["9x5"]}
TABLE = {"name": "Ann", "rules": "dahua"}
SECRET = "a secret of Cy's"

BAD_WITHOUT_TABLE = [
    ("/nowhere", None, 404, "no_such_route"),
    ("/tables/BBBBBB/nowhere", None, 404, "no_such_route"),
    ("/tables/BBBBBB", None, 404, "no_such_table"),
    ("/tables/{code}", None, 404, "no_such_table"),
    ("/tables/BBBBBB/seats", {"name": "Bo"}, 404, "no_such_table"),
    ("/rules", None, 405, "wrong_method"),
    ("/presets", {}, 405, "wrong_method"),
    ("/tables", [], 422, "not_json"),
    ("/tables", "Ann", 422, "not_json"),
    ("/tables", {}, 422, "malformed"),
    ("/tables", TABLE | {"name": 5}, 422, "malformed"),
    ("/tables", TABLE | {"name": ""}, 422, "name_empty"),
    ("/tables", TABLE | {"name": "x" * 20_000}, 413, "too_large"),
    ("/tables", TABLE | {"rules": "poker"}, 422, "unknown_preset"),
    ("/tables", TABLE | {"settings": {"dice": 1.5}}, 422, "malformed"),
    ("/tables", TABLE | {"settings": {"name": 1}}, 422, "unknown_setting"),
    ("/lesson", {"rules": "dudo", "names": ["A", "B", "C"]}, 422, "malformed"),
    ("/lesson", {"rules": "raven", "names": ["A"]}, 422, "malformed"),
    ("/position", POSITION | {"hand": [2, True]}, 422, "malformed"),
    ("/position", POSITION | {"others": [0]}, 422, "position_empty_cup"),
    ("/review", {"record": "poker"}, 422, "file_not_toml"),
    ("/review/grades", {"rules": "raven", "names": [], "rounds": 5}, 422, "malformed"),
    ("/review/grades", {"rules": "raven", "names": [], "rounds": [[]]}, 422, "malformed"),
    ("/study/report", {"rules": "raven", "games": [{"calls": "1"}]}, 422, "malformed"),
    ("/study/report", {"rules": "raven", "games": [{}] * 100_000}, 413, "too_large"),
    ("/study/set", {"day": "today"}, 422, "not_a_day"),
]


class Script:
    """Checks each reply's status, and logs it with the random codes and tokens masked.

    `send(url, body, token)` returns a status and a decoded body. Without a body it is a GET.
    """

    def __init__(self, send):
        self._send, self._ids, self._secrets = send, count(), []
        self.log = []

    def ask(self, url, body=None, token=None, status=200, error=None):
        got, reply = self._send(url, body, token)
        assert (got, reply["error"] if got >= 400 else None) == (status, error), (url, body, reply)
        if status in (201, 202):
            self._secrets += [reply[key] for key in ("code", "token") if key in reply]
        text = json.dumps([url, got, reply])
        for secret in self._secrets:
            text = text.replace(secret, "?")
        self.log.append(json.loads(text))
        return reply

    def command(self, token, type, status=200, error=None, **fields):
        body = {"id": next(self._ids), "type": type, **fields}
        return self.ask(f"{self.table}/commands", body, token, status, error)

    def without_table(self):
        for url, body, status, error in BAD_WITHOUT_TABLE:
            self.ask(url, body, None, status, error)
        self.ask("/presets")
        self.ask("/rules", {"rules": "dudo", "unknown": "is ignored"})
        self.ask("/lesson", {"rules": "raven", "names": ["A", "B", "C"]})
        self.ask("/study/set", {"day": "2026-01-01"})

    def lobby(self):
        opened = self.ask("/tables", TABLE, status=201)
        self.table, self.ann = f"/tables/{opened['code']}", opened["token"]
        seats, commands = f"{self.table}/seats", f"{self.table}/commands"
        self.bo = self.ask(seats, {"name": "Bo"}, status=201)["token"]
        self.cy = self.ask(seats, {"name": "Cy", "id": SECRET}, status=201)["token"]
        assert self.ask(seats, {"name": "Cy", "id": SECRET}, status=201)["token"] == self.cy
        assert self._send(self.table.lower(), None, None)[1]["code"] == opened["code"]
        self.ask(seats, {"name": "bo"}, None, 409, "name_taken")
        self.ask(seats, {"name": "Di", "id": "short"}, None, 422, "bad_id")
        self.ask(seats, {"name": "Di", "player": 0}, None, 409, "seat_not_offered")
        self.ask(seats, {"name": None}, None, 422, "malformed")
        self.ask(f"{self.table}/requests", {"id": SECRET[::-1]}, None, 422, "malformed")
        for what in ("", "/record", "/review", "/hint"):
            self.ask(self.table + what, None, "a stranger's", 401, "bad_token")
        self.ask(f"{self.table}?after=soon", None, None, 422, "malformed")
        self.ask(f"{self.table}/record", None, None, 404, "no_record")
        self.ask(commands, None, self.ann, 405, "wrong_method")
        self.ask(commands, {"type": "start"}, self.ann, 422, "malformed")
        self.command(None, "start", 401, "bad_token")
        self.command("a stranger's", "leave", 401, "bad_token")
        self.command(self.bo, "start", 403, "host_only")
        self.command(self.ann, "dance", 422, "malformed")
        self.command(self.ann, "options", 422, "malformed", clock="30")
        self.command(self.ann, "options", 422, "bad_clock", clock=1)
        self.command(self.ann, "add_bot", 422, "unknown_bot", bot="os:system")
        self.command(self.ann, "call", 409, "not_bidding", call="4x4", step=0)

    def game(self):
        view = self.command(self.ann, "start")
        people = [self.ann, self.bo, self.cy]
        opener, second = people[view["turn"]], people[(view["turn"] + 1) % 3]
        self.ask(f"{self.table}/hint", None, opener, 403, "hints_off")
        self.ask(f"{self.table}/review", None, opener, 422, "no_finished_round")
        self.command(opener, "call", 409, "stale_step", call="4x4", step=-1)
        self.command(second, "call", 409, "not_your_turn", call="4x4", step=view["step"])
        for _ in range(2):  # the second is a retry
            view = self.command(opener, "call", call="4x4", step=1, id="once")
        self.command(second, "call", 422, "too_low", call="4x3", step=view["step"])
        self.command(second, "call", call="liar", step=view["step"])
        self.command(self.ann, "options", aloud=True)
        view = self.command(self.ann, "move_on")
        shout = {"bid": "5x4", "bidder": 0, "caller": 1, "deal": view["deal"]}
        self.command(self.bo, "shout", 422, "malformed", **shout, earlier=[[2, "4x4"]])
        self.command(self.bo, "shout", 409, "too_late", **shout | {"deal": -1})
        view = self.command(self.bo, "shout", **shout)
        self.command(self.ann, "confirm", agree=True, step=view["step"])
        self.command(self.cy, "correct", 403, "cannot_correct", **shout)
        self.command(self.ann, "correct", **shout | {"bid": "9x4"})
        for _ in range(2):
            self.command(self.cy, "leave", id="bye")
        self.ask(self.table, None, self.cy, 401, "bad_token")
        self.command(self.ann, "end")
        self.ask(seats := f"{self.table}/seats", {"name": "Di"}, None, 409, "game_ended")
        self.command(self.ann, "lobby")
        self.command(self.ann, "options", locked=True)
        self.ask(seats, {"name": "Di"}, None, 403, "table_locked")
        self.ask(f"{self.table}?after=0", None, self.bo)
        assert "9x4" in self.ask(f"{self.table}/record?game=1")
        self.ask(f"{self.table}/review", None, self.bo)
        for number in (-1, 0, 2, 10**17):
            self.ask(f"{self.table}/record?game={number}", None, None, 404, "no_record")

    def ask_for_a_seat(self):
        """A stranger gets a seat only once the host has agreed."""
        body = {"id": SECRET[::-1], "player": self.ask(self.table)["seats"][1]["id"]}
        asked = self.ask(f"{self.table}/requests", body, status=202)
        self.ask(self.table, None, asked["token"], 401, "bad_token")
        self.command(self.ann, "answer_request", request=asked["request"], agree=True)
        assert self.ask(self.table, None, asked["token"])["you"]["seat"] == 1
        self.ask(self.table, None, self.bo, 401, "bad_token")

    def coach(self):
        self.command(self.ann, "options", hints=True, aloud=False)
        self.command(self.ann, "start")
        self.ask(f"{self.table}/hint", None, self.ann)
        self.ask("/position", POSITION | {"call": "liar"})
        self.ask("/explore", {"rules": "dudo", "dice": [1, 2], "calls": ["1x4"]})
        (page,) = self.ask(f"{self.table}/review?game=1")["pages"]
        rounds = {"rules": "dahua", "names": ["A", "B", "C"], "rounds": page}
        summary = self.ask("/review/grades", rounds)["summary"]
        self.ask("/review/grades", rounds | {"summary": summary})
        foreign = summary | {"seats": summary["seats"][::-1]}
        self.ask("/review/grades", rounds | {"summary": foreign}, None, 422, "foreign_summary")
        self.ask("/review/retry", {"rules": "dahua", "round": page[0], "move": 0, "call": "5x5"})
        sums = self.ask("/study/rounds", rounds | {"seat": 0})["sums"]
        self.ask("/study/report", {"rules": "dahua", "games": [sums]})
        upload = {"record": self.ask(f"{self.table}/record?game=1")}
        self.ask("/review", upload)
        self.ask("/study/game", upload)
        (puzzle, *_) = self.ask("/study/set", {"theme": "zhai"})
        self.ask("/study/puzzle", {"puzzle": puzzle, "call": "liar"})


def over_http(server):
    """Return a `send` for a server."""

    def send(url, body, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        reply = server.http.request(method, f"/api{url}", json=body, headers=headers)
        is_json = reply.headers["content-type"] == "application/json"
        return reply.status_code, reply.json() if is_json else reply.text

    return send
