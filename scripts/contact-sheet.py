#!/usr/bin/env python3
"""Lays out frames of a heading side by side, to judge its motion by eye.

    scripts/contact-sheet.py sheet.png                          every built-in effect and template
    scripts/contact-sheet.py sheet.png -- Hello --effect pop    one heading, given as to `glyphcast render`

Each heading gets one strip. Its frames are spread over the time in which something moves. It needs Pillow.
"""

import argparse
import io
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageSequence

ROOT = Path(__file__).resolve().parent.parent
GAP = 6
LABEL_HEIGHT = 14
FRAMES_PER_SECOND = 50


@dataclass
class Frame:
    seconds: float
    picture: Image.Image


def glyphcast(program: str, *arguments: str) -> bytes:
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE).stdout


def built_in_headings(program: str) -> dict[str, list[str]]:
    headings: dict[str, list[str]] = {}
    for effect in json.loads(glyphcast(program, "effects", "--json")):
        name = effect["name"]
        texts = ["Hello type"] if effect["minimumTexts"] == 1 else ["Hello 1,980", "Well, 2,031"]
        if name == "count":
            texts = ["0", "12,500"]
        if name != "none":
            headings[name] = [*texts, "--effect", name]
    for template in sorted((ROOT / "templates").glob("*.yaml")):
        headings[template.stem] = ["--template", template.stem]
    return headings


def moving_frames(program: str, arguments: list[str], scale: float) -> list[Frame]:
    """An APNG has no frame where nothing moves, so rests take no room on the sheet."""
    options = ["--format", "apng", "--scale", str(scale), "--fps", str(FRAMES_PER_SECOND)]
    animation = Image.open(io.BytesIO(glyphcast(program, "render", *options, *arguments)))
    frames: list[Frame] = []
    seconds = 0.0
    for picture in ImageSequence.Iterator(animation):
        frames.append(Frame(seconds, picture.convert("RGBA")))
        seconds += picture.info.get("duration", 0) / 1000
    return frames


def strip(title: str, frames: list[Frame], count: int, width: int, page: str) -> Image.Image:
    indices = sorted({round(step * (len(frames) - 1) / max(count - 1, 1)) for step in range(count)})
    cell_width = frames[0].picture.width + GAP
    cell_height = frames[0].picture.height + LABEL_HEIGHT + GAP
    columns = max(width // cell_width, 1)
    rows = (len(indices) + columns - 1) // columns
    sheet = Image.new("RGBA", (max(width, cell_width), rows * cell_height), "#ddd")
    pen = ImageDraw.Draw(sheet)
    for position, index in enumerate(indices):
        frame = frames[index]
        left = position % columns * cell_width
        top = position // columns * cell_height
        pen.text((left, top + 1), f"{title} {frame.seconds:.2f} s", fill="black")
        backdrop = Image.new("RGBA", frame.picture.size, page)
        sheet.paste(Image.alpha_composite(backdrop, frame.picture), (left, top + LABEL_HEIGHT))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output", help="the PNG to write")
    parser.add_argument("heading", nargs="*", help="after --, the arguments of one heading")
    parser.add_argument("--only", default="", help="built-in names, with commas between them")
    parser.add_argument("--frames", type=int, default=9, help="how many frames of each heading")
    parser.add_argument("--scale", type=float, default=1, help="pixels for each px")
    parser.add_argument("--width", type=int, default=1900, help="of the sheet, in pixels")
    parser.add_argument("--page", default="white", help="the colour behind the heading")
    parser.add_argument("--program", default=str(ROOT / "scripts/run"), help="the glyphcast to run")
    options = parser.parse_intermixed_args()

    headings = {"": options.heading} if options.heading else built_in_headings(options.program)
    if options.only:
        headings = {name: headings[name] for name in options.only.split(",")}
    strips: list[Image.Image] = []
    for title, arguments in headings.items():
        frames = moving_frames(options.program, arguments, options.scale)
        strips.append(strip(title, frames, options.frames, options.width, options.page))

    sheet = Image.new("RGB", (max(part.width for part in strips), sum(part.height for part in strips)), "#ddd")
    top = 0
    for part in strips:
        sheet.paste(part, (0, top))
        top += part.height
    sheet.save(options.output)


if __name__ == "__main__":
    main()
