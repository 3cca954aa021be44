"""How long My games and the rating take to open with 2,000 games stored, in Chromium.

python -m benchmarks.history
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from dicecup import Game, Rules
from tests.browser.conftest import FLAGS
from tests.browser.phone import Phone
from tests.browser.test_study import filed, history, import_file
from tests.server.harness import Server
from tests.study.games import played, sums

GAMES, LOADS = 2000, 7
SHOWN = """new MutationObserver(() => {
  if (document.querySelector(".GameRow_game, .Rating_rating")) window.shownAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


def main():
    rounds = played("dahua", ["hard"] * 4, 12)
    game = Game.start(Rules.preset("dahua"), ["Ann", "Bo", "Cy", "Di"], rounds[0].bidding.opener)
    for round_ in rounds:
        game = game.add(round_)
    one = filed(game, studied=len(rounds), sums=sums(rounds))
    file = history(*({**one, "id": str(n), "at": one["at"] + n} for n in range(GAMES)))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "tables.sqlite3")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        me = Phone(browser, server, effects=True)
        me.page.add_init_script(SHOWN)
        import_file(me.open("/games"), file).sees(f"{GAMES} games")
        print(f"{GAMES} games, {len(file) / 1e6:.1f} MB as a file. From navigation to content:")
        for path in ("/games", "/progress"):
            times = [
                me.open(path).page.wait_for_function("() => window.shownAt").json_value()
                for _ in range(LOADS)
            ]
            print(f"  {path}: first {times[0]:.0f} ms, median {median(times):.0f} ms")
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
