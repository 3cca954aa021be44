"""The routes, commands and JSON keys that the released manual shows. See manual.py.

The server is the real command, with real dice, so these tests know nothing of its insides.
"""

import json
import re
import subprocess
import uuid

import httpx
import pytest
from websockets.sync.client import connect

from tests.cli.running import COMMAND, environment
from tests.promises import manual
from tests.promises.manual import assert_has

LIMITS = """message_bytes commands_burst commands_per_second tables_per_hour joins_per_minute
    wrong_codes_per_minute heavy_per_minute sockets"""
VIEW = """version step phase deal dealt_as rules seats you bids bid turn direction legal stake
    stakes claim draft correctors waiting_for seconds_left nudged reveal summary last_game
    requests"""
LINK = "url reachable addresses program"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    settings = {
        "DICECUP_DATA": str(tmp_path_factory.mktemp("data")),
        "DICECUP_LIMIT": " ".join(f"{name}=99999" for name in LIMITS.split()),
    }
    command = [*COMMAND, "serve", "--no-browser", "--port", "0", "--metrics"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(**settings)) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


def post(http, path, status=200, headers=None, /, **body):
    answer = http.post(f"/api{path}", json=body, headers=headers)
    assert answer.status_code == status, answer.text
    return answer.json()


class Seat:
    def __init__(self, http, code, token):
        self.http, self.code, self.token = http, code, token
        self.path, self.headers = f"/tables/{code}", {"Authorization": f"Bearer {token}"}

    def get(self, path="", **query):
        answer = self.http.get(f"/api{self.path}{path}", params=query, headers=self.headers)
        return answer.raise_for_status()

    def view(self):
        return self.get().json()

    def send(self, type, status=200, **fields):
        command = {"id": uuid.uuid4().hex, "type": type, **fields}
        return post(self.http, f"{self.path}/commands", status, self.headers, **command)

    def move(self, type, **fields):
        return self.send(type, step=self.view()["step"], **fields)

    def invite(self, name, **fields):
        seated = post(self.http, f"{self.path}/seats", 201, name=name, **fields)
        return Seat(self.http, self.code, seated["token"])


def table(http, rules="dahua", **settings):
    """Return the seats of Ann, who hosts, and of Bo."""
    ann = Seat(http, **post(http, "/tables", 201, name="Ann", rules=rules, settings=settings))
    return ann, ann.invite("Bo", id=uuid.uuid4().hex)


def play_round(seats, bid="10x6"):
    for call in (bid, "challenge"):
        view = seats[seats[0].view()["turn"]].move("call", call=call)
    return view


def test_the_site(http):
    pages = "/ /t/KQXWBT /t/KQXWBT/screen /review /lesson /cup /position"
    for path in f"{pages} /healthz /openapi.json /api/presets".split():
        assert http.get(path).status_code == 200, path
    assert http.get("/api/tables").json() == []
    assert_has(http.get("/api/site").json(), LINK)
    metrics = "command_seconds sockets tables_created_total refusals_total database_faults_total"
    served = http.get("/metrics").text
    assert [name for name in metrics.split() if f"dicecup_{name}" not in served] == []
    rules = post(http, "/rules", rules="dahua", settings={"dice": 99}, mend=True)
    assert_has(rules, "rules lines form sets left_out")


def test_the_lobby(http):
    ann, bo = table(http)
    assert_has(ann.get("/invite").json(), LINK)
    assert "<svg" in ann.get("/qr.svg").text
    ann.invite("Program", bot=True)
    ann.send("rules", rules="dudo", settings={"dice": 2})
    ann.send("options", locked=True, hints=True, aloud=False, clock=300, unit="sips")
    view = ann.send("add_bot", bot="expert", character="basil")
    assert_has(view, VIEW)
    assert_has(view["you"], "seat dice hints may_confirm may_correct may_withdraw may_nudge")
    assert_has(view["rules"], "settings loses_dice")
    assert_has(view["rules"]["allows"], "drop_in resign")
    _, guest, program, bot = view["seats"]
    assert_has(guest, "id name points seal present idle removable")
    assert (program["program"], bot["bot"], bot["character"]) == (True, "expert", "basil")
    assert_has(bot["label"], "code params")

    ann.send("order", players=[seat["id"] for seat in reversed(view["seats"])])
    ann.send("remove", player=bot["id"])
    bo.send("here")
    assert len(ann.get(after=view["version"]).json()["seats"]) == 3


