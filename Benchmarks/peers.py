"""Runs the fastest other program that we know for each job beside Glyphcast. All times are CPU time."""

import csv
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

import takumi_py
from measure import GLYPHCAST, ROOT, Command, cpu_side_by_side, cpu_time
from quality import decibels

FONT = ROOT / "Sources/CGlyphFonts/Fonts/Inter/Inter.ttf"
RESVG = str(ROOT / ".build/resvg/bin/resvg")
GRADIENT = "linear-gradient(135deg, navy, teal)"
TITLES = [
    "The Life and Opinions of Tristram Shandy", "Far from the Madding Crowd", "On the Origin of Species",
    "A Connecticut Yankee in King Arthur's Court", "The Importance of Being Earnest",
]
CARD_COUNT = 100
CARD_LOOK = [
    "--canvas", "1200x630", "--scale", "1", "--effect", "none", "--design", "default", "--weight", "700", "--size", "72",
    "--max-width", "1040", "--color", "white", "--background", GRADIENT,
]
HOP = "Hop in sequence"
# In pixels and seconds: those of our own hopping heading, which the others are made to match.
HOP_WIDTH, HOP_HEIGHT, HOP_SIZE, HOP_TIME = 580, 132, 68, 2.3
HOP_LOOK = [HOP, "--design", "default", "--weight", "900", "--color", "#1c1c1e", "--background", "white", "--canvas", "290x66"]
Row = tuple[str, ...]


def row(job: str, ours: tuple[float, int], peer: str, theirs: tuple[float, int]) -> Row:
    def cost(seconds: float, byte_count: int) -> str:
        return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms, {byte_count / 1000:,.0f} kB"

    return job, cost(*ours), f"{peer}: {cost(*theirs)}", f"{theirs[0] / ours[0]:.1f}"


def size(path: str) -> int:
    return Path(path).stat().st_size


def warm_cost(work: Callable[[int], bytes], count: int) -> tuple[float, int]:
    """The mean time and size of a call within this process, after one to warm it."""
    work(0)
    start = time.process_time()
    byte_count = sum(len(work(number)) for number in range(count))
    return (time.process_time() - start) / count, byte_count // count


def takumi() -> takumi_py.Renderer:
    renderer = takumi_py.Renderer(load_default_fonts=False)
    renderer.register_font(FONT.read_bytes())
    return renderer


def title(number: int) -> str:
    return f"{TITLES[number % len(TITLES)]}, part {number}"


