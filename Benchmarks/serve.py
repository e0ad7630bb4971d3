"""Measures `glyphcast serve` with wrk, which shares the machine's cores with it."""

import http.client
import os
import re
import socket
import statistics
import subprocess
import threading
import time
import urllib.request
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from measure import GLYPHCAST, wall_time

SVG = "/render.svg?effect=wave&text=Hello,+number+"
TYPING = "/?font=Fira+Code&pause=1000&width=435&lines=Hello,+number+"
# Each request has another text for its end, so that each is drawn anew.
COUNTDOWN = "/countdown.gif?template=sunset&until=2100-01-01T00:00:00Z&expired=Over+"
# It has the most pixels that a frame may have, and runs into the deadline.
HEAVY_GIF = "/render.gif?text=Heavy&canvas=1000x1000&size=300&effect=rainbow&fps=50&tempo=0.2&x-number="
Row = tuple[str, ...]


@dataclass
class Server:
    pid: int
    port: int
    next_number: int = 100_000

    def megabytes(self, field: str = "VmRSS") -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        # This is the id of a process's CPU clock, as clock_getcpuclockid gives it on Linux.
        return time.clock_gettime((~self.pid << 3) | 2)

    def url(self, target: str) -> str:
        return f"http://127.0.0.1:{self.port}{target}"

    def load(self, target: str, seconds: int, is_distinct: bool) -> int:
        """Asks for the target with a number after it, and returns the count of answers."""
        step = 1 if is_distinct else 0
        Path("load.lua").write_text(
            f"number = {self.next_number}\n"
            f"function request() number = number + {step}; return wrk.format(nil, '{target}' .. number) end\n"
        )
        command = ["wrk", "-t1", "-c8", f"-d{seconds}", "-s", "load.lua", self.url("")]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        if "Non-2xx" in report or "Socket errors" in report:
            raise SystemExit(f"some requests failed:\n{report}")
        count = int(re.findall(r"(\d+) requests in", report)[0])
        self.next_number += step * count + 100
        return count

    def milliseconds_to_answer(self, target: str) -> float:
        start = time.perf_counter()
        with urllib.request.urlopen(self.url(target)) as response:
            response.read()
        return (time.perf_counter() - start) * 1000

    def send(self, text: str) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.port))
        connection.sendall(text.encode())
        return connection


@contextmanager
def running_server(*options: str, program: str = GLYPHCAST) -> Iterator[Server]:
    with subprocess.Popen([program, "serve", "--port", "0", "--quiet", *options], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield Server(process.pid, int(re.findall(r":(\d+)/", process.stdout.readline())[0]))
        finally:
            process.kill()


def cpu_for_each(programs: Sequence[str], target: str, count: int) -> list[float]:
    """The median CPU time of each program's server for one request. Each request has another number after the target."""
    with ExitStack() as stack:
        servers = [stack.enter_context(running_server(program=program)) for program in programs]
        seconds: list[list[float]] = [[] for _ in servers]
        for first in range(0, 9 * count, count):
            for server, own in zip(servers, seconds, strict=True):
                connection = http.client.HTTPConnection("127.0.0.1", server.port)
                start = server.cpu_seconds()
                for number in range(first, first + count):
                    connection.request("GET", f"{target}{1000 + number}")
                    response = connection.getresponse()
                    if not response.read() or response.status != 200:
                        raise SystemExit(f"this failed: {target}")
                own.append((server.cpu_seconds() - start) / count)
                connection.close()
        return [statistics.median(own) for own in seconds]


def rate_of_command() -> float:
    commands = [[GLYPHCAST, "render", f"Hello, number {100_000 + index}", "-e", "wave"] for index in range(1000)]
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(wall_time, commands))
    return len(commands) / (time.perf_counter() - start)


def rates() -> Iterator[Row]:
    base = rate_of_command()
    yield "The command, on every core", f"{base:,.0f}", "1", ""
    seconds = 10
    loads = [("Distinct SVGs", SVG, True), ("Distinct typing URLs", TYPING, True), ("One SVG, repeated", SVG, False)]
    for name, target, is_distinct in loads:
        with running_server() as server:
            count = server.load(target, seconds, is_distinct)
            rate = count / seconds
            yield name, f"{rate:,.0f}", f"{rate / base:.1f}", f"{server.cpu_seconds() / count * 1000:.2f} ms"


def memory() -> Iterator[Row]:
    with running_server() as server:
        count = 0
        for goal in (25_000, 50_000, 100_000):
            while count < goal:
                count += server.load(SVG, 2, is_distinct=True)
            yield f"{count:,}", f"{server.megabytes():.0f} MB"


def flood_with_gifs(server: Server, is_over: threading.Event) -> None:
    """Sends 20 a second. Every other client vanishes at once, and the rest never read."""
    waiting: list[socket.socket] = []
    while not is_over.wait(0.1):
        request = f"GET {HEAVY_GIF}{len(waiting)} HTTP/1.1\r\nHost: localhost\r\n\r\n"
        server.send(request).close()
        waiting.append(server.send(request))
    for connection in waiting:
        connection.close()


def flood() -> Iterator[Row]:
    with running_server() as server:
        stalled = [server.send("GET /health HTTP/1.1\r\nHost: loc") for _ in range(500)]
        is_over = threading.Event()
        threading.Thread(target=flood_with_gifs, args=(server, is_over), daemon=True).start()
        time.sleep(1)
        times: dict[str, list[float]] = {"`/health`": [], "A distinct SVG": []}
        for number in range(300):
            times["`/health`"].append(server.milliseconds_to_answer("/health"))
            times["A distinct SVG"].append(server.milliseconds_to_answer(f"{SVG}{number}"))
            time.sleep(0.05)
        is_over.set()
        for name, each in times.items():
            yield name, f"{statistics.median(each):.1f} ms", f"{max(each):.0f} ms"
        yield "Peak memory", "", f"{server.megabytes('VmHWM'):.0f} MB"
        for connection in stalled:
            connection.close()