@pytest.mark.parametrize("emote", ["laugh", "shock", "think", "cheers", "clap", "fire"])
def test_reactions(http, emote):
    ann, _ = table(http)
    assert emote in json.dumps(ann.send("react", emote=emote))


def test_an_evening(http):
    ann, bo = seats = table(http)
    ann.send("options", hints=True)
    view = ann.send("start")
    assert_has(seats[view["turn"]].get("/hint").json(), f"{manual.HINT} step")
    seats[1 - view["turn"]].move("nudge")
    view = play_round(seats)
    assert view["bids"][0]["by"] == "hint"
    assert_has(view["reveal"], "deal cups showdowns penalties surrendered kill_all text")
    bo.move("ready")
    assert ann.move("move_on")["phase"] == "bidding"
    for command in ("sit_out", "sit_in"):
        bo.send(command)
    assert ann.send("end")["summary"]
    assert ann.send("rematch")["last_game"]
    assert "[[round]]" in ann.get("/record", game=1).text
    assert_has(ann.get("/review", game=1).json(), "rules names bots pages")
    ann.send("end")
    assert ann.send("lobby")["phase"] == "lobby"
    bo.send("leave")


def test_a_match(http):
    ann, bo = seats = table(http, "raven", target=2)
    ann.send("start")
    for loser, seat in enumerate(seats):
        view = seat.view()
        if view["turn"] != loser:
            seats[1 - loser].move("call", call="1x1")
        play_round(seats, "12x1")  # true once in two billion deals
        ann.send("move_on")
    assert ann.move("tiebreak", agree=True)["phase"] == "tiebreak"
    assert bo.send("resign")["phase"] == "over"


def test_a_round_bid_out_loud(http):
    ann, bo = table(http, serial=True, bounce=True, cut_in=True, redouble=True)
    cy = ann.invite("Cy")
    ann.send("options", aloud=True)
    ann.send("start")
    entry = {"bid": "14x6", "bidder": 0, "caller": 1}
    details = {"wild": True, "earlier": [{"seat": 2, "call": "13x6"}], "bounces": 1, "cut_in": True}
    whole = {**entry, **details, "call": "challenge back 2", "answers": ["accept"]}
    assert cy.move("shout", **whole, confirms=False)["claim"]
    assert cy.move("withdraw")["draft"]
    deal = bo.send("shout", **entry, doubled=True, deal=bo.view()["deal"])["deal"]
    assert max(ann.move("confirm", agree=True, deal=deal)["reveal"]["penalties"]) == 2
    view = ann.send("correct", **entry, call="challenge 3", answers=["double"], deal=deal)
    assert max(view["reveal"]["penalties"]) == 6


def test_getting_a_seat_back(http):
    ann, bo = table(http)
    player = bo.view()["seats"][1]["id"]
    asked = post(http, f"{ann.path}/requests", 202, id=uuid.uuid4().hex, player=player)
    assert ann.view()["requests"] == [{"id": asked["request"], "player": player}]
    ann.send("answer_request", request=asked["request"], agree=True)
    assert Seat(http, ann.code, asked["token"]).view()["you"]["seat"] == 1
    assert bo.send("here", 401)["error"] == "bad_token"


