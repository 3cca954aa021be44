"""The page's source and its catalogue agree. No browser is needed."""

import re
from pathlib import Path

from dicecup.words import catalogue

FILES = (Path(__file__).parents[2] / "web/src").rglob("*.ts*")
SOURCE = "\n".join(file.read_text(encoding="utf-8") for file in FILES)
CODES = {code for code in catalogue("en") if code.startswith("page.")}
NAMED = set(re.findall(r'"(page\.[\w.-]+)"', SOURCE))


def test_every_sentence_that_the_page_names_exists():
    assert not NAMED - CODES


def test_every_sentence_is_used():
    templates = re.findall(r"`(page\.[^`]+)`", SOURCE)
    built = [".+".join(map(re.escape, re.split(r"\$\{.*?\}", text))) for text in templates]
    # A template that is all blanks would match anything, so its words must stand in the source.
    built = [pattern for pattern in built if not pattern.startswith(r"page\..+")]
    words = set(re.findall(r'"([\w-]+)"', SOURCE))
    unused = {code for code in CODES - NAMED if not re.fullmatch("|".join(built), code)}
    assert {code for code in unused if code.split(".")[1] not in words} == set()
