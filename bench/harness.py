"""Starting servers and load clients on their own cores, and reading what they cost."""

import contextlib
import os
import re
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CORES = sorted(os.sched_getaffinity(0))
LOAD = "target/release/examples/load"
Process = subprocess.Popen[str]


def serve_command(data_dir: str, store: bool) -> list[str]:
    command = ["target/release/hangmind", "serve", "--bind", "127.0.0.1:0", "--data-dir", data_dir]
    command += ["--no-discovery", "--max-rate", "100000", "--max-per-address", "20000"]
    return command if store else [*command, "--no-store"]


def bound_run() -> None:
    """Allow every file descriptor, and make an alarm or SIGTERM end the run and its children."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for stop in (signal.SIGALRM, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit("timed out or stopped"))


@contextlib.contextmanager
def spawn(core: int, command: list[str]) -> Iterator[Process]:
    process = subprocess.Popen(
        ["taskset", "--cpu-list", str(core), *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={"PATH": os.environ["PATH"], "NODE_ENV": "production", "HANGMIND_LOG": "warn"},
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def read(process: Process) -> str:
    assert process.stdout
    return process.stdout.readline().strip()


def expect(process: Process, word: str) -> None:
    if (line := read(process)) != word:
        sys.exit(f"wanted {word!r} from {process.args!r}, got {line!r}")


def port_of(server: Process) -> str:
    return re.split(r"\D", read(server))[-1]


def release(client: Process) -> None:
    """Tell a load client that has seated its rooms to play."""
    assert client.stdin
    client.stdin.close()


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def rss_kib(process: Process) -> int:
    return int(Path(f"/proc/{process.pid}/smaps_rollup").read_text().split("Rss:")[1].split()[0])
