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


class Refused(Exception):
    """Glyphcast, or another program, ended with an error."""


def times(command: Command) -> tuple[float, float]:
    """The wall time, and the CPU time of the program with all that it starts."""
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], list(command), os.environ, file_actions=silence), 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise Refused(f"this failed: {' '.join(command)[:200]}")
    return elapsed, usage.ru_utime + usage.ru_stime


def wall_time(command: Command) -> float:
    return times(command)[0]


def cpu_time(command: Command) -> float:
    return times(command)[1]


def cpu_time_of_children(pid: int) -> float:
    """The CPU time of the programs which a running one has started and waited for."""
    user_ticks, system_ticks = Path(f"/proc/{pid}/stat").read_text().split()[15:17]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def cpu_side_by_side(commands: Sequence[Command], rounds: int) -> list[float]:
    """The median CPU time of each. They run in turn, so that a busy moment slows all alike."""
    seconds = [[cpu_time(command) for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*seconds, strict=True)]


def peak_megabytes(command: Command) -> float:
    """GNU time measures it, as a direct child would be charged with this interpreter's memory."""
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(result.stderr.split()[-1]) / 1024


def side_by_side(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """Runs the commands in turn, so that a busy moment slows all alike. The first run warms the caches."""
    for command in commands:
        wall_time(command)
    seconds = [[wall_time(command) for command in commands] for _ in range(rounds)]
    return [
        Cost(statistics.median(row[index] for row in seconds), peak_megabytes(command))
        for index, command in enumerate(commands)
    ]
