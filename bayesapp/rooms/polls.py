"""A lesson's step as a question for the room."""

from contextlib import suppress

from bayesapp.compute.errors import InputError
from bayesapp.rooms.stage import Poll
from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.files import lesson_files, read_lesson
from bayesapp.teaching.lessons.lesson import Lesson, LessonStep


def lesson_steps() -> dict[str, tuple[Lesson, LessonStep]]:
    """By the lesson's name and the step's number, with a space between."""
    steps: dict[str, tuple[Lesson, LessonStep]] = {}
    for name, path in lesson_files().items():
        with suppress(InputError):  # Learn says what is wrong with it
            lesson = read_lesson(path, CHARTS)
            steps |= {f"{name} {number}": (lesson, step) for number, step in enumerate(lesson.steps, 1)}
    return steps


def poll_of(key: str) -> Poll:
    """With no key, the first."""
    steps = lesson_steps()
    if (key := key or next(iter(steps))) not in steps:
        raise InputError("That lesson has been changed or removed. Choose another question.")
    step, (lesson, _, number) = steps[key][1].filled(), key.rpartition(" ")
    choices, replies, marked = zip(
        *((each.text, each.reply, each.is_marked) for each in step.options), strict=True
    )
    return Poll(lesson, int(number), step.title, step.question, choices, replies, marked.index(True))