def cards() -> Iterator[Row]:
    with open("cards.csv", "w", newline="") as sheet:
        csv.writer(sheet).writerows([("id", "title"), *((number, title(number)) for number in range(CARD_COUNT))])
    renderer = takumi()
    style = f"""div {{ width: 1200px; height: 630px; padding: 80px; box-sizing: border-box; display: flex; align-items: center;
        justify-content: center; text-align: center; font-size: 72px; font-weight: 700; color: white; background: {GRADIENT} }}"""

    def their_card(number: int) -> bytes:
        return renderer.render_html(f"<div>{escape(title(number))}</div>", stylesheets=[style], width=1200, height=630)

    our_times, their_costs = [], []
    for _ in range(5):
        shutil.rmtree("cards", ignore_errors=True)
        our_times.append(cpu_time([GLYPHCAST, "render", "{{title}}", *CARD_LOOK, "--each", "cards.csv", "-o", "cards/{{id}}.png"]))
        their_costs.append(warm_cost(their_card, CARD_COUNT))
    ours = (statistics.median(our_times) / CARD_COUNT, sum(size(f"cards/{n}.png") for n in range(CARD_COUNT)) // CARD_COUNT)
    one = [GLYPHCAST, "render", title(0), *CARD_LOOK, "--force"]
    cpu_time([*one, "--quality", "100", "-o", "exact.png"])
    job = f"A card of 1200 × 630, in a batch ({decibels('cards/0.png', 'exact.png'):.0f} dB)"
    yield row(job, ours, "Takumi, warm", statistics.median_low(their_costs))

    cpu_time([*one, "--glyphs", "outlines", "-o", "card.svg"])
    commands = [[*one, "-o", "card.png"], [RESVG, "--skip-system-fonts", "card.svg", "resvg.png"]]
    our_time, their_time = cpu_side_by_side(commands, 15)
    yield row("The same, as one command", (our_time, size("card.png")), "resvg, from our SVG", (their_time, size("resvg.png")))


def takumi_hop(format: "takumi_py.AnimationOutputFormat") -> tuple[float, int]:
    renderer = takumi()
    letters = "".join(f'<span style="animation-delay: {80 * n}ms">{letter}</span>' for n, letter in enumerate(HOP))
    style = f"""@keyframes hop {{ 7% {{ transform: translateY(-50px) scale(0.8, 1.14) }} 14% {{ transform: scale(1.14, 0.8) }}
        0%, 21%, 100% {{ transform: none }} }}
        div {{ width: 100%; height: 100%; display: flex; align-items: flex-end; justify-content: center; background: white;
        font-size: {HOP_SIZE * 0.9}px; font-weight: 900; color: #1c1c1e; white-space: pre }} span {{ animation: hop {HOP_TIME}s infinite }}"""
    scene = takumi_py.AnimationScene(renderer.compile_html(f"<div>{letters}</div>").node, duration_ms=int(HOP_TIME * 1000))
    return warm_cost(
        lambda _: renderer.render_animation([scene], stylesheets=[style], width=HOP_WIDTH, height=HOP_HEIGHT, fps=25, format=format), 5
    )


def libass_hop(output: str, seconds: float, filters: str, *options: str) -> Command:
    """Each letter rises and falls in a straight line, with no spring."""
    def clock(time: float) -> str:
        return f"0:00:{time:05.2f}"

    events = []
    for n, letter in enumerate(HOP):
        x, rest, top = 30 + 37 * n, HOP_HEIGHT - 4, HOP_HEIGHT - 54
        for start in (0.0, HOP_TIME):
            times = [start, start + 0.08 * n, start + 0.08 * n + 0.16, start + 0.08 * n + 0.32, start + HOP_TIME]
            heights = [rest, rest, top, rest, rest]
            events += [
                f"Dialogue: {clock(times[step])},{clock(times[step + 1])},Hop,{{\\move({x},{heights[step]},{x},{heights[step + 1]})}}{letter}"
                for step in range(4)
            ]
    Path("hop.ass").write_text(
        f"[Script Info]\nScriptType: v4.00+\nPlayResX: {HOP_WIDTH}\nPlayResY: {HOP_HEIGHT}\n[V4+ Styles]\n"
        f"Format: Name, Fontname, Fontsize, PrimaryColour, Bold, Outline, Alignment\nStyle: Hop,Inter,{HOP_SIZE * 1.2},&H001E1C1C,1,0,2\n"
        "[Events]\nFormat: Start, End, Style, Text\n" + "\n".join(events)
    )
    source = f"color=white:{HOP_WIDTH}x{HOP_HEIGHT}:r=25:d={seconds}"
    return ["ffmpeg", "-y", "-f", "lavfi", "-i", source, "-vf", f"ass=hop.ass:fontsdir={FONT.parent}{filters}", *options, output]


def hops() -> Iterator[Row]:
    def ours(extension: str) -> Command:
        return [GLYPHCAST, "render", *HOP_LOOK, "-o", f"hop.{extension}", "--force"]

    palette = ",split[a][b];[a]palettegen=16[p];[b][p]paletteuse=dither=none"
    gif, their_gif = cpu_side_by_side([ours("gif"), libass_hop("ass.gif", HOP_TIME, palette)], 9)
    yield row("Hopping letters as a GIF", (gif, size("hop.gif")), "ffmpeg with libass", (their_gif, size("ass.gif")))
    yield row("The same", (gif, size("hop.gif")), "Takumi, warm", takumi_hop("gif"))
    webp = cpu_side_by_side([ours("webp")], 9)[0]
    yield row("The same as a WebP", (webp, size("hop.webp")), "Takumi, warm", takumi_hop("webp"))
    x264 = "-c:v libx264 -preset veryfast -crf 16 -pix_fmt yuv420p".split()
    mp4, their_mp4 = cpu_side_by_side([ours("mp4"), libass_hop("ass.mp4", 2 * HOP_TIME, "", *x264)], 9)
    yield row("The same as an MP4", (mp4, size("hop.mp4")), "ffmpeg with libass", (their_mp4, size("ass.mp4")))


def finished_frames() -> Iterator[Row]:
    """The others are handed raw frames, so they draw nothing, and we do."""
    def raw_frames(look: Command, pixel_format: str, sides: str) -> list[str]:
        cpu_time([*look, "--quality", "100", "-o", "exact.mp4"])
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", "exact.mp4", "-f", "rawvideo", "-pix_fmt", pixel_format, "raw"], check=True)
        return ["ffmpeg", "-y", "-f", "rawvideo", "-pix_fmt", pixel_format, "-s", sides, "-i", "raw"]

    header = [GLYPHCAST, "render", "--template", "readme-header", "--force"]
    cpu_time([*header, "-o", "exact.apng"])
    on_white = "color=white:1680x480:r=25,format=rgb24[w];[w][0]overlay=format=rgb:shortest=1"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", "exact.apng", "-lavfi", on_white, "-f", "rawvideo", "-pix_fmt", "bgra", "raw"], check=True)
    script = (
        "ffmpeg -y -f rawvideo -pix_fmt bgra -s 1680x480 -i raw -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "
        "first.gif && gifsicle -O3 first.gif -o theirs.gif"
    )
    ours, theirs = cpu_side_by_side([[*header, "-o", "header.gif"], ["sh", "-c", script]], 3)
    yield row("`readme-header` as a GIF", (ours, size("header.gif")), "ffmpeg and gifsicle, from finished frames", (theirs, size("theirs.gif")))

    ocean = [GLYPHCAST, "render", "--template", "ocean", "--canvas", "960x540", "--force"]
    encode = [*raw_frames(ocean, "yuv420p", "1920x1080"), *"-c:v libx264 -preset veryfast -crf 16 -threads 4 theirs.mp4".split()]
    ours, theirs = cpu_side_by_side([[*ocean, "-o", "ocean.mp4"], encode], 3)
    yield row("`ocean` as a 1080p MP4", (ours, size("ocean.mp4")), "ffmpeg, from finished frames", (theirs, size("theirs.mp4")))


def peers() -> Iterator[Row]:
    yield from cards()
    yield from hops()
    yield from finished_frames()
