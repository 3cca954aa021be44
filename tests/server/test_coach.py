"""The coach over HTTP: who may ask, what they learn, and how much work they can cause."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from dicecup import Game, Rules, bots, coach
from dicecup.api.reviews import PAGE_MOVES, ROUND_MOVES
from dicecup.bots.playing import play_round as play_out
from dicecup.game.presets import RULE_SETS
from dicecup.game.round import MEMORY
from dicecup.server.http import jobs
from dicecup.service.limits import Limits
from dicecup.table.transitions import play
from dicecup.text import record
from dicecup.words import LANGUAGES, Message
from tests.server.harness import on_turn, play_round
from tests.server.test_fuzz import JUNK
from tests.service.schema import check_schema

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def database(tmp_path):
    """One kind is enough: the coach stores nothing."""
    return tmp_path / "tables.sqlite3"


def answer_of(response):
    assert response.status_code == 200, response.text
    path = re.sub("^/api/tables/[^/]+", "/api/tables/{code}", response.url.path)
    check_schema(path, response.request.method, 200, response.json())
    return response.json()


def refusal_of(response):
    return response.status_code, response.json()["error"]


def evening(rounds, rules="dahua", **settings):
    rng, rules = Random(rounds), Rules.preset(rules, **settings)
    game = Game.start(rules, NAMES[: rules.max_players])
    while len(game.rounds) < rounds and not game.finished:
        game = game.add(play_out(game.deal(rng), [bots.load("rookie")] * len(game.names), rng))
    return game


def upload(server, game):
    sent = server.http.post("/api/review", json={"record": record.dumps(game)})
    return answer_of(sent)


def rules_of(played):
    rules = played["rules"]
    return {
        "rules": rules["name"],
        "settings": {k: rules["settings"][k] for k in rules["house_rules"]},
    }


def send_page(server, played, page, summary=None, past=()):
    body = {**rules_of(played), "names": played["names"], "rounds": page, "summary": summary}
    return server.http.post("/api/review/grades", json={**body, "past": list(past)})


def graded(server, played):
    rounds, summary, past = [], None, []
    for page in played["pages"]:
        answer = answer_of(send_page(server, played, page, summary, past))
        past = [*past, *page][-MEMORY:]
        rounds, summary = rounds + answer["rounds"], answer["summary"]
    return rounds, summary


def deal_these(monkeypatch, *hands):
    monkeypatch.setattr(play, "roll", lambda *_: hands)


def test_against_people_hints_need_the_hosts_leave(server):
    ann, bo = server.table("Ann", "Bo", rules="dahua")
    assert refusal_of(bo.get("/hint")) == (403, "hints_off")
    ann.do("options", hints=True)
    caller = on_turn([ann, bo])
    hint, view = answer_of(caller.get("/hint")), caller.view()
    assert hint["step"] == view["step"]
    assert len(hint["calls"]) == 3
    assert {advice["call"] for advice in hint["calls"]} <= set(view["legal"])
    assert refusal_of(ann.spectator().get("/hint")) == (401, "bad_token")
    ann.do("options", hints=False)
    assert refusal_of(bo.get("/hint")) == (403, "hints_off")


def test_a_hint_needs_a_cup_and_a_round_in_progress(server):
    ann = server.host("Ann", "dahua")
    assert refusal_of(ann.get("/hint")) == (409, "not_bidding")
    bo = ann.invite("Bo")
    ann.do("options", hints=True)
    ann.do("start")
    assert refusal_of(ann.invite("Late").get("/hint")) == (422, "no_cup_to_hint")
    play_round([ann, bo])
    assert refusal_of(ann.get("/hint")) == (409, "not_bidding")


def test_whoever_takes_over_a_seat_gets_no_hint_from_its_cup(server):
    ann, _ = server.table("Ann", "Bo", rules="dahua")
    ann.do("options", hints=True)
    server.clock.advance(60)
    player = ann.wait_for(lambda view: not view["seats"][1]["present"])["seats"][1]["id"]
    ann.do("offer_seat", player=player)
    assert refusal_of(ann.invite("Bo", player=player).get("/hint")) == (422, "no_cup_to_hint")


def test_nothing_that_a_seat_can_ask_depends_on_another_cup(serve, monkeypatch):
    learnt = []
    for other in (2, 2, 2, 2, 2), (1, 3, 4, 6, 6):
        deal_these(monkeypatch, (1, 2, 3, 4, 5), (1, 2, 3, 4, 6))
        ann, bo = serve(seed=1).table("Ann", "Bo", rules="dahua")
        ann.do("options", hints=True)
        play_round([ann, bo])
        deal_these(monkeypatch, (1, 2, 5, 5, 6), other)
        ann.do("ready")
        assert bo.do("ready")["you"]["dice"] == list(other)
        for call in "3x5", "4x2":
            on_turn([ann, bo]).call(call)
        review = answer_of(ann.get("/review"))
        assert [len(page) for page in review["pages"]] == [1]
        learnt.append((answer_of(ann.get("/hint")), review))
    assert learnt[0] == learnt[1]


def test_a_round_in_progress_is_neither_reviewed_nor_retried(server):
    people = server.table("Ann", "Bo")
    view = on_turn(people).call("2x3")
    assert refusal_of(people[0].get("/review")) == (422, "no_finished_round")
    live = {"hands": [view["you"]["dice"]] * 2, "opener": view["opener"], "moves": view["bids"]}
    live |= {"palifico": False, "shouted": None}
    tried = server.http.post("/api/review/retry", json={"rules": "raven", "round": live, "move": 0})
    assert refusal_of(tried) == (422, "round_unfinished")


def test_a_tables_review_shows_the_reveal_that_its_players_saw(server):
    people = server.table("Ann", "Bo", "Cy", rules="dahua", redouble=True, all_different="zero")
    ann, bo, _ = people
    play_round(people)
    seen = [on_turn(people).call("double")["reveal"]]
    ann.do("options", aloud=True)
    ann.do("move_on")
    entry = {"bid": "5x3", "bidder": 0, "caller": 1, "wild": False, "doubled": True}
    bo.do("shout", **entry, step=bo.view()["step"])
    seen.append(ann.do("confirm", agree=True, step=ann.view()["step"])["reveal"])
    for cup in seen[0]["cups"] + seen[1]["cups"]:
        cup["salt"] = None
    seen = [{**reveal, "deal": None} for reveal in seen]
    rounds, _ = graded(server, answer_of(ann.spectator().get("/review")))
    assert [round_["reveal"] for round_ in rounds] == seen
    assert [len(round_["grades"]) for round_ in rounds] == [3, 0]
    assert rounds[0]["truths"][-1]["count"] == seen[0]["count"]


@pytest.mark.parametrize(
    ("rounds", "rules", "settings"),
    [
        (35, "dahua", {**RULE_SETS["dahua"]["everything"]}),
        (2, "raven", {}),
        (9, "dudo", {"dice": 2}),
    ],
)
def test_page_by_page_is_the_same_as_the_whole_review(server, rounds, rules, settings):
    game = evening(rounds, rules, **settings)
    played, whole = upload(server, game), coach.to_json(coach.review(game))
    sizes = [sum(len(round_["moves"]) for round_ in page) for page in played["pages"]]
    assert max(sizes) <= PAGE_MOVES
    assert len(sizes) > 1 or rules != "dahua"
    rounds, summary = graded(server, played)
    assert summary == whole["summary"]
    for part in "grades", "chart", "luck":
        assert [round_[part] for round_ in rounds] == [round_[part] for round_ in whole["rounds"]]


def test_one_request_grades_only_so_much(server):
    played = upload(server, evening(30))
    everything = [round_ for page in played["pages"] for round_ in page]
    assert refusal_of(send_page(server, played, everything)) == (422, "page_too_long")

    game = Game.start(Rules.preset("dahua", dice=10), NAMES)
    round_ = game.deal(Random(1))
    for _ in range(ROUND_MOVES):
        round_ = round_.play(next(bid for bid in round_.legal_calls() if not bid.zhai))
    round_ = round_.play("challenge")
    (endless,), summary = graded(server, upload(server, game.add(round_)))
    assert endless["grades"] == []
    assert summary["seats"][round_.outcome.loser]["lost"] == 1


def test_trying_again_shows_one_cup_and_grades_only_a_legal_call(server):
    game = evening(1)
    round_, played = game.rounds[0], upload(server, game)
    view = coach.view_before(round_, 1)

    def retry(move=1, **more):
        body = {**rules_of(played), "round": played["pages"][0][0], "move": move, **more}
        return server.http.post("/api/review/retry", json=body)

    asked = answer_of(retry())
    assert asked["grade"] is None
    assert asked["spot"]["hand"] == list(view.hand)
    assert asked["spot"]["legal"] == [str(call) for call in view.legal_calls()]
    tried = answer_of(retry(call="liar"))
    assert tried["grade"] == coach.to_json(coach.grade(view, "challenge"))
    assert retry(call="1x2").status_code == 422
    assert refusal_of(retry(move=99)) == (422, "no_such_move")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("not toml", "file_not_toml"),
        ('format = 1\nrules = "house.toml"\nplayers = ["A", "B"]', "unknown_preset"),
        (
            'format = 1\nrules = "raven"\nplayers = ["A", {name = "B", bot = "os:system"}]',
            "bot_not_a_name",
        ),
        ('format = 1\nrules = "raven"\nplayers = ["A", "B"]', "no_finished_round"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_refused_with_its_cause(server, text, error):
    assert refusal_of(server.http.post("/api/review", json={"record": text})) == (422, error)


@pytest.mark.parametrize("times", [1, 3])
def test_a_record_that_is_too_big_gets_413_and_the_limit_of_a_record(server, times):
    text = "#" * (times * record.MAX_RECORD_BYTES + 1)
    refused = server.http.post("/api/review", json={"record": text})
    assert refused.status_code == 413
    assert refused.json()["text"]["params"]["limit"] in (
        record.MAX_RECORD_BYTES,  # in bytes, kB or MB, as the sentence has it
        record.MAX_RECORD_BYTES // 10**3,
        record.MAX_RECORD_BYTES // 10**6,
    )


def test_a_record_of_the_greatest_size_opens(server):
    text = record.dumps(evening(1)) + "#"
    text += "é" * ((record.MAX_RECORD_BYTES - len(text.encode()) - 1) // 2)  # the dearest to escape
    body, headers = json.dumps({"record": text}), {"content-type": "application/json"}
    assert server.http.post("/api/review", content=body, headers=headers).status_code == 200


def test_a_party_opens_one_review_at_once_for_little_of_its_rate_limit(serve, monkeypatch):
    server, thought = serve(limits=Limits(heavy_per_minute=20)), []
    game, review_round = evening(30, dice=2), coach.review_round
    monkeypatch.setattr(coach, "review_round", lambda *r: thought.append(r) or review_round(*r))
    with ThreadPoolExecutor(12) as party:
        reviews = list(party.map(lambda _: graded(server, upload(server, game)), range(12)))
    assert reviews == reviews[:1] * 12
    assert len(thought) == len(game.rounds)


def test_thinking_is_rate_limited_and_its_queue_is_bounded(serve, monkeypatch):
    server = serve(limits=Limits(heavy_per_minute=3))
    ann, _ = server.table("Ann", "Bo", rules="dahua")
    ann.do("options", hints=True)
    played = upload(server, evening(1))
    with monkeypatch.context() as crowded:
        crowded.setattr(jobs, "MAX_WAITING", 0)
        assert refusal_of(ann.get("/hint")) == (429, "too_fast")
    assert [ann.get("/hint").status_code for _ in range(2)] == [200, 200]
    assert refusal_of(ann.get("/hint")) == (429, "too_fast")
    assert refusal_of(send_page(server, played, played["pages"][0])) == (429, "too_fast")


@pytest.mark.parametrize(
    ("room", "limit", "by"), [(0, 9, "player"), (9, 1, "player"), (9, 9, "hint")]
)
def test_only_a_hint_that_is_given_marks_the_call(serve, monkeypatch, room, limit, by):
    server = serve(limits=Limits(heavy_per_minute=limit))
    people = server.table("Ann", "Bo", rules="dahua")
    people[0].do("options", hints=True)
    upload(server, evening(1))
    with monkeypatch.context() as crowded:
        crowded.setattr(jobs, "MAX_WAITING", room)
        assert on_turn(people).get("/hint").status_code == (200 if by == "hint" else 429)
    assert on_turn(people).call("3x5")["bids"][0].get("by", "player") == by


def spoilt(value, rng):
    """`value` with one of its parts, at any depth, replaced or left out."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.1:
        return rng.choice([*JUNK, *[0, 1, 2, 3, 6] * 3, "wild", "exact", "double", "9x1"])
    copy = value.copy()
    part = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del copy[part]
    else:
        copy[part] = spoilt(value[part], rng)
    return copy