def test_the_commands_for_an_absent_player_are_understood(http):
    """Bo is present, so each is refused: as a conflict, and not as a command that is unknown."""
    ann, _ = table(http)
    player = ann.send("start")["seats"][1]["id"]
    refusals = {
        ann.send(c, 409, player=player)["error"] for c in ("stand_in", "bench", "offer_seat")
    }
    assert ann.send("unheard_of", 422, player=player)["error"] not in refusals


def test_refusals(http):
    def joining(seat, status, name="Cy", **fields):
        return post(http, f"{seat.path}/seats", status, name=name, **fields)["error"]

    ann, _ = table(http, "dudo")
    assert joining(ann, 409, "Bo") == "name_taken"
    assert joining(ann, 409, player=ann.view()["seats"][1]["id"]) == "seat_not_offered"
    assert ann.send("start")["phase"] == "bidding"
    assert joining(ann, 409) == "game_started"
    assert joining(table(http, "raven")[0], 409) == "table_full"
    assert joining(Seat(http, "BBBBBB", ""), 404) == "no_such_table"
    assert http.get(f"/api{ann.path}/hint", headers=ann.headers).json()["error"] == "hints_off"
    refusal = ann.send("call", 409, call="1x2", step=0)
    assert refusal["error"] == "stale_step" and refusal["message"]
    assert_has(refusal["text"], "code params")

    ann, _ = table(http)
    ann.send("options", locked=True)
    assert joining(ann, 403) == "table_locked"


def test_the_socket(http):
    ann, bo = table(http)
    with connect(f"ws://{http.base_url.netloc.decode()}/api{ann.path}/socket", proxy=None) as line:

        def answer_to(message, key):
            line.send(json.dumps(message))
            while key not in (answer := json.loads(line.recv(timeout=60))):
                pass
            return answer[key]

        assert answer_to({"token": ann.token, "also": [bo.token]}, "you")["seat"] == 0
        assert answer_to({"id": "1", "type": "start"}, "done") == "1"
        assert answer_to({"id": "2", "type": "start"}, "id") == "2"
        assert answer_to({"type": "ping"}, "type") == "pong"


def test_the_coach(http):
    game = {"rules": "dahua", "settings": {}, "past": []}
    (page,) = post(http, "/review", record=manual.RECORD)["pages"]
    graded = post(http, "/review/grades", **game, names=["Ann", "Bo"], rounds=page)
    assert len(graded["rounds"]) == 3
    summary = graded["summary"]
    more = post(http, "/review/grades", **game, names=["Ann", "Bo"], rounds=page, summary=summary)
    assert more["summary"]["seats"][0]["played"] == 6

    retried = post(http, "/review/retry", **game, round=page[0], move=2, call="4x5")
    assert retried["spot"]
    assert_has(retried["grade"], manual.GRADE)
    position = {"hand": [1, 4, 6], "others": [5, 2], "calls": ["3x6"], "palifico": False}
    answer = post(http, "/position", rules="dudo", settings={}, **position, call="liar")
    assert_has(answer, "spot hint grade")
    assert post(http, "/lesson", rules="raven", names=["A", "B", "C"])


def test_study(http):
    game = post(http, "/study/game", record=manual.RECORD)
    assert_has(game, "rules date players rounds finished")
    rounds = {"rules": "dahua", "settings": {}, "seat": 0, "rounds": game["played"]["pages"][0]}
    studied = post(http, "/study/rounds", **rounds)
    sums = post(http, "/study/rounds", **rounds, past=[], sums=studied["sums"])["sums"]
    report = post(http, "/study/report", rules="dahua", games=[sums] * 100)
    assert_has(report, manual.STUDY_REPORT)
    assert_has(report["rating"], "rating give_or_take calls")

    for which in ({"day": "2027-01-01"}, {"theme": "zhai", "number": 0}):
        assert len(post(http, "/study/set", **which)) == 5
    posed = post(http, "/study/puzzle", puzzle=studied["mistakes"][0], call="4x5", streak=0)
    assert_has(posed, "rules spot")
    assert_has(posed["marked"], "right grade streak days")
