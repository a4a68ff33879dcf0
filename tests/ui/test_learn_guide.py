"""The instructor's pages of the manual stay true."""

import re
from pathlib import Path

import pytest

from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.files import lesson_files, read_lesson
from bayesapp.teaching.lessons.quantities import QUANTITIES

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("teaching", "practice", "lessons"))
LINKS = sorted(set(re.findall(r'http://localhost:8501/(\w*)\??([^)"\s]*)', GUIDE)))


@pytest.mark.parametrize(("page", "query"), LINKS)
def test_a_link_opens_with_no_alert(screen, page, query):
    opened = screen(page or "explore", query)
    assert not opened.alerts
    assert opened.charts or "<code" in opened.html or page == "learn"


def test_the_guide_links_every_lesson():
    assert set(re.findall(r"8501/learn\?lesson=([\w-]+)", GUIDE)) == lesson_files().keys()


def test_the_guide_names_every_chart_and_number():
    named = set(re.findall(r"`(\w+)`", GUIDE))
    assert CHARTS.keys() <= named
    assert QUANTITIES.keys() <= named | {start + end for start in named for end in named}


def test_the_guides_example_lesson_plays(tmp_path):
    path = tmp_path / "example.md"
    path.write_text(re.search("```markdown\n(.*?)```", GUIDE, re.DOTALL)[1], encoding="utf-8")
    (step,) = read_lesson(path, CHARTS).steps
    assert step.filled().explanation.startswith(f"It is {(1 / 0.49 + 8) ** -0.5:.3f},")


def test_a_lesson_put_where_the_guide_says_appears(screen, tmp_path, monkeypatch):
    example = re.search("```markdown\n(.*?)```", GUIDE, re.DOTALL)[1]
    monkeypatch.setenv("BAYESAPP_LESSONS", str(tmp_path))
    assert "More data" not in screen("learn").text
    (tmp_path / "3-my-topic.md").write_text(example, encoding="utf-8")
    assert "11. More data" in screen("learn").text
    assert "Right." in screen("learn", "lesson=my-topic&choice=b").text


def test_a_missing_folder_is_named_beside_the_bundled_lessons(screen, tmp_path, monkeypatch):
    monkeypatch.setenv("BAYESAPP_LESSONS", str(tmp_path / "gone"))
    page = screen("learn")
    assert "“gone”, which BAYESAPP_LESSONS names, cannot be read" in page.alerts
    assert "Who wins, prior or data?" in page.text
