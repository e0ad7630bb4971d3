"""Times whole processes."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GLYPHCAST = str(ROOT / ".build/release/glyphcast")
Command = Sequence[str]


@dataclass(frozen=True)
class Cost:
    """The median wall time and the peak resident memory of one command."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        milliseconds = self.seconds * 1000
        return f"{milliseconds:,.{1 if milliseconds < 100 else 0}f} ms, {self.megabytes:.0f} MB"


def wall_time(command: Command) -> float:
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(command[0], list(command), os.environ, file_actions=silence), 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"this failed: {' '.join(command)[:200]}")
    return elapsed


def peak_megabytes(command: Command) -> float:
    """GNU time measures it, as a direct child would be charged with this interpreter's memory."""
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(result.stderr.split()[-1]) / 1024


def side_by_side(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """Runs the commands in turn, so that a busy moment slows all alike. The first run warms the caches."""
    for command in commands:
        wall_time(command)
    times = [[wall_time(command) for command in commands] for _ in range(rounds)]
    return [
        Cost(statistics.median(row[index] for row in times), peak_megabytes(command))
        for index, command in enumerate(commands)
    ]
