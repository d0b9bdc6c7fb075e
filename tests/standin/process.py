"""A bot in a process of its own: start it, signal it, and read what it costs."""

import asyncio
import contextlib
import os
import signal
import sys
import tempfile
from pathlib import Path

from tests.standin.waiting import until

ROOT = Path(__file__).resolve().parents[2]


class BotProcess:
    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="standin-")
        self._output = Path(self._scratch.name, "output")
        self._ready = Path(self._scratch.name, "ready")
        self.directory = Path(self._scratch.name, "home")  # Its working directory and home.
        self.directory.mkdir()
        self._process = None

    async def start(self, url, target, args, env, *, quick):
        environment = {
            "PATH": os.defpath,
            "HOME": self.directory,
            "PYTHONPATH": ROOT,
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
            "STANDIN_URL": url,
            "STANDIN_READY_FILE": self._ready,
            "STANDIN_QUICK": "1" if quick else None,
        } | env
        # A file, unlike a pipe, never fills up and stalls the bot.
        with self._output.open("wb") as output:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.standin.launch", target, *map(str, args)),
                cwd=self.directory,
                env={key: str(value) for key, value in environment.items() if value is not None},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    @property
    def pid(self):
        return self._process.pid

    @property
    def returncode(self):
        return self._process.returncode

    @property
    def output(self):
        """Standard output and standard error so far."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    @property
    def cpu_seconds(self):
        """User and system time of all its threads, in steps of 10 ms. Workers are not counted."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def rss_mb(self):
        return self._megabytes("VmRSS")

    @property
    def peak_rss_mb(self):
        return self._megabytes("VmHWM")

    async def ready(self, within=30.0):
        """Wait until discord.py dispatches `on_ready`. Its handlers may still be running."""
        with contextlib.suppress(TimeoutError):
            await until(lambda: self._ready.exists() or self.returncode is not None, within)
        if not self._ready.exists():
            raise AssertionError(f"never ready (exit code {self.returncode}):\n{self.output}")

    def send_signal(self, number):
        if self.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def wait(self, within=15.0):
        """Return the exit code, which is negative after death by a signal."""
        try:
            return await asyncio.wait_for(self._process.wait(), within)
        except TimeoutError:
            raise TimeoutError(f"still running after {within} s:\n{self.output}") from None

    async def stop(self, number=signal.SIGTERM):
        self.send_signal(number)
        return await self.wait()

    async def kill(self):
        """kill -9 the bot alone, leaving any workers to fend for themselves."""
        return await self.stop(signal.SIGKILL)

    async def close(self):
        """End the bot and its workers, and remove the scratch directory."""
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await self.wait()
        self._scratch.cleanup()

    def _megabytes(self, name):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{name}:")[2].split()[0]) / 1024