@pytest.mark.parametrize("rules", ["raven", "dahua", "dudo"])
def test_a_request_spoilt_anywhere_is_never_a_server_error(serve, rules):
    server = serve(limits=Limits(heavy_per_minute=10**6, commands_burst=10**6))
    rng, played = Random(rules), upload(server, evening(1, rules))
    (page,), game = played["pages"], rules_of(played)
    summary = graded(server, played)[1]
    sound = {
        "review/grades": {**game, "names": played["names"], "rounds": page, "summary": summary},
        "review/retry": {**game, "round": page[0], "move": 1, "call": "challenge"},
        "position": {**game, "hand": [1, 2, 2], "others": [3], "calls": ["4x5"], "call": "liar"},
        "lesson": {"rules": "dahua", "names": NAMES},
    }
    for path, body in sound.items():
        for _ in range(80):
            text = json.dumps(spoilt(body, rng))
            headers = {"content-type": "application/json"}
            answer = server.http.post(f"/api/{path}", content=text, headers=headers)
            assert answer.status_code < 500, text


def test_a_position_that_is_set_up_gets_a_hint_and_a_grade(server):
    def ask(**changes):
        body = {"rules": "dahua", "hand": [2, 3, 4, 4, 6], "others": [5, 5], "calls": ["9x5"]}
        return server.http.post("/api/position", json=body | changes)

    answer = answer_of(ask(call="10x5"))
    assert answer["spot"]["bids"] == [{"seat": 2, "call": "9x5"}]
    assert answer["spot"]["stakes"] == {"challenge": 1, "challenge 2": 2, "challenge 3": 3}
    assert answer["hint"]["best"] == answer["grade"]["best"] == "challenge 3"
    assert answer["grade"]["flagged"]
    waiting = answer_of(ask(calls=["B: 9x5"]))
    assert (waiting["spot"]["turn"], waiting["hint"]["best"]) == (2, None)
    assert refusal_of(ask(others=[5, 0])) == (422, "position_empty_cup")
    assert refusal_of(ask(calls=["9x5"] * 121)) == (422, "position_too_long")
    assert ask(hand=[7]).status_code == ask(calls=["1x2"]).status_code == 422


