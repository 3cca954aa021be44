"""A player's rating, habits and drills. The device keeps the games, and sends what is needed."""

from datetime import date

from dicecup import coach
from dicecup.api import reviews, schemas, study_schemas
from dicecup.api.spots import rules_of, spot
from dicecup.book import library
from dicecup.game.rules import Rules
from dicecup.study import drills, progress, puzzles
from dicecup.study.decisions import study
from dicecup.table.views.table import rules_view
from dicecup.text import record
from dicecup.words import Refusal, excerpt

MOST_MOVES = 5 * reviews.PAGE_MOVES  # more than a review's page, since only one seat's are graded

_LARGEST_SUM = 10**9
_MOST_SUMS = 100


def recorded_game(body: schemas.Upload) -> study_schemas.RecordedGame:
    """Return who played in a record, how it stands, and its rounds."""
    game = record.loads(body["record"])
    standings = sorted(game.score.standings(), key=lambda standing: standing.seat)
    return {
        "rules": game.rules.name,
        "date": game.date.isoformat() if game.date else None,
        "players": [
            {"name": p.name, "bot": p.bot, "points": s.points, "rank": s.rank, "played": s.played}
            for p, s in zip(game.players, standings, strict=True)
        ],
        "lives": bool(game.rules.lives),
        "rounds": len(game.rounds),
        "finished": game.finished,
        "played": reviews.played_game(game) if game.rounds else None,
    }


def study_rounds(body: study_schemas.RoundsToStudy) -> study_schemas.Studied:
    """Add one seat's calls to a game's sums, and make puzzles of its mistakes."""
    rules, sent = rules_of(body), body["rounds"]
    if len(sent) > MOST_MOVES or (len(sent) > 1 and reviews.moves_in(sent) > MOST_MOVES):
        raise Refusal("page_too_long", limit=MOST_MOVES)
    before = _checked(body.get("sums", {}))
    rounds = [reviews.read_round(rules, r) for r in sent if len(r["moves"]) <= reviews.ROUND_MOVES]
    if before and progress.EDITION not in before:
        raise Refusal("old_sums")
    # The sums are stored, so they must not be made without a book that the app has yet to fetch.
    if any(library.is_awaited(round_.bidding) for round_ in rounds if not round_.aloud):
        raise Refusal("book_awaited")
    made = list(study(rounds, body["seat"], reviews.read_past(rules, body.get("past", []))))
    sums = progress.add_sums([before, progress.sums_of(made)])
    return {"sums": sums, "mistakes": puzzles.mistakes(made)}


def report(body: study_schemas.ReportQuery) -> progress.Report:
    """Return the rating and the habits that the sums of some games give."""
    games = [_checked(sums) for sums in body["games"][-progress.GAMES_READ :]]
    return progress.report(Rules.preset(body["rules"]).name, games)


def puzzle_set(body: study_schemas.SetQuery) -> list[puzzles.Puzzle]:
    """Return five puzzles: a day's, or a set on a theme."""
    preset = Rules.preset(body.get("rules", "raven")).name
    if "day" not in body:
        return drills.themed(body.get("theme", "challenge"), body.get("number", 0), preset)
    try:
        day = date.fromisoformat(body["day"])
    except ValueError:
        raise Refusal("not_a_day", text=excerpt(body["day"])) from None
    return drills.daily(day, preset)


def pose(body: study_schemas.PuzzleQuery) -> study_schemas.Posed:
    """Return a puzzle's position. With `call`, say whether that is right, and what is best."""
    view, marked = puzzles.view_of(body["puzzle"]), None
    if "call" in body:
        grade = coach.grade(view, body["call"])
        right = puzzles.is_right(grade)
        streak, days = drills.next_time(body.get("streak", 0), right)
        marked = study_schemas.Marked(right=right, grade=grade, streak=streak, days=days)
    return {"rules": rules_view(view.rules), "spot": spot(view), "marked": marked}


def _checked(sums: progress.Sums) -> progress.Sums:
    if len(sums) > _MOST_SUMS or not all(0 <= figure < _LARGEST_SUM for figure in sums.values()):
        raise Refusal("foreign_sums")
    return sums
