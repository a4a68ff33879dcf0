import re
from xml.etree import ElementTree

import numpy as np
import pytest

from bayesapp.compute.errors import InputError
from bayesapp.teaching.lessons.charts import CHARTS, small_picture
from bayesapp.teaching.lessons.files import lesson_files, read_lesson

LESSON = """+++
title = "Mine"
summary = "My own."
{header}
+++

## A step

+++
scenario = "{scenario}"
preview = "{preview}"
chart = "{chart}"
+++

Which?

- [x] This
- [ ] That
  No.

So it is.
"""


@pytest.fixture
def own(tmp_path):
    def read(scenario="example=iq", chart="curves", preview="none", header=""):
        path = tmp_path / "mine.md"
        path.write_text(
            LESSON.format(header=header, scenario=scenario, preview=preview, chart=chart), "utf-8"
        )
        return read_lesson(path, CHARTS)

    return read


def test_each_lesson_has_a_small_picture_of_its_own():
    pictures = [small_picture(read_lesson(path, CHARTS)) for path in lesson_files().values()]
    assert len(set(pictures)) == len(pictures)
    assert all(len(ElementTree.fromstring(each)) for each in pictures)
    assert sum(map(len, pictures)) < 60_000


def test_an_instructors_picture_is_drawn_from_its_own_scenario(own):
    peaks = {}
    for path in ElementTree.fromstring(small_picture(own("mu0=0&tau0=1&sigma=1&n=3&ybar=4"))):
        points = np.array(re.findall(r"-?\d+", path.get("d")), float).reshape(-1, 2)
        peaks[path.get("stroke")] = points[points[:, 1] == points[:, 1].min(), 0].mean()
    prior, data, posterior = (peaks[colour] for colour in ("#d9730d", "#2f86de", "#0b9466"))
    assert (posterior - prior) / (data - prior) == pytest.approx(3 / 4, abs=0.02)


@pytest.mark.parametrize("chart", sorted(CHARTS.keys() - {"none"}))
def test_every_chart_can_be_the_picture(own, chart):
    picture = small_picture(
        own("example=midges" if chart in ("sigma", "joint") else "example=newcomb", chart)
    )
    assert len(ElementTree.fromstring(picture))
    assert not re.search("nan|inf", picture)


def test_a_chart_that_cannot_be_drawn_gives_way_to_the_next(own):
    assert small_picture(own(chart="values", preview="prior")) == small_picture(own(chart="prior"))
    assert small_picture(own(chart="values")) == ""


def test_the_picture_must_be_one_of_the_lessons_charts(own):
    with pytest.raises(InputError, match="one of its own charts: curves, none"):
        own(header='picture = "grid"')
