"""Times the building of a site with a thousand posts: in full, with nothing changed, and with one post changed."""

import shutil
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import GLYPHCAST, wall_time

POST_COUNT = 1000
ROUNDS = 5
HEADING = '  title: {each: posts/*.md, text: "{{title}}", effect: rise, format: html-text, tag: h1}\n'
CARD = '  card: {each: posts/*.md, text: "{{title}}", kit: social}\n'
BUILD = [GLYPHCAST, "build"]


def write_post(number: int, title: str) -> None:
    body = "Some words of the post itself. " * 150
    Path(f"posts/{number}.md").write_text(f"---\ntitle: {title}\ndate: 2026-01-02\ntags: [a, b]\n---\n{body}\n")


def median_time(prepare: Callable[[int], None]) -> float:
    times = []
    for round_number in range(ROUNDS):
        prepare(round_number)
        times.append(wall_time(BUILD))
    return statistics.median(times)


def posts() -> Iterator[tuple[str, ...]]:
    Path("posts").mkdir()
    for number in range(POST_COUNT):
        write_post(number, f"What we learnt in week {number} of the year")
    for name, headings in (("A heading", HEADING), ("A heading and a card", HEADING + CARD)):
        Path("glyphcast.yaml").write_text("version: 1\nheadings:\n" + headings)
        full = median_time(lambda _: shutil.rmtree("headings", ignore_errors=True))
        unchanged = median_time(lambda _: None)
        edited = median_time(lambda round_number: write_post(0, f"Edit number {round_number}"))
        yield name, *(f"{seconds:.2f} s" for seconds in (full, unchanged, edited)), f"{unchanged / full:.3f}"
