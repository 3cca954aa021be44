"""Hints, reviews and lessons, as a player meets them."""

import re
from dataclasses import astuple

import pytest
from playwright.sync_api import expect

from dicecup import Game, Rules, coach
from dicecup.api import QUESTIONS
from dicecup.text import record
from dicecup.words import Message, catalogue
from tests.browser.layout import DRAWN, check_layout
from tests.browser.phone import DESKTOP
from tests.server.harness import on_turn, play_round
from tests.study.games import blunders

SCROLLS = """() => [document.documentElement, ...document.querySelectorAll('main, .Stage_stage')]
  .some((e) => e.scrollHeight > e.clientHeight + 4 || e.scrollWidth > e.clientWidth + 1)"""


def choose_file(me, data):
    file = {"name": "game.toml", "mimeType": "application/toml", "buffer": data}
    me("input[type=file]").set_input_files(file)


def upload(me, game, encoding="utf-8"):
    choose_file(me.open("/review"), record.dumps(game).encode(encoding))
    expect(me(".Chart_chart")).to_be_visible()
    return me


def test_a_hint_shows_what_the_coach_says_and_never_outlives_its_step(server, phone, axe):
    people = server.table("Ann", "Bo", "Cy", rules="dahua")
    on_turn(people).call("4x3")
    caller = on_turn(people)
    me = phone(server).sit_as(caller)
    expect(me(".BidPicker_confirm")).to_be_visible()
    expect(me.button("Hint")).to_have_count(0)
    people[0].do("options", hints=True)
    me.tap("Hint")
    hint = caller.get("/hint").json()
    chances = [share for _, share in hint["mix"][:4]] + [hint["true_before"], hint["true_after"]]
    expect(me(".Meter_meters li > b")).to_have_count(len(chances))
    shown = [int(text[:-1]) / 100 for text in me(".Meter_meters li > b").all_inner_texts()]
    assert shown == pytest.approx(chances, abs=0.01)
    me.sees("How likely is 4 threes?")
    me.sees(Message.from_json(hint["why"]).say())
    expect(me(".Advice_guesses td")).to_have_count(12)
    axe(me)
    check_layout(me)

    # The next hint is held up until the game has moved again.
    held = []
    me.page.route("**/hint", lambda route: held.append((route, caller.get("/hint").json())))
    caller.call("5x3")
    me.until(lambda _: len(held) == 1)
    expect(me(".Advice_guesses")).to_have_count(0)
    on_turn(people).call("6x3")
    me.until(lambda _: len(held) == 2)
    for route, answer in reversed(held):
        with me.page.expect_event("requestfinished", lambda asked: asked.url.endswith("/hint")):
            route.fulfill(json=answer)
        me.page.evaluate(DRAWN)
        me.sees("How likely is 6 threes?")
    expect(me(".Hint_hint")).not_to_contain_text("How likely is 5 threes?")


def test_a_hint_is_played_with_one_tap(server, phone):
    people = server.table("Ann", "Bo", rules="dahua")
    people[0].do("options", hints=True)
    opener = on_turn(people)
    best = opener.get("/hint").json()["calls"][0]["call"]
    me = phone(server).sit_as(opener)
    me.tap("Hint")
    expect(me.button("Play it: ")).to_be_in_viewport(ratio=1)
    expect(me(".Advice_guesses")).to_have_count(0)  # no bid yet, so nothing to read
    assert me.moves(lambda: me.tap("Play it: "))["bid"]["call"] == best
    expect(me("[role=dialog]")).to_have_count(0)


def test_a_hint_to_raise_the_stake_is_played_at_that_stake(server, phone):
    people = server.table("Ann", "Bo", rules="dahua")
    people[0].do("options", hints=True)
    on_turn(people).call("10x4")
    me = phone(server).sit_as(on_turn(people))
    me.tap("Hint")
    assert me.moves(lambda: me.tap("Play it: "))["reveal"]["stake"] == 3


