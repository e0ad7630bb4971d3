"""Measures the time, the weight and the quality of each built-in template as a GIF and as a WebP."""

from collections.abc import Iterator
from pathlib import Path

from measure import GLYPHCAST, cpu_side_by_side, cpu_time
from quality import decibels
from table import looks

Row = tuple[str, ...]


def template_names() -> list[str]:
    return [look.name for look in looks() if look.option == "template"]


def templates() -> Iterator[Row]:
    for name in template_names():
        render = [GLYPHCAST, "render", "--template", name, "--force"]
        cells = []
        # An APNG counts time as a GIF does.
        for extension, exact in (("gif", "exact.apng"), ("webp", "exact.webp")):
            output = f"picture.{extension}"
            seconds = cpu_side_by_side([[*render, "-o", output]], 3)[0]
            cpu_time([*render, "--quality", "100", "-o", exact])
            cells.append(f"{seconds * 1000:,.0f} ms, {Path(output).stat().st_size / 1000:,.0f} kB, {decibels(output, exact):.0f} dB")
        yield f"`{name}`", *cells
