"""Tries each limit just under and just over, with memory and time capped, and prints what each costs."""

import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import GLYPHCAST, ROOT, Command, Cost

CAPS = ["prlimit", f"--as={4 << 30}", "timeout", "120"]
MEGABYTE = 1 << 20
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><title>T</title>'


@dataclass(frozen=True)
class Limit:
    name: str
    # What the refusal must say.
    words: str
    # The arguments that are at the limit (for 0) or just past it (for 1).
    arguments: Callable[[int], Command]


def save(name: str, content: bytes) -> str:
    Path(name).write_bytes(content)
    return name


def filled(size: int, head: str, line: str, tail: str = "") -> bytes:
    """Exactly `size` bytes: numbered lines between a head and a tail."""
    count = (size - len(head) - len(tail)) // len(line.format(0))
    return ((head + "".join(map(line.format, range(count)))).ljust(size - len(tail)) + tail).encode()


def font(over: int) -> Command:
    nunito = (ROOT / "Sources/CGlyphFonts/Fonts/Nunito/Nunito.ttf").read_bytes()
    return ["render", "Hop", "--font", save("f.ttf", nunito.ljust(128 * MEGABYTE + over, b"\0"))]


def large_svg(over: int) -> Command:
    shape = '<rect id="r{:07}" width="9" height="9"><animate attributeName="x" values="0;9;0" dur="2s"/></rect>\n'
    return ["validate", save("a.svg", filled(64 * MEGABYTE + over, SVG, shape, "</svg>"))]


def deep_svg(over: int) -> Command:
    return ["validate", save("a.svg", f"{SVG}{'<g>' * (255 + over)}{'</g>' * (255 + over)}</svg>".encode())]


def large_yaml(over: int) -> Command:
    head = "version: 1\nheadings: {a: Hop}\nx-spare:\n"
    return ["build", save("a.yaml", filled(16 * MEGABYTE + over, head, "  h{:07}: {{text: Hop, size: 48}}\n"))]


def deep_yaml(over: int) -> Command:
    nest = "[" * (63 + over) + "]" * (63 + over)
    return ["build", save("a.yaml", f"version: 1\nheadings: {{a: Hop}}\nx-spare: {nest}".encode())]


def picture(*options: str) -> Command:
    return ["render", "Hop", "--scale", "1", *options]


def swaps(over: int) -> Command:
    """250 swaps of two alternatives, in 2,000 clusters."""
    return ["render", "--markup", "<swap>a|bb</swap> and " * 250 + "!" * over]


def deep_markup(over: int) -> Command:
    return ["render", "--markup", "<i>" * (32 + over) + "Hop" + "</i>" * (32 + over)]


LIMITS = [
    Limit("20,000 clusters", "20,000", lambda over: ["render", "Hop in seq" * 2000 + "!" * over]),
    Limit(
        "the same, each with its own track",
        "20,000",
        lambda over: ["render", "Hop in seq" * 2000 + "!" * over, "--effect", "rise", "--repeat", "3"],
    ),
    Limit(
        "200 clusters that change weight",
        "limit of 200",
        lambda over: ["render", "Hopinsequo" * 20 + "!" * over, "--effect", "breathe"],
    ),
    Limit("500 alternatives in 2,000 clusters", "1,000,000", swaps),
    Limit("markup of 32 levels", "32 levels", deep_markup),
    Limit("a size of 1 px", "4,000", lambda over: ["render", "Hop", "--size", f"{1 - over / 100}"]),
    Limit("a size of 4,000 px", "4,000", lambda over: ["render", "Hop", "--size", f"{4000 + over / 100}"]),
    Limit("a loop of 3,600 s", "3,600", lambda over: ["render", "H", "--pause", f"{3599.478 + over / 100}"]),
    Limit(
        "a PNG of 16,384 px a side",
        "16,384",
        lambda over: picture("--size", "4000", "--canvas", f"{16384 + over}x16384", "--format", "png"),
    ),
    Limit(
        "a GIF of 4 billion pixels",
        "4 billion",
        lambda over: picture(
            *("--size", "1000", "--canvas", f"{4000 + over}x4000", "--format", "gif", "-e", "wave", "--speed", "0.1")
        ),
    ),
    Limit("a font of 128 MB", "128 MB", font),
    Limit("an SVG of 64 MB", "64 MB", large_svg),
    Limit("an SVG of 256 levels", "256", deep_svg),
    Limit("YAML of 16 MB", "16 MB", large_yaml),
    Limit("YAML of 64 levels", "64 levels", deep_yaml),
]


def attempt(limit: Limit, over: int) -> Cost:
    command = ["/usr/bin/time", "-q", "-o", "cost", "-f", "%M", *CAPS, GLYPHCAST, *limit.arguments(over)]
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    is_refused = result.returncode in (1, 2) and limit.words.encode() in result.stdout + result.stderr
    if not (is_refused if over else result.returncode == 0):
        raise SystemExit(f"{limit.name}, {'past' if over else 'at'} it: status {result.returncode}, {result.stderr!r}")
    return Cost(seconds, int(Path("cost").read_text()) / 1024)


def at_the_limits() -> Iterator[tuple[str, ...]]:
    for limit in LIMITS:
        yield limit.name, str(attempt(limit, over=0)), str(attempt(limit, over=1))
