"""Measuring orders, and saying what they were measured on."""

import asyncio
import os
import platform
import subprocess
import time
from collections.abc import Awaitable, Callable

Job = Callable[[], Awaitable[object]]

AT_ONCE = 32


async def latency(job: Job) -> float:
    start = time.perf_counter()
    await job()
    return time.perf_counter() - start


async def throughput(job: Job, count: int) -> float:
    """Jobs a second, with several always under way."""
    turns = iter(range(count))

    async def work() -> None:
        for _ in turns:
            await job()

    return count / await latency(lambda: asyncio.gather(*(work() for _ in range(AT_ONCE))))


def megabytes(pid: int) -> float:
    """A process's resident memory."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 1e6


def machine() -> str:
    return (
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}, load average {os.getloadavg()[0]:.1f}"
    )
