"""The `bayesapp` command."""

import argparse
import ctypes
import io
import os
import platform
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from bayesapp.compute.errors import InputError
from bayesapp.delivery import Delivery
from bayesapp.network import EVERY_ADDRESS, room_addresses
from bayesapp.rooms import database
from bayesapp.rooms.sweeping import keep_sweeping
from bayesapp.teaching.lessons import folders

_M_ARENA_MAX = -8  # from malloc.h


def main() -> None:
    arguments = _parser().parse_args()
    try:
        if arguments.command:
            sys.exit(_check_lessons(arguments.folder))
        _name_files(arguments.lessons, arguments.rooms)
    except InputError as error:
        sys.exit(str(error))
    _serve(arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bayesapp", description="Serve the Normal-Normal applet.")
    parser.add_argument("--port", type=_port, help="default: 8501, or the next that is free")
    parser.add_argument("--host", default="localhost", help="default: localhost; 0.0.0.0 serves the room")
    parser.add_argument("--base-path", default="", help="serve under /BASE_PATH/, as behind a proxy")
    parser.add_argument(
        "--lessons", type=_path, metavar="FOLDER", help=f"add your own lessons; default: ${folders.VARIABLE}"
    )
    parser.add_argument(
        "--rooms", type=_path, metavar="FILE", help="where rooms are kept; default: in your state folder"
    )
    commands = parser.add_subparsers(dest="command", title="instead of serving", metavar="[COMMAND]")
    purpose = "play every step and choice of some lessons, and list their faults"
    check = commands.add_parser("check-lessons", help=purpose, description=f"{purpose.capitalize()}.")
    check.add_argument("folder", type=_path, metavar="FOLDER", help="a folder of lessons, or one lesson")
    return parser


def _check_lessons(place: Path) -> int:
    # Here, so that the server starts without waiting for the charts' libraries.
    from bayesapp.teaching.lessons.checking import check_lessons

    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows writes to a file in an encoding that lacks θ
        sys.stdout.reconfigure(errors="backslashreplace")
    return int(check_lessons(place, print) > 0)


def _name_files(lessons: Path | None, rooms: Path | None) -> None:
    """The pages learn of them from the environment, as they do in a hosted copy."""
    if rooms and rooms.is_dir():
        raise InputError(
            f"--rooms needs the name of a file, such as {rooms / 'rooms.sqlite'}, and not a folder."
        )
    if rooms:
        os.environ[database.VARIABLE] = str(rooms)
    if lessons:
        os.environ[folders.VARIABLE] = str(lessons)
    if (folder := folders.own_folder()) and not folders.lessons_in(folder):
        print(folders.no_lessons(folder), "It will appear once you add it.", file=sys.stderr)


def _serve(arguments: argparse.Namespace) -> None:
    base_path = arguments.base_path.strip("/")
    options = {
        "server.address": arguments.host,
        "server.baseUrlPath": base_path,
        # Streamlit's own greeting asks a host on the internet for this computer's public address.
        "logger.hideWelcomeMessage": True,
        **({"server.port": arguments.port} if arguments.port else {}),
    }
    _use_one_heap()
    keep_sweeping()
    script = _script()
    sys.argv = [str(script)]  # Streamlit reads the settings that lie beside it
    delivery = Middleware(Delivery, folder=Path(st.__file__).with_name("static"), base_path=base_path)
    try:
        st.App(script, lifespan=_greet, middleware=[delivery]).run(config=options)
    except OSError as error:
        sys.exit(f"bayesapp cannot serve at {arguments.host}: {error.strerror or error}.")
    except KeyboardInterrupt:
        pass


@asynccontextmanager
async def _greet(_: st.App) -> AsyncIterator[None]:
    """By now the port is ours."""
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    host, port, path = (st.get_option(f"server.{name}") for name in ("address", "port", "baseUrlPath"))
    print(*greeting(scheme, host, f":{port}/{path}"), sep="\n", flush=True)
    if not st.get_option("server.headless"):
        webbrowser.open(f"{scheme}://{_own_name(host)}:{port}/{path}")
    yield


def greeting(scheme: str, host: str, port_and_path: str) -> list[str]:
    lines = [f"Open {scheme}://{_own_name(host)}{port_and_path}"]
    if host not in EVERY_ADDRESS:
        return lines
    room = [
        f"{'Or, on another network' if place else 'For the room'}: {scheme}://{address}{port_and_path} ({adapter})"
        for place, (address, adapter) in enumerate(room_addresses().items())
    ]
    return lines + (room or ["This computer is not on a network, so nobody else can."])


def _use_one_heap() -> None:
    """Each run is a thread, and glibc would give threads heaps that cannot reuse what another has freed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _own_name(host: str) -> str:
    return "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 65535")
    return int(text)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("must not be empty")
    return Path(text).expanduser().resolve()


def _script() -> Path:
    """A wheel carries app.py and its settings inside the package; a checkout has them beside it."""
    package = Path(__file__).parent
    installed = package / "launch" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"
