"""The layout of the code, the pinned requirements, and the command that a wheel installs."""

import ast
import asyncio
import importlib.metadata
import re
import shutil
import subprocess
import sys
import tomllib

import psutil
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks import serving
from benchmarks.visitor import open_session, visiting

ROOT = serving.ROOT
# Each may import itself and those before it.
LAYERS = ("compute", "reading", "scenario", "report", "figures", "teaching", "rooms")


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    for path in (ROOT / "bayesapp" / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
                package, *inner = name.split(".")
                assert package != "streamlit", path
                assert package != "bayesapp" or inner[0] in LAYERS[: LAYERS.index(layer) + 1], path


def test_importing_the_package_loads_nothing_heavy():
    loaded = python("import sys, bayesapp; print(*sys.modules)").split()
    assert not {"streamlit", "plotly", "pandas", "scipy.stats", "arviz_stats"} & set(loaded)


def test_the_pins_satisfy_the_declared_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for file, declared in (
        ("requirements.txt", project["dependencies"]),
        ("requirements-dev.txt", project["dependencies"] + project["optional-dependencies"]["dev"]),
    ):
        pins = [
            Requirement(line) for line in (ROOT / file).read_text().splitlines() if not line.startswith("#")
        ]
        for wanted in map(Requirement, declared):
            versions = [next(iter(pin.specifier)).version for pin in pins if pin.name == wanted.name]
            assert versions, f"{wanted.name} is not in {file}: run `make requirements`"
            assert all(version in wanted.specifier for version in versions)


def test_the_wheels_command_serves_the_same_applet_from_any_folder(tmp_path, monkeypatch):
    run = {"check": True, "capture_output": True}
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT], **run)
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-deps",
            "--no-index",
            "-t",
            site,
            *tmp_path.glob("*.whl"),
        ],
        **run,
    )
    launch = site / "bayesapp" / "launch"
    assert (launch / ".streamlit" / "config.toml").read_bytes() == (
        ROOT / ".streamlit" / "config.toml"
    ).read_bytes()
    shipped = {path.relative_to(site) for path in site.glob("bayesapp/**/*")}
    assert {
        path.relative_to(ROOT)
        for kind in ("md", "csv", "js", "css", "html")
        for path in ROOT.glob(f"bayesapp/**/*.{kind}")
    } <= shipped

    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("STREAMLIT_SERVER_HEADLESS", "true")
    port, command = serving.free_port(), next(site.glob("*/bayesapp*.exe"), site / "bin" / "bayesapp")
    (elsewhere / "mine").mkdir()
    shutil.copy(site / "bayesapp/teaching/lessons/8-choosing-a-prior.md", elsewhere / "mine" / "1-hers.md")
    assert b"lesson=hers" in subprocess.run([command, "check-lessons", "mine"], cwd=elsewhere, **run).stdout
    with serving.running([str(command), "--port", str(port), "--lessons", "mine"], port, elsewhere) as server:
        listening = [
            each.laddr.ip
            for each in psutil.Process(server.process.pid).net_connections()
            if each.status == "LISTEN"
        ]
        assert set(listening) <= {"127.0.0.1", "::1"}
        assert asyncio.run(typed_back(server, "mu0", "97")) == "97"
        assert asyncio.run(sliders_of(server, "learn?lesson=hers&choice=a")) == ["Prior SD τ₀"]
        assert asyncio.run(first_message(server)).new_session.custom_theme.base_font_size == 17


async def typed_back(server, key, text):
    async with visiting(server.url) as visitor:
        await visitor.enter(key, text)
        return visitor.reply["values"][key]


async def sliders_of(server, address):
    async with visiting(server.url, address) as visitor:
        return [slider.label for slider in visitor.sliders.values()]


async def first_message(server):
    request = BackMsg()
    request.rerun_script.SetInParent()
    async with open_session(server.url) as session:
        await session.send(request.SerializeToString())
        return ForwardMsg.FromString(await session.recv(decode=False))


def test_what_is_imported_is_declared_and_what_is_declared_is_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else node.names[0].name).split(".")[0]
        for path in (ROOT / "bayesapp").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
    } - {"bayesapp", *sys.stdlib_module_names}
    providers = importlib.metadata.packages_distributions()
    assert {canonicalize_name(providers[name][0]) for name in imported} == {
        Requirement(each).name for each in project["dependencies"]
    }


def test_a_prior_or_a_model_is_named_only_where_it_is_made_and_registered():
    def naming(pattern):
        return {
            path.name
            for path in (ROOT / "bayesapp").rglob("*.py")
            if re.search(pattern, path.read_text("utf-8"))
        }

    assert naming(r"\bMixture\b|\bmu1\b") == {"mixture.py", "scenario.py", "__init__.py"}
    assert naming(r"\bHeavyTails\b") == {"heavy_tails.py", "scenario.py", "api.py"}
    assert naming(r"\bdf is (not )?None") == {"api.py"}
