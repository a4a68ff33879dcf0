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
    assert set(re.findall(r"learn\?lesson=([\w-]+)", GUIDE)) == lesson_files().keys()


def test_the_guide_names_every_chart_and_number():
    named = set(re.findall(r"`(\w+)`", GUIDE))
    assert CHARTS.keys() <= named
    assert QUANTITIES.keys() <= named | {start + end for start in named for end in named}


def test_the_guides_example_lesson_plays(tmp_path):
    path = tmp_path / "example.md"
    path.write_text(re.search("```markdown\n(.*?)```", GUIDE, re.DOTALL)[1], encoding="utf-8")
    (step,) = read_lesson(path, CHARTS).steps
    assert step.filled().explanation.startswith(f"It is {(1 / 0.49 + 8) ** -0.5:.3f},")
