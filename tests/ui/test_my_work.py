"""What Learn has the browser remember, and what it makes of it on a later visit."""

import html
import json
import re

import pytest

from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.files import lesson_files, read_lesson

LESSON = read_lesson(lesson_files()["compromise"], CHARTS)
RECORD = {
    "format": 1,
    "heading": "H",
    "question": "Q",
    "first": "a",
    "final": "b",
    "tries": 2,
    "is_right": True,
    "saw_solution": False,
}


def stored(page):
    return {name: text for name, text in page.app.session_state["visit"].address.stored.texts.items() if text}


def returning(screen, texts, query=""):
    page = screen("learn", query)
    page.app.session_state["visit"].address.stored.recall(texts)
    return page.enter("recall", "")


def place(**link):
    return {"learn place": json.dumps({"format": 1, **link})}


def choices(number, is_right):
    options = LESSON.steps[number - 1].filled().options
    return [each.text.replace("*", "") for each in options if each.is_marked == is_right]


def handed_in(page, name="Ann"):
    (download,) = page.click("My work").submit(name).reply["downloads"]
    return download["text"]


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def test_a_lesson_resumes_at_its_next_step_and_is_ticked_when_finished(screen):
    page = screen("learn", "lesson=compromise").click(choices(1, False)[0])
    assert page.reply["store"].keys() == {"learn step compromise 1", "learn place"}
    page = returning(screen, stored(page))
    assert (page.query["lesson"], page.query["step"]) == ("compromise", "2")
    assert "This is where you stopped." in page.text
    assert f"1 of {len(LESSON.steps)} steps done" in page.go("").text
    assert "where you stopped" not in page.text
    for number in range(2, len(LESSON.steps) + 1):
        page.go(f"lesson=compromise&step={number}").click(choices(number, True)[0])
    assert returning(screen, stored(page)).text.count("✓ Finished") == 1


def test_practice_resumes_at_the_first_problem_left_unsolved(screen):
    page = screen("learn", "view=practice&problem=5").submit("60")
    assert returning(screen, stored(page)).query["problem"] == "5"
    later = returning(screen, stored(page.submit("69")))
    assert (later.query["view"], later.query["problem"]) == ("practice", "6")
    assert "✓ Solved" not in later.text
    assert "✓ Solved" in later.go("view=practice&kind=size&problem=5").text


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("view=lessons", "Lessons"),
        ("view=practice", "Problem 1"),
        ("view=practice&problem=2", "Problem 2"),
        ("lesson=compromise", LESSON.steps[0].title),
        ("lesson=gone", "Lessons"),
        ("example=iq", "Problem 9"),
    ],
)
def test_a_link_that_names_a_place_wins(screen, query, heading):
    page = returning(screen, place(view="practice", problem="9"), query)
    assert f">{heading}</h1>" in page.html
    assert bool(page.alerts) == (query == "lesson=gone")


def test_a_link_that_names_a_choice_is_no_answer(screen):
    assert not stored(screen("learn", "lesson=compromise&choice=a"))


@pytest.mark.parametrize(
    "texts",
    [
        place(lesson="gone", step="2"),
        place(lesson="compromise", step="99"),
        place(view="worksheet"),
        place(view=["practice"], problem="x", kind="y"),
        {"learn place": "[1"},
        *(
            {"learn step compromise 1": text}
            for text in ("{", "null", "[" * 10**5, '{"format": 1}', json.dumps(RECORD | {"format": 2}))
        ),
        {"learn step compromise 1": json.dumps(RECORD | {"tries": "2"})},
        {"learn step compromise 1": json.dumps(RECORD | {"first": "\ud800"})},
        {"learn step compromise x": json.dumps(RECORD), "learn": "1"},
    ],
    ids=lambda texts: str(texts)[:60],
)
def test_what_is_damaged_or_gone_is_passed_over(screen, texts):
    page = returning(screen, texts)
    assert "<h1>Lessons</h1>" in page.html
    assert not re.search("steps done|where you stopped", page.text)
    assert not page.alerts
    assert "holds no answers" in page.click("My work").text


def test_the_download_has_first_and_final_answers(screen):
    (wrong, *_), (right,) = choices(1, False), choices(1, True)
    page = screen("learn")
    for choice in (wrong, right, wrong):
        page.go("lesson=compromise").click(choice)
    page.go("view=practice&problem=5").submit("x").submit("60").submit("60").click(
        "Show the solution"
    ).submit("69")
    page.click("Next problem").click("Show the solution")
    work = words(handed_in(returning(screen, stored(page))))
    assert f"First answer {wrong} Final answer {right} Result Right at try 2." in work
    assert (
        "First answer Sample size n: 60 Final answer Sample size n: 69 "
        "Result Right at try 2. The solution was shown first."
    ) in work
    assert "Result Not answered. The solution was shown." in work
    assert "Problems solved: 1 of 2 tried (0 right first time)" in work


def test_whatever_was_typed_or_stored_stays_text(screen):
    markup = "<img src=x>"
    record = RECORD | dict.fromkeys(("heading", "question", "first", "final"), markup)
    page = returning(screen, {"learn step a lesson that is gone 1": json.dumps(record)})
    work = handed_in(page, markup)
    assert work.count("&lt;img src=x&gt;") == 5
    assert markup not in work + page.html


def test_clearing_removes_all_of_learns_texts_and_no_others(screen):
    page = returning(screen, {"key": "1-2", "learn step x 1": "damaged"}, "view=practice&problem=5").submit(
        "69"
    )
    page.click("My work").click("Clear it all")
    assert page.reply["store"] == dict.fromkeys(("learn step x 1", "learn problem size 5", "learn place"), "")
    assert stored(page) == {"key": "1-2"}
    assert "Right." not in page.go("view=practice&problem=5").text