def test_the_lessons_cover_the_draw_the_opening_minimum_zhai_and_the_rank_of_ones(server):
    raven, dahua = (
        server.http.post("/api/lesson", json={"rules": rules, "names": NAMES}).json()
        for rules in ("raven", "dahua")
    )
    assert "4–4 is a draw" in str(Message.from_json(raven["moral"]))
    steps = {step["text"]["code"].split(".")[-1]: step for step in dahua["steps"]}
    assert "at least 4 dice, or 3 if" in str(Message.from_json(steps["minimum"]["text"]))
    assert [bid["call"] for bid in steps["ones"]["spot"]["bids"][-3:]] == ["5x3", "5x5z", "5x1z"]


@pytest.mark.parametrize("rules", ["raven", "dahua"])
def test_a_lesson_says_what_the_engine_does(server, rules):
    sent = server.http.post("/api/lesson", json={"rules": rules, "names": NAMES})
    lesson = answer_of(sent)
    steps, reveal = lesson["steps"], lesson["reveal"]
    for text in [*(step["text"] for step in steps), lesson["moral"]]:
        assert all(Message.from_json(text).say(language) for language in LANGUAGES)
    opening, raising, challenge = (step for step in steps if step["task"])
    assert all(step["task"] in step["spot"]["legal"] for step in (opening, raising, challenge))
    # What the sentences claim in so many words.
    assert opening["text"]["params"]["need"] <= 0 < raising["text"]["params"]["need"]
    assert challenge["text"]["params"]["held"] == 0
    assert (reveal["caller"], reveal["wild"]) == (0, False)
    assert reveal["loser"] == reveal["bidder"]
    assert lesson["moral"]["params"]["if_wild"] >= challenge["text"]["params"]["number"]
