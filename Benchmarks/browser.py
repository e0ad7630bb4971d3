"""Measures what a page costs Chromium while it is left alone."""

import json
import os
import signal
import socket
import subprocess
import time
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Any

SECONDS = 4


def cpu_seconds(session: int) -> float:
    """The CPU time of every process in a session."""
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = stat.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[3]) == session:
            ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def core_shares(images: Sequence[Path], reduced_motion: bool) -> list[float]:
    """For each image, the part of one core that a page showing it keeps busy."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = subprocess.Popen(["chromedriver", f"--port={port}", "--silent"], start_new_session=True)

    def post(path: str, body: dict[str, Any]) -> Any:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode()) as reply:
            return json.load(reply)["value"]

    try:
        time.sleep(1)
        flags = ["--headless=new", "--no-sandbox"] + ["--force-prefers-reduced-motion"] * reduced_motion
        session = post("session", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}})["sessionId"]
        time.sleep(2)
        shares = []
        for image in images:
            page = image.with_suffix(".html")
            page.write_text(f'<img src="{image.name}" alt="">')
            post(f"session/{session}/url", {"url": page.resolve().as_uri()})
            time.sleep(1.5)
            before = cpu_seconds(driver.pid)
            time.sleep(SECONDS)
            shares.append((cpu_seconds(driver.pid) - before) / SECONDS)
        return shares
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