def test_a_finished_game_leads_to_its_review(server, phone, axe):
    ann, bo = people = server.table("Ann", "Bo", rules="dahua")
    reveal = play_round(people)["reveal"]
    ann.do("end")
    me = phone(server).sit_as(bo)
    me.page.get_by_role("link", name="Review").click()
    me.sees("Winning chances: Bo")
    me.sees(f"Bo played 1 round and lost {int(reveal['loser'] == 1)}.")
    axe(me)
    me.page.get_by_label("Whose review").select_option(label="Ann")
    me.sees("Winning chances: Ann")
    me.tap("Call by call")
    for row, cup in zip(me(".Walk_dice").all(), reveal["cups"], strict=True):
        expect(row).to_have_attribute("aria-label", ", ".join(map(str, cup["dice"])))
    for words in "bids 2 twos zhai.", "challenges.", "takes 1 penalty.":
        me.tap("Next")
        expect(me(".Speech_speech")).to_contain_text(words)
        assert not me.page.evaluate(SCROLLS)
    axe(me)
    me.tap("Summary")
    me.page.get_by_role("link", name="Back to ").click()
    expect(me(".Over_over")).to_be_visible()


def test_trying_again_hides_the_answer_and_the_other_cup_until_a_try(server, phone, axe):
    game = blunders(1)
    then = coach.review(game).rounds[0].grades[2]
    me = upload(phone(server), game)
    me(".Overview_moment").first.click()
    expect(me(".Speech_speech")).to_contain_text("Blunder")
    expect(me(".Speech_speech")).not_to_contain_text("Better was")
    me.tap("Try again from here")
    me.sees("You are Ann.")
    expect(me(".Die_dice")).to_have_count(1)
    assert me.dice() == list(game.rounds[0].hands[0])
    expect(me("main")).not_to_contain_text("%")
    assert not me.page.evaluate(SCROLLS)
    axe(me)

    me.tap("Challenge", "Stake 1")
    expect(me(".Speech_speech .Verdict_verdict")).to_contain_text("Blunder")
    me.sees(coach.grade(coach.view_before(game.rounds[0], 2), "challenge").why.say())
    axe(me)
    check_layout(me)
    me.tap("Try another call")
    me(".BidPicker_faces button").nth(then.best.face - 1).click()
    if then.best.zhai and then.best.face != 1:
        me.switch("Zhai").click()
    me(".BidPicker_counts").get_by_text(str(then.best.count), exact=True).click()
    me(".BidPicker_confirm").click()
    expect(me(".Speech_speech .Verdict_verdict")).to_contain_text("Best")
    me.tap("Back to the review")
    me.sees(then.comment.say())


def test_trying_again_outlasts_a_reload_and_one_tap_leads_back(server, phone):
    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    opener = on_turn(people)
    opener.call("10x4")
    on_turn(people).call("challenge")
    me = phone(server).open(f"/review?table={ann.code}&seat={people.index(opener)}")
    me.tap("Try again from here")
    me.page.reload()
    me.tap("Show the answer", "Back to the review")
    expect(me(".Chart_chart")).to_be_visible()
    me.tap("Try again from here", "Show the answer", "Back to the review")
    expect(me(".Chart_chart")).to_be_visible()


def test_the_bar_games_calls_and_its_several_losers_are_reviewed(server, phone):
    rules = Rules.preset("dahua", serial=True, bounce=True, redouble=True, surrender=True)
    game = Game.start(rules, ("王小明王小明", "Christopher Smith", "Christopher Jones"))
    for cup, calls in (
        ((2, 2, 3, 3, 4), ["6x5", "8x6r", "9x6", "challenge 2 back 2"]),
        ((1, 1, 2, 2, 2), ["5x2", "challenge 3", "surrender"]),  # of a bid that the cup proves
    ):
        round_ = game.score.deal([cup] * 3)
        for call in calls:
            round_ = round_.play(call)
        game = game.add(round_)
    assert [sum(map(bool, round_.outcome.penalties)) for round_ in game.rounds] == [2, 1]
    me = upload(phone(server), game)
    me.sees("played 2 rounds")
    check_layout(me)
    me.tap("Call by call", "The reveal")
    expect(me(".Walk_lost")).to_have_count(2)
    check_layout(me)
    me.tap("Next round", "Next", "Next", "Next")
    expect(me(".Speech_speech .Verdict_verdict")).to_contain_text(re.compile("Mistake|Blunder"))
    me.tap("Try again from here")
    check_layout(me)
    me(".Answers_answers button").nth(1).click()
    me.sees("You tried accept.")


