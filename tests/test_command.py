"""The `bayesapp` command: what it prints, where it listens, and how it sends Streamlit's files."""

import asyncio
import gzip
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from bayesapp import cli
from bayesapp.network import room_addresses
from benchmarks import serving
from benchmarks.visitor import open_session


@contextmanager
def command(*arguments, **environment):
    with subprocess.Popen(
        [sys.executable, "-m", "bayesapp", *arguments],
        cwd=serving.ROOT,
        env=os.environ | serving.QUIETLY | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def greeted_url(process):
    return urlsplit(process.stdout.readline().removeprefix("Open ").strip())


def get(connection, path, **headers):
    connection.request("GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    response = connection.getresponse()
    return response, response.read()


def test_with_no_port_it_takes_a_free_one():
    with ExitStack() as stack:
        with suppress(OSError):  # it may be busy already
            stack.enter_context(socket.create_server(("127.0.0.1", 8501)))
        url = greeted_url(stack.enter_context(command()))
        assert (url.scheme, url.hostname) == ("http", "localhost")
        assert url.port > 8501
        assert get(HTTPConnection("127.0.0.1", url.port), "/_stcore/health")[1] == b"ok"


def test_on_a_busy_port_it_says_so_and_invites_nobody():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with command(f"--port={port}") as process:
            printed, complaint = process.communicate(timeout=60)
    assert process.returncode == 1
    assert not printed
    assert f"Port {port} is not available" in complaint


def test_with_a_certificate_it_greets_with_https(tmp_path, require):
    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    openssl = require(shutil.which("openssl"), "OpenSSL")
    subprocess.run([openssl, *request.split(), "-keyout", key, "-out", certificate], check=True)
    files = {"STREAMLIT_SERVER_SSL_CERT_FILE": certificate, "STREAMLIT_SERVER_SSL_KEY_FILE": key}
    with command(
        "--host=127.0.0.1", f"--port={serving.free_port()}", "--base-path=/a/b/", **files
    ) as process:
        url = greeted_url(process)
        assert (url.scheme, url.path) == ("https", "/a/b")
        connection = HTTPSConnection(url.netloc, context=ssl.create_default_context(cafile=certificate))
        assert "<title>Normal–Normal</title>" in get(connection, "/a/b/")[1].decode()


@pytest.mark.skipif(psutil.WINDOWS, reason="it sends a signal")
def test_an_interrupt_ends_it_quietly():
    with command(f"--port={serving.free_port()}") as process:
        get(HTTPConnection("127.0.0.1", greeted_url(process).port), "/")
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 0


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The command up to the point of serving, and the environment that the pages would find."""

    def environment(*arguments, **given):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(os, "environ", given)
        monkeypatch.setattr(sys, "argv", ["bayesapp", *arguments])
        monkeypatch.setattr(cli, "_serve", lambda _: None)
        cli.main()
        return given

    return environment


def test_the_pages_are_given_whole_paths(run, tmp_path, capsys):
    (tmp_path / "mine").mkdir()
    assert run("--port=9") == {}
    assert run("--lessons=mine", "--rooms=rooms.db", BAYESAPP_LESSONS="other") == {
        "BAYESAPP_LESSONS": str(tmp_path / "mine"),
        "BAYESAPP_ROOMS": str(tmp_path / "rooms.db"),
    }
    assert "There are no lessons in" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["--lessons=gone"], {}, "gone” cannot be read"),
        ([], {"BAYESAPP_LESSONS": "gone"}, "gone” cannot be read"),
        (["check-lessons", "gone"], {}, "gone” cannot be read"),
        (["--rooms=."], {}, "not a folder"),
        (["check-lessons", "."], {}, "There are no lessons in"),
    ],
)
def test_a_folder_that_is_no_use_ends_it(run, arguments, environment, cause):
    with pytest.raises(SystemExit, match=cause):
        run(*arguments, **environment)


@pytest.mark.parametrize(("typed", "status", "verdict"), [("{mu0}", 0, "0 faults"), ("{mu}", 1, "1 fault")])
def test_the_check_ends_with_its_verdict(tmp_path, typed, status, verdict):
    text = (serving.ROOT / "bayesapp/teaching/lessons/2-compromise.md").read_text("utf-8")
    (tmp_path / "θ.md").write_text(text.replace("{mu0}", typed, 1), "utf-8")
    # As when Windows sends the report to a file.
    with command("check-lessons", str(tmp_path), PYTHONIOENCODING="ascii") as process:
        printed, complaint = process.communicate(timeout=60)
    assert (process.returncode, complaint) == (status, "")
    assert printed.endswith(f"1 lesson, {verdict}.\n")


@pytest.fixture(scope="module")
def server():
    with serving.applet() as running:
        yield running


def test_scripts_are_compressed_for_those_who_accept_it(server):
    connection = HTTPConnection("127.0.0.1", server.port)
    for path in set(re.findall(r'"\.(/static/\w+/[\w.-]+\.(?:js|css))"', get(connection, "/")[1].decode())):
        plain, original = get(connection, path)
        packed, content = get(connection, path, Accept_Encoding="gzip, deflate")
        assert (plain.status, plain.getheader("Content-Encoding")) == (200, None)
        assert gzip.decompress(content) == original
        for header in ("Content-Type", "Cache-Control"):
            assert packed.getheader(header) == plain.getheader(header)


def test_only_explore_asks_early_for_plotly(server):
    connection = HTTPConnection("127.0.0.1", server.port)
    asks = {path: b"PlotlyChart" in get(connection, path)[1] for path in ("/?n=3", "/explore", "/learn")}
    assert asks == {"/?n=3": True, "/explore": True, "/learn": False}


def test_the_websocket_is_compressed(server):
    async def extensions():
        async with open_session(server.url) as session:
            return session.response.headers["Sec-WebSocket-Extensions"]

    assert "permessage-deflate" in asyncio.run(extensions())


def with_adapters(monkeypatch, adapters):
    """Each has an IPv4 address, and perhaps a hardware address after it."""
    entries = {
        name: [
            SimpleNamespace(family=family, address=address)
            for family, address in zip((socket.AF_INET, psutil.AF_LINK), addresses.split(), strict=False)
        ]
        for name, addresses in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    "virtual",
    [
        {"bridge100": "192.0.2.9"},
        {"VirtualBox Host-Only Network": "192.0.2.9"},
        {"vEthernet (WSL)": "192.0.2.9"},
        {"Ethernet 2": "192.0.2.9 0A-00-27-00-00-0C"},
        {"unheard of": "192.0.2.1"},
    ],
    ids=lambda adapter: next(iter(adapter)),
)
def test_a_real_adapter_comes_first(monkeypatch, virtual):
    useless = {"lo": "127.0.0.1", "unplugged": "192.0.2.3", "no lease": "169.254.3.4"}
    with_adapters(monkeypatch, virtual | useless | {"Wi-Fi": "198.51.100.7 3C-22-FB-00-00-01"})
    assert list(room_addresses().values()) == ["Wi-Fi", *virtual]


def test_the_room_is_told_its_address(monkeypatch):
    with_adapters(monkeypatch, {"bridge100": "192.0.2.1", "en0": "198.51.100.7"})
    assert cli.greeting("https", "0.0.0.0", ":8501/") == [
        "Open https://localhost:8501/",
        "For the room: https://198.51.100.7:8501/ (en0)",
        "Or, on another network: https://192.0.2.1:8501/ (bridge100)",
    ]
    assert cli.greeting("http", "::1", ":9/") == ["Open http://[::1]:9/"]
    with_adapters(monkeypatch, {})
    assert "not on a network" in cli.greeting("http", "0.0.0.0", ":9/")[-1]
