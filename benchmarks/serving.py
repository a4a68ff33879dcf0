"""A server and a browser on this machine, for benchmarks, browser tests and the screenshot."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parent.parent
APP = ROOT / "app.py"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIETLY = {"STREAMLIT_SERVER_HEADLESS": "true", "STREAMLIT_LOGGER_LEVEL": "warning"}
# True in a page of the applet once its run has ended and its charts are drawn.
SETTLED = """() => document.querySelector("body[data-listening]:not([data-waiting]) nav a")
    && document.querySelector("[data-test-script-state=notRunning]")
    && !document.querySelector("[data-stale=true], [data-testid=stSkeleton]")
    && [...document.querySelectorAll(".stBidiComponent:not(.st-key-wiring *, .st-key-journal *)")]
      .every((chart) => chart.querySelector(".main-svg"))"""


@dataclass(frozen=True)
class Server:
    port: int
    process: subprocess.Popen[bytes]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def cpu_seconds(self) -> float:
        """On Linux, which names each process's CPU clock so. The times in /proc are only to 10 ms."""
        return time.clock_gettime(~self.process.pid << 3 | 2)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str], port: int, folder: Path = ROOT, environment: Mapping[str, str] = {}
) -> Iterator[Server]:
    """Start a command, wait until it listens on the port, and stop it afterwards."""
    with subprocess.Popen(
        command, cwd=folder, env={**os.environ, **environment}, stdout=subprocess.DEVNULL
    ) as process:
        try:
            deadline = time.monotonic() + 60
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command} did not start")
                time.sleep(0.02)
            yield Server(port, process)
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def streamlit(script: Path = APP, *options: str, port: int | None = None) -> Iterator[Server]:
    """`streamlit run`, from the script's own folder so that no other settings apply."""
    port = port or free_port()
    fixed = [
        f"--server.port={port}",
        "--server.address=127.0.0.1",
        "--server.headless=true",
        "--logger.level=warning",
    ]
    with running(
        [sys.executable, "-m", "streamlit", "run", str(script), *fixed, *options], port, script.parent
    ) as server:
        yield server


@contextmanager
def applet(*arguments: str) -> Iterator[Server]:
    """The `bayesapp` command, which is also what `make run` starts."""
    port = free_port()
    command = [sys.executable, "-m", "bayesapp", "--host=127.0.0.1", f"--port={port}", *arguments]
    with running(command, port, environment=QUIETLY) as server:
        yield server


@contextmanager
def own_rooms() -> Iterator[None]:
    """The servers that start inside share a new file of rooms, and leave the user's own alone."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, BAYESAPP_ROOMS=f"{folder}/rooms.sqlite"):
        yield


@contextmanager
def behind_nginx(locations: str = "") -> Iterator[tuple[Server, list[Server]]]:
    """deploy/nginx.conf as it stands, but for its ports and folders, in front of two replicas.

    `locations` are further parts of the same site.
    """
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        folder.chmod(0o755)  # nginx's workers are another user when it is started by root
        replicas = [stack.enter_context(applet("--base-path=bayes")) for _ in range(2)]
        front = free_port()
        changes = {
            "listen 8080;": f"listen 127.0.0.1:{front}; {locations}",
            ":8501": f":{replicas[0].port}",
            ":8502": f":{replicas[1].port}",
            "/var/cache": name,
        }
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for old, new in changes.items():
            site = site.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {name}/{kind};" for kind in kinds)
        settings = f"daemon off; pid {name}/pid; events {{}} http {{ access_log off; {paths}\n{site} }}"
        (folder / "nginx.conf").write_text(settings)
        yield (
            stack.enter_context(running([str(NGINX), "-e", "stderr", "-c", f"{name}/nginx.conf"], front)),
            replicas,
        )


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        # Under such a name this machine is no secure context, like a room's server, and each is another site.
        names = "--host-resolver-rules=MAP *.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*quiet, names])
