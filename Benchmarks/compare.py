"""Prints the tables of docs/performance.md."""

import gzip
import itertools
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pictures
import serve
from browser import core_shares
from campaign import heroes, merges
from in_place import in_place
from limits import at_the_limits
from measure import GLYPHCAST, ROOT, Command, Cost, cpu_side_by_side, side_by_side
from peers import peers
from posts import posts
from table import Table

TEXT = "Hop in sequence"
RENDER = [GLYPHCAST, "render", TEXT, "--weight", "900"]
BASELINE = [sys.executable, str(ROOT / "Benchmarks/diy.py"), TEXT]
CJK_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
Row = tuple[str, ...]


def build(count: int) -> Command:
    """A build of different headings, each time into a new folder."""
    words = "Quick start guide release notes about pricing team contact blog archive search".split()
    pick = random.Random(count).choice
    headings = "".join(f"  h{n}: {pick(words)} {pick(words)} {n:04}\n" for n in range(count))
    Path(f"site{count}.yaml").write_text(f"version: 1\nheadings:\n{headings}")
    return ["sh", "-c", f'exec "$0" build site{count}.yaml -o out$$', GLYPHCAST]


def validate(megabytes: int) -> Command:
    shape = '<g class="a"><rect id="r{}" width="9" height="9"><animate attributeName="x" values="0;9;0" dur="2s"/></rect></g>\n'
    body = "".join(shape.format(n) for n in range(megabytes * 10**6 // len(shape)))
    style = "<style>@keyframes k{to{transform:translateX(1px)}}.a{animation:k 1s}</style>"
    Path(f"{megabytes}.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{style}{body}</svg>')
    return [GLYPHCAST, "validate", f"{megabytes}.svg"]


def faster(ours: Cost, baseline: Cost) -> Row:
    return str(ours), f"`diy.py`: {baseline}", f"{baseline.seconds / ours.seconds:.1f} times as fast"


def longer(ours: Cost, name: str, other: Cost) -> Row:
    return str(ours), f"{name}: {other}", f"{ours.seconds / other.seconds:.1f} times as long"


def speed() -> Iterator[Row]:
    Path("empty.swift").touch()
    # Linked as scripts/build links Glyphcast: loading the Swift runtime would double its time.
    subprocess.run(["swiftc", "-O", "-static-stdlib", "empty.swift"], check=True)
    cjk = [GLYPHCAST, "render", "日本語の本", "--font", CJK_FONT, "-o", "cjk.svg"]
    commands = [[*BASELINE, "diy.svg"], ["./empty"], [*RENDER, "-o", "css.svg"], cjk]
    baseline, empty, svg, large = side_by_side(commands, 20)
    yield "One SVG", *faster(svg, baseline)
    yield "One SVG", *longer(svg, "an empty, statically linked Swift program", empty)
    yield "Five CJK characters", *longer(large, "one SVG", svg)
    gif, baseline_gif = side_by_side([[*RENDER, "--color", "#1c1c1e", "-o", "hop.gif"], [*BASELINE, "diy.gif"]], 10)
    yield "One GIF", *faster(gif, baseline_gif)
    site = side_by_side([build(1000)], 3)[0]
    ratio = baseline.seconds * 1000 / site.seconds
    yield "A site of 1,000 headings", str(site), f"`diy.py`, for one: {baseline}", f"{ratio:.0f} times as fast a heading"
    Path("many").mkdir()
    for n in range(1000):
        shutil.copy("css.svg", f"many/{n}.svg")
    one, xmllint = side_by_side([[GLYPHCAST, "validate", "css.svg"], ["xmllint", "--noout", "css.svg"]], 20)
    yield "Validating that SVG", *longer(one, "`xmllint`", xmllint)
    yield "Validating 1,000 of it", str(side_by_side([[GLYPHCAST, "validate", "many"]], 3)[0]), "", ""


def validation() -> Iterator[Row]:
    def snake(count: int) -> Command:
        """Like the snake of a contribution graph, each cell has keyframes of its own."""
        cell = "@keyframes c{0}{{{1:.2f}%{{fill:var(--on)}}100%{{fill:#eee}}}}.c.c{0}{{animation-name:c{0}}}"
        css = "".join(cell.format(n, 90 * n / count) for n in range(count))
        style = f"<style>:root{{--on:green}}.c{{animation:none 50s infinite}}{css}</style>"
        body = "".join(f'<rect class="c c{n}" width="9" height="9"/>' for n in range(count))
        Path(f"snake{count}.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{style}{body}</svg>')
        return [GLYPHCAST, "validate", f"snake{count}.svg"]

    ours, xmllint = side_by_side([validate(10), ["xmllint", "--noout", "10.svg"]], 9)
    yield "10 MB, all of it animated", *longer(ours, "`xmllint`", xmllint)
    many, few = side_by_side([snake(2000), snake(200)], 15)
    yield "2,000 keyframes names", *longer(many, "200 names", few)
    Path("snakes").mkdir()
    for n in range(100):
        shutil.copy("snake200.svg", f"snakes/{n}.svg")
    folder = [GLYPHCAST, "validate", "snakes"]
    on_all, on_one = side_by_side([folder, ["taskset", "--cpu-list", "0", *folder]], 5)
    yield "A folder of 100 files", *longer(on_all, "on one core", on_one)


def sentences() -> Iterator[Row]:
    def gzipped(name: str) -> str:
        return f"{len(gzip.compress(Path(name).read_bytes())):,} B"

    words = ["faster", "safer", "together"]
    markup = f'Build <swap color="crimson" weight="900">{"|".join(words)}</swap> with Acme'
    commands = {
        "`transition` of its three words": [*words, "-e", "transition"],
        "The README's sentence": ["--markup", markup, "--enter", "rise"],
        "`count` to 12,500": ["0", "12,500", "-e", "count"],
        "`count` to 12,500,000,000": ["0", "12,500,000,000", "-e", "count"],
    }
    renders = [[GLYPHCAST, "render", *options, "-o", f"{n}.svg"] for n, options in enumerate(commands.values())]
    costs = side_by_side(renders, 100)
    for n, (name, cost) in enumerate(zip(commands, costs, strict=True)):
        yield name, str(cost), f"{cost.seconds / costs[0].seconds:.2f}", gzipped(f"{n}.svg")


def growth() -> Iterator[Row]:
    def text(count: int) -> Command:
        return [GLYPHCAST, "render", "\\n".join([TEXT] * count)]

    def frames(rate: int) -> Command:
        return [*RENDER, "--effect", "wave", "--speed", "0.2", "--fps", str(rate), "-o", "wave.gif"]

    pairs = {
        "19,500 characters": (text(1300), text(130)),
        "250 frames": (frames(50), frames(5)),
        "10,000 headings": (build(10_000), build(1000)),
        "10 MB to validate": (validate(10), validate(1)),
    }
    for name, pair in pairs.items():
        large, small = side_by_side(pair, 2)
        ratios = f"{large.seconds / small.seconds:.1f} in time, {large.megabytes / small.megabytes:.1f} in memory"
        yield name, str(large), f"a tenth: {small}", ratios


def weight() -> Iterator[Row]:
    side_by_side([[*RENDER, "--animation", "smil", "-o", "smil.svg"]], 1)
    css, smil, baseline = (len(gzip.compress(Path(f"{name}.svg").read_bytes())) for name in ("css", "smil", "diy"))
    gif, baseline_gif, cjk = (Path(name).stat().st_size for name in ("hop.gif", "diy.gif", "cjk.svg"))
    yield "CSS SVG, gzipped", f"{css:,} B", f"`diy.py`: {baseline:,} B", f"{css / baseline:.2f}"
    yield "SMIL SVG, gzipped", f"{smil:,} B", "the CSS SVG", f"{smil / css:.2f}"
    yield "GIF", f"{gif:,} B", f"`diy.py`: {baseline_gif:,} B", f"{gif / baseline_gif:.2f}"
    yield "Five CJK characters", f"{cjk:,} B", "", ""


def browser_cost() -> Iterator[Row]:
    images = [Path(f"{name}.svg") for name in ("css", "smil", "diy")]
    for name, reduced_motion in (("Playing", False), ("Under reduced motion", True)):
        yield name, *(f"{share:.0%}" for share in core_shares(images, reduced_motion))


def beside(other: str) -> Iterator[Row]:
    """Times this build against another executable, such as that of an earlier release."""
    # A program that has just been written starts up to a tenth sooner than an old one, so both are copied.
    programs = [shutil.copy(GLYPHCAST, "./ours"), shutil.copy(other, "./theirs")]
    jobs: dict[str, tuple[Sequence[Command], int]] = {
        "One SVG": ([[*RENDER, "-o", "css.svg"]], 200),
        "`breathe` as an SVG": ([[*RENDER, "--effect", "breathe", "-o", "css.svg"]], 50),
        "1,000 headings": ([build(1000)], 5),
        "20,000 clusters, each with its own track": (
            [[GLYPHCAST, "render", "Hop in seq" * 2000, "--effect", "rise", "--repeat", "3", "-o", "long.svg"]], 2,
        ),
        "One GIF": ([[*RENDER, "--color", "#1c1c1e", "-o", "hop.gif"]], 40),
    }
    for extension in ("gif", "webp"):
        renders = [[GLYPHCAST, "render", "--template", name, "-o", f"t.{extension}"] for name in pictures.template_names()]
        jobs[f"All templates as {extension}"] = (renders, 3)
    for name, extension in itertools.product(("ocean", "hero"), ("mp4", "webm")):
        render = [GLYPHCAST, "render", "--template", name, "--canvas", "960x540", "-o", f"t.{extension}"]
        jobs[f"`{name}` as 1080p {extension}"] = ([render], 3)

    def row(name: str, ours: float, theirs: float) -> Row:
        return name, f"{ours * 1000:,.2f} ms", f"{theirs * 1000:,.2f} ms", f"{ours / theirs:.2f}"

    for name, (commands, rounds) in jobs.items():
        pairs = [
            cpu_side_by_side([[program if word == GLYPHCAST else word for word in command] for program in programs], rounds)
            for command in commands
        ]
        yield row(name, *map(sum, zip(*pairs, strict=True)))
    yield row("A distinct SVG from the service", *serve.cpu_for_each(programs, serve.SVG, 300))
    yield row("A countdown from the service", *serve.cpu_for_each(programs, serve.COUNTDOWN, 5))


def print_table(header: str, rows: Iterable[Row]) -> None:
    print(f"| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if sys.argv[1:2] in ([], ["table"]):
            table = Table.measure(sys.argv[2:])
            print_table("The worst jobs | Through | CPU | Times the median | Size", table.worst())
            print_table("Median CPU in ms: small; large | Command | Batch | Service | Library", table.medians())
            if sys.argv[1:]:
                return
        if sys.argv[1:] in ([], ["peers"]):
            print_table("Job | Glyphcast | The fastest other | Times as fast", peers())
            return
        if sys.argv[1:] == ["templates"]:
            print_table("Template | GIF | WebP", pictures.templates())
            return
        if sys.argv[1:] == ["limits"]:
            print_table("Limit | At it | Refused just past it", at_the_limits())
            return
        if sys.argv[1:] == ["sentences"]:
            print_table("Heading | Cost | Time, beside the first | CSS SVG, gzipped", sentences())
            return
        if sys.argv[1:] == ["posts"]:
            print_table("For each post | Full build | Nothing changed | One post changed | Unchanged ÷ full", posts())
            return
        if sys.argv[1:2] == ["apply"]:
            print_table("Work | Glyphcast | Beside | Ratio", in_place(*sys.argv[2:3]))
            return
        if sys.argv[1:2] == ["campaign"]:
            print_table("Hero | Time | Smallest | Median | Largest", heroes())
            print_table("Merge | Cost | Beside the row above", merges(sys.argv[2] if sys.argv[2:] else GLYPHCAST))
            return
        if sys.argv[1:] == ["validate"]:
            print_table("To validate | Glyphcast | Beside | Ratio", validation())
            return
        if sys.argv[1:] == ["serve"]:
            print_table("Requests | Each second | Beside the command | CPU for each", serve.rates())
            print_table("Distinct SVGs so far | Memory", serve.memory())
            print_table("During a flood | Median | Worst", serve.flood())
            return
        if len(sys.argv) == 3 and sys.argv[1] == "beside":
            print_table("Work | CPU of this build | Of the other | Ratio", beside(sys.argv[2]))
            return
        if sys.argv[1:] != ["basics"]:
            raise SystemExit("no such benchmark; the top of Benchmarks/run lists them")
        print_table("Work | Glyphcast | Beside | Ratio", speed())
        print_table("Ten times the work | Glyphcast | Beside | Ratio", growth())
        print_table("File | Glyphcast | Beside | Ratio", weight())
        print_table("Share of one core in Chromium | CSS | SMIL | `diy.py`", browser_cost())


if __name__ == "__main__":
    main()
