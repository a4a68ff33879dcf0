"""The `bayesapp` command."""

import argparse
import runpy
import sys
from pathlib import Path

from bayesapp.network import EVERY_ADDRESS, room_addresses


def main() -> None:
    parser = argparse.ArgumentParser(prog="bayesapp", description="Serve the Normal-Normal applet.")
    parser.add_argument("--port", type=_port, default=8501, help="default: 8501")
    parser.add_argument("--host", default="localhost", help="default: localhost; 0.0.0.0 serves the room")
    parser.add_argument("--base-path", default="", help="serve under /BASE_PATH/, as behind a proxy")
    arguments = parser.parse_args()
    base_path = arguments.base_path.strip("/")
    print(*greeting(arguments.host, f":{arguments.port}/{base_path}"), sep="\n", flush=True)
    options = {
        "server.port": arguments.port,
        "server.address": arguments.host,
        "server.baseUrlPath": base_path,
        # Streamlit's own greeting asks a host on the internet for this computer's public address.
        "logger.hideWelcomeMessage": "true",
    }
    sys.argv = ["streamlit", "run", str(_script()), *(f"--{name}={value}" for name, value in options.items())]
    runpy.run_module("streamlit", run_name="__main__")


def greeting(host: str, port_and_path: str) -> list[str]:
    if host not in EVERY_ADDRESS:
        return [f"Open http://{f'[{host}]' if ':' in host else host}{port_and_path}"]
    room = [f"For the room: http://{address}{port_and_path}" for address in room_addresses()]
    return [
        f"Open http://localhost{port_and_path}",
        *(room or ["This computer is not on a network, so nobody else can."]),
    ]


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 65535")
    return int(text)


def _script() -> Path:
    """A wheel carries app.py and its settings inside the package; a checkout has them beside it."""
    package = Path(__file__).parent
    installed = package / "launch" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"
