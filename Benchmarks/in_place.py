"""Times `glyphcast apply` on a built blog, and weighs what it adds to a page."""

import gzip
import random
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import GLYPHCAST, wall_time
from posts import BUILD, HEADING, POST_COUNT, write_post

ROUNDS = 5
WORDS = "what we learnt about shipping small things every week and why nobody reads long release notes at all".split()
APPLY = [GLYPHCAST, "apply", "public", "--select", "main h1"]


def title(number: int) -> str:
    """No two are the same, and they have from four to nine words."""
    pick = random.Random(number)
    return " ".join(pick.sample(WORDS, pick.randint(3, 8))).capitalize() + f" {number}"


def page(number: int) -> str:
    """A post as a generator writes it, with a menu, five headings and some 120 elements in 7 kB."""
    menu = "".join(f'<li><a class="menu-link" href="/{word}/">{word.capitalize()}</a></li>\n' for word in WORDS[:8])
    paragraph = (
        "<p>" + "Some words of the post itself. " * 9 + 'See <a href="/about/">this</a>, <em>or</em> <code>that</code>.</p>\n'
    )
    sections = "".join(f'<h2 id="part-{part}">{title(part + number * 4)}</h2>\n{paragraph * 4}' for part in range(4))
    return (
        f'<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>{title(number)} | Blog</title>\n'
        '<meta name="viewport" content="width=device-width">\n<link rel="stylesheet" href="/site.css">\n</head>\n'
        f"<body>\n<header><nav><ul>\n{menu}</ul></nav></header>\n<main><article>\n<h1>{title(number)}</h1>\n"
        f"{sections}</article></main>\n<footer><ul>\n{menu}</ul></footer>\n</body>\n</html>\n"
    )


def write_site(count: int) -> None:
    shutil.rmtree("public", ignore_errors=True)
    Path("public").mkdir()
    for number in range(count):
        Path(f"public/{number}.html").write_text(page(number))


def time_to_apply(count: int, effect: str = "rise") -> float:
    write_site(count)
    return wall_time([*APPLY, "--effect", effect])


def time_to_build(program: str) -> float:
    shutil.rmtree("headings", ignore_errors=True)
    return wall_time([program, *BUILD[1:]])


def in_place(other: str = GLYPHCAST) -> Iterator[tuple[str, ...]]:
    """`other` builds the same titles as named headings."""
    Path("posts").mkdir()
    for number in range(POST_COUNT):
        write_post(number, title(number))
    Path("glyphcast.yaml").write_text("version: 1\nheadings:\n" + HEADING)
    rounds = [(time_to_apply(POST_COUNT), time_to_build(other), time_to_apply(10 * POST_COUNT)) for _ in range(ROUNDS)]
    ours, built, large = (statistics.median(times) for times in zip(*rounds, strict=True))
    yield "1,000 pages", f"{ours:.2f} s", f"building their titles: {built:.2f} s", f"{ours / built:.2f}"
    yield "10,000 pages", f"{large:.2f} s", f"1,000 pages: {ours:.2f} s", f"{large / ours:.1f}"
    measured = statistics.median(time_to_apply(POST_COUNT, "reveal") for _ in range(ROUNDS))
    yield "1,000 pages, with `reveal`", f"{measured:.2f} s", f"building their titles: {built:.2f} s", f"{measured / built:.2f}"

    write_site(1)
    subprocess.run([*APPLY, "--select", "h2", "--effect", "rise"], check=True, capture_output=True)
    before, after = (len(gzip.compress(text.encode())) for text in (page(0), Path("public/0.html").read_text()))
    sheet = len(gzip.compress(next(Path("public").glob("*.css")).read_bytes()))
    yield "A page with five headings, gzipped", f"gains {after - before} B", f"the shared sheet: {sheet} B", ""
