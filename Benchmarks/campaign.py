"""Measures a hero on real photos, and a mail merge."""

import csv
import random
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import GLYPHCAST, ROOT, Command, side_by_side, wall_time

# From Debian's mate-backgrounds.
PHOTOS = Path("/usr/share/backgrounds/mate/nature")
NAMES = "Ada Grace Linus Margaret Alan Katherine Dennis Barbara Noor Mateo Yuki Olga".split()
GREETING = "Happy birthday, {{name}}!"
CANVAS = ["--canvas", "600x200"]
HERO = f"""
version: 1
canvas: 600x300
scrim: "#0005"
color: white
rows:
  - {{image: "{ROOT}/docs/pictures/logo.png", width: 110, enter: fade}}
  - {{text: Summer is here, size: 56, weight: 900, enter: rise}}
  - {{text: Shop the sale, size: 18, color: black, background: gold, corner-radius: 24, enter: pop, delay: 0.6}}
"""
Row = tuple[str, ...]


def heroes() -> Iterator[Row]:
    Path("hero.yaml").write_text(HERO)
    for extension in ("gif", "webp", "mp4", "webm", "svg"):
        output = Path(f"hero.{extension}")
        times, kilobytes = [], []
        for photo in sorted(PHOTOS.glob("*.jpg")):
            render = [GLYPHCAST, "render", "--template", "hero.yaml", "--background-image", str(photo)]
            times.append(wall_time([*render, "-o", str(output)]))
            kilobytes.append(output.stat().st_size / 1000)
        sizes = (min(kilobytes), statistics.median(kilobytes), max(kilobytes))
        yield extension, f"{statistics.median(times):.2f} s", *(f"{size:,.0f} kB" for size in sizes)


def merge(count: int) -> Command:
    """A merge of different texts, each time into a new folder."""
    pick = random.Random(count).choice
    with open(f"{count}.csv", "w", newline="") as file:
        rows = [(str(number), f"{pick(NAMES)} {pick(NAMES)[0]}") for number in range(count)]
        csv.writer(file).writerows([("id", "name"), *rows])
    render = [GLYPHCAST, "render", GREETING, *CANVAS, "--each", f"{count}.csv"]
    return ["sh", "-c", 'exec "$@" -o "merged/$$/{{id}}.gif"', "sh", *render]


def merges(single_program: str) -> Iterator[Row]:
    """The single run may be that of another executable, such as an earlier release."""
    text = GREETING.replace("{{name}}", "Dennis M")
    single = side_by_side([[single_program, "render", text, *CANVAS, "-o", "single.gif"]], 40)[0]
    small = side_by_side([merge(500)], 3)[0]
    yield "A single GIF", str(single), ""
    yield "500 rows", str(small), f"{small.seconds / 500 / single.seconds:.2f} of a single run for each GIF"

    # This takes minutes, so one run gives both figures.
    timed = subprocess.run(["/usr/bin/time", "-f", "%e %M", *merge(5000)], capture_output=True, check=True)
    seconds, kilobytes = map(float, timed.stderr.split()[-2:])
    growth = f"{seconds / small.seconds:.1f} in time, {kilobytes / 1024 / small.megabytes:.2f} in memory"
    yield "5,000 rows", f"{seconds * 1000:,.0f} ms, {kilobytes / 1024:.0f} MB", growth
