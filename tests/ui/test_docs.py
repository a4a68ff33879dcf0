"""The manual's examples run, and its links open."""

import doctest
import re
from pathlib import Path

import pytest

import bayesapp as ba
from bayesapp.scenario import link
from bayesapp.scenario.scenario import PRIORS
from bayesapp.ui.pages import PAGES, load_page

ROOT = Path(__file__).parents[2]
MANUAL = {path.name: path for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def text_of(name):
    return MANUAL[name].read_text("utf-8")


def python_block(name):
    return re.search(r"```python\n(.*?)```", text_of(name), re.DOTALL)[1]


@pytest.mark.parametrize("name", ["README.md", "python-api.md"])
def test_sessions_print_what_they_show(name):
    result = doctest.testfile(str(MANUAL[name]), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", MANUAL)
def test_links_between_pages_lead_somewhere(name):
    for target in re.findall(r"\]\((?!http)([^)#]+)", text_of(name)):
        assert (MANUAL[name].parent / target).exists()


def test_the_reference_names_everything(screen):
    reference = text_of("python-api.md")
    settings = [each for page in PAGES for each in load_page(page).SETTINGS]
    keys = {*link.SCENARIO_SETTINGS, *(each.key for each in settings if not each.key.startswith("try_"))}
    for name in (*ba.__all__, *keys):
        assert re.search(rf"`(ba\.)?{name}\b", "".join(map(text_of, MANUAL))), name
    assert not screen("explore", re.search(r"8501/\?(.*)>", reference)[1]).alerts


def test_reading_a_file(tmp_path, monkeypatch):
    (tmp_path / "births.csv").write_text("id,weight\n1,3100\n2,NA\n3,3500\n")
    monkeypatch.chdir(tmp_path)
    exec(python_block("data-files.md"), names := {"ba": ba})
    assert names["data"].mean == 3300


def test_a_new_prior_is_one_class_and_a_menu_entry(screen, monkeypatch):
    exec(python_block("architecture.md"), names := {})
    monkeypatch.setitem(PRIORS, "logistic", names["Logistic"])
    for key, setting in link.declared_settings().items():
        monkeypatch.setitem(link.SCENARIO_SETTINGS, key, setting)
    for page in ("explore", "data", "check", "compute", "compare"):
        shown = screen(page, "example=newcomb&prior=logistic")
        assert isinstance(shown.scenario.fit.prior, names["Logistic"])
        assert shown.charts
        assert not shown.alerts