def test_a_long_upload_pages_in_rides_out_refusals_and_is_walked_by_keyboard(server, phone, axe):
    game = blunders(30, names=("Ann", "<b>小明</b>"))
    me, asked = phone(server, size=DESKTOP), []

    def hinder(route):
        asked.append(route)
        if len(asked) == 2:
            return route.abort()
        if len(asked) == 3:
            return route.fulfill(status=429, json={})
        return route.continue_()

    me.page.route("**/review/grades", hinder)
    upload(me, game, encoding="utf-16").sees("Graded 13 of 30 rounds")
    me.tap("Ask again")
    me.sees("Ann played 30 rounds and lost 30.")
    expect(me(".ReviewPage_progress")).to_have_count(0)
    expect(me(".Overview_moment")).to_have_count(3)
    account = coach.review(game).summary.seats[0].account.in_tenths()
    me.sees("Ann finished 30 penalties behind <b>小明</b>")
    figures = me(".Overview_account td:last-child").all_inner_texts()
    assert [float(text.replace("−", "-")) for text in figures] == [*astuple(account), -30]
    for key in "]", "]", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft":
        me.page.keyboard.press(key)
    me.sees("<b>小明</b> bids 3 fives.")
    expect(me(".Walk_head option:checked")).to_have_text("Round 3")
    me.tap("Later rounds", "Later rounds")
    expect(me(".Chart_round > small").last).to_have_text("30")
    axe(me)


def test_a_file_that_is_no_record_gets_a_reason_in_their_language(server, phone, axe, tmp_path):
    me = phone(server, locale="zh-TW").open("/review")
    words = catalogue("zh-Hant")
    choose_file(me, b"\x89PNG\xff")
    me.sees(words["coaching.upload.unreadable"])
    (big := tmp_path / "big.toml").write_bytes(b"#" * (record.MAX_RECORD_BYTES + 1))
    me("input[type=file]").set_input_files(big)  # Playwright would take seconds to pass the bytes
    me.sees(words["coaching.upload.too_big"].format(limit=record.MAX_RECORD_BYTES // 1000))
    choose_file(me, record.dumps(blunders(1)).replace("3x5", "99x5").encode())
    expect(me(".fields_warning")).to_contain_text(re.compile("第1局.*99x5"))
    axe(me)
    choose_file(me, record.dumps(blunders(1)).encode())
    me.sees(words["coaching.moments"])


def test_the_raven_lesson_by_keyboard_ends_at_a_table(server, phone, axe):
    me = phone(server, size=DESKTOP).open()
    me.page.get_by_role("link", name="Learn to play").click()
    axe(me)
    me.page.get_by_role("link", name="Your first round").click()

    def press(step, *keys):
        me.sees(f"Step {step} of 7")
        expect(me(".Practice_practice .Button_gold")).to_be_enabled()
        expect(me(".Practice_practice .Button_gold")).to_be_focused()
        for key in keys:
            me.page.keyboard.press(key)

    press(1, "Enter")
    press(2, "Enter")
    press(3, "Enter")
    me.sees("The rules allow 1 two, but this lesson goes on with 3 fours.")
    press(3, "4", "ArrowRight")
    me.sees("Now tap the number 3.")
    axe(me)
    press(3, "ArrowRight", "Enter")
    me.sees("Ravens not wild")
    me.page.reload()
    press(4, "Enter")
    press(5, "4", "Enter")
    press(6, "c")
    me.sees("You win the round.")
    expect(me("main")).not_to_contain_text("Player")
    axe(me)
    press(7, "Enter")
    expect(me(".Felt_felt")).to_be_visible()
    view = me.view()
    assert (view["rules"]["name"], view["seats"][1]["bot"]) == ("raven", "rookie")


@pytest.mark.parametrize(
    ("rules", "locale", "verdict"),
    [
        ("dahua", "en", "Goldie takes 2"),
        ("dahua", "zh-CN", "阿金罚2码"),
        ("raven", "zh-TW", "不夠數"),
    ],
)
def test_a_lesson_fits_a_phone_and_its_ring_leads_through_it(server, phone, rules, locale, verdict):
    me = phone(server, locale=locale).open(f"/lesson?game={rules}")
    step = me("header h1 small")
    steps = len(QUESTIONS["/lesson"]({"rules": rules, "names": ["A", "B", "C"]})["steps"])
    for number in range(1, steps + 1):
        expect(step).to_contain_text(re.compile(rf"^\D*{number}\D"))
        assert not me.page.evaluate(SCROLLS)
        while f"step={number + 1}" not in me.page.evaluate(f"{DRAWN}.then(() => location.href)"):
            second_stake = me(".ChallengeSheet_stakes button:nth-child(2)")
            second_stake.or_(me("[data-next], .LessonPage_interlude button")).last.click()
    me.sees(verdict)
    me(".Practice_practice .Button_gold").click()
    expect(me(".Felt_felt")).to_be_visible()
    assert me.view()["rules"]["name"] == rules
