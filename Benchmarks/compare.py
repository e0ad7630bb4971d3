"""Prints Glyphcast's speed and weight beside those of diy.py, the script one would write in its place."""

import gzip
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from measure import side_by_side

ROOT = Path(__file__).resolve().parent.parent
GLYPHCAST = str(ROOT / ".build/release/glyphcast")
TEXT = "Hop in sequence"
RENDER = [GLYPHCAST, "render", TEXT, "--weight", "900"]
BASELINE = [sys.executable, str(ROOT / "Benchmarks/diy.py"), TEXT]
CJK_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
Row = tuple[str, ...]


def speed() -> Iterator[Row]:
    cjk = [GLYPHCAST, "render", "日本語の本", "--font", CJK_FONT, "-o", "cjk.svg"]
    svg, baseline, large = side_by_side([[*RENDER, "-o", "css.svg"], [*BASELINE, "diy.svg"], cjk], 30)
    yield "One SVG", str(svg), f"`diy.py`: {baseline}", f"{baseline.seconds / svg.seconds:.0f} times as fast"
    yield "Five CJK characters", str(large), "one SVG", f"{large.seconds / svg.seconds:.1f} times as long"


def weight() -> Iterator[Row]:
    side_by_side([[*RENDER, "--animation", "smil", "-o", "smil.svg"]], 1)
    css, smil, baseline = (len(gzip.compress(Path(f"{name}.svg").read_bytes())) for name in ("css", "smil", "diy"))
    yield "CSS SVG, gzipped", f"{css:,} B", f"`diy.py`: {baseline:,} B", f"{css / baseline:.2f}"
    yield "SMIL SVG, gzipped", f"{smil:,} B", "the CSS SVG", f"{smil / css:.2f}"
    yield "Five CJK characters", f"{Path('cjk.svg').stat().st_size:,} B", "", ""


def print_table(subject: str, rows: Iterable[Row]) -> None:
    print(f"| {subject} | Glyphcast | Beside | Ratio |\n|---|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print_table("Work", speed())
        print_table("File", weight())


if __name__ == "__main__":
    main()
