"""The list of lessons, and the player: predict first, then see."""

import re
from collections.abc import Collection
from functools import lru_cache, partial
from html import escape, unescape
from string import ascii_lowercase
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.report.markdown import choice_reply, markdown
from bayesapp.scenario.examples import EXAMPLES
from bayesapp.scenario.link import write_link
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number, Setting
from bayesapp.teaching.lessons.charts import CHARTS, small_picture
from bayesapp.teaching.lessons.files import MOST_OPTIONS, blaming, lesson_files, read_lesson
from bayesapp.teaching.lessons.lesson import Lesson, LessonStep, Option
from bayesapp.teaching.lessons.quantities import Case
from bayesapp.teaching.practice.progress import Record, Task
from bayesapp.ui import heavy, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn.images import image_html
from bayesapp.ui.pages.learn.remembering import BOOKMARK, keep_place, my_work, note
from bayesapp.ui.pages.learn.step_picture import (
    TRIED,
    filled,
    show_explanation,
    show_outcome,
    show_preview,
    tried,
)
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options


class LessonName(Setting[str]):
    """The folder is read each time, so a new file needs no restart."""

    def read(self, text: str) -> str:
        if text and text not in lesson_files():
            raise self.refusal(text, "one of " + ", ".join(lesson_files()))
        return text


LESSON = LessonName("lesson", "Lesson", "")
STEP = Number(Parameter("step", "Step", "", low=1, high=999, whole=True), 1)
CHOICE = Choice("choice", "Choice", "", {letter: letter for letter in ascii_lowercase[:MOST_OPTIONS]})
SETTINGS: tuple[Setting[Any], ...] = (LESSON, STEP, CHOICE, *TRIED.values())
# Otherwise a new step would open scrolled to its foot, with the keyboard's focus lost.
_TO_THE_TOP = """<script>document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
document.querySelector(".st-key-board h1")?.focus({ preventScroll: true });</script>"""


def show(_: Scenario, options: Options) -> None:
    if not options[LESSON]:
        _contents()
        return
    try:
        _play(options)
    except InputError as error:
        text.alert(error.on_screen)
        widgets.button("All lessons", _opening(""))


def _opening(lesson: str, step: int = 1, choice: str = "") -> dict[str, object]:
    """The entries that open a step, with its sliders where it puts them."""
    entries: dict[str, object] = {LESSON.key: lesson, STEP.key: step, CHOICE.key: choice}
    return entries | {each.key: "" for each in TRIED.values()} | ({_predict.key: ""} if choice else BOOKMARK)


def _contents() -> None:
    st.html(
        "<h1>Lessons</h1><p>Each takes about five minutes. You predict what will happen, and then see it. "
        "A wrong guess is part of learning. This browser remembers your answers, under “My work”.</p>"
    )
    work = my_work()
    with st.container(key="contents"):
        for number, (name, path) in enumerate(lesson_files().items(), 1):
            try:
                lesson = read_lesson(path, CHARTS)
            except InputError as error:
                text.alert(error.on_screen)
                continue
            title = f"<b>{number}. {markdown.renderInline(lesson.title)}</b>"
            step, progress = _progress(name, lesson, work)
            card = f"{_image(lesson)}<span>{title} <small>{escape(lesson.summary)}</small>{progress}</span>"
            widgets.button(card, _opening(name, step), kind="wide", is_html=True)


def _progress(name: str, lesson: Lesson, answered: Collection[Task]) -> tuple[int, str]:
    """The step at which to open it, and some HTML that says how far the student is."""
    count = len(lesson.steps)
    left = [number for number in range(1, count + 1) if Task("step", name, number) not in answered]
    if len(left) == count:
        return 1, ""
    words = f"{count - len(left)} of {count} steps done" if left else "✓ Finished"
    return min(left, default=1), f' <small class="done">{words}</small>'


@lru_cache(maxsize=50)
def _image(lesson: Lesson) -> str:
    return image_html(heavy.waited_for(partial(small_picture, lesson)))


def _open_step(options: Options) -> tuple[Lesson, LessonStep]:
    name, number = options[LESSON], options[STEP]
    if name not in lesson_files():
        raise InputError(f"The lesson “{name}” has been removed.")
    lesson = read_lesson(lesson_files()[name], CHARTS)
    if number > len(lesson.steps):
        raise InputError(f"“{lesson.title}” has {len(lesson.steps)} steps, so there is no step {number}.")
    return lesson, lesson.steps[number - 1]


def drop_missing_step(options: Options) -> None:
    """Its lesson may have been shortened, broken or removed since the last visit."""
    try:
        _open_step(options)
    except InputError:
        options.chosen = {each: value for each, value in options.chosen.items() if each not in SETTINGS}


def _play(options: Options) -> None:
    (lesson, written), number, chosen = _open_step(options), options[STEP], options[CHOICE]
    with blaming(f"Lesson file {lesson.file}, step {number}"):
        step = filled(written)
    choices = dict(zip(CHOICE.options, step.options, strict=False))
    if chosen and chosen not in choices:
        raise InputError(f"This step has no choice {chosen}: it has {', '.join(choices)}.")
    with st.container(key="board"):
        st.html(
            f'<p class="aside">{escape(lesson.title)} · Step {number} of {len(lesson.steps)}</p>'
            f'<h1 tabindex="-1">{escape(step.title)}</h1>{markdown.render(step.question)}{_TO_THE_TOP}',
            unsafe_allow_javascript=True,
        )
        with blaming(f"Lesson file {lesson.file}, step {number}"):
            if chosen:
                _outcome(options, step, choices[chosen])
            else:
                _question(options, step, choices)
        _way_on(options, lesson)
        if step.scenario.example:
            text.source(f"Based on: {EXAMPLES[step.scenario.example].source}")


def _question(options: Options, step: LessonStep, choices: dict[str, Option]) -> None:
    st.empty()  # the reply's place, so that the chart is not remounted when it comes
    with st.container(key="picture"):
        show_preview(step)
    with st.container(key="choices"):
        for letter, choice in choices.items():
            entries = _opening(options[LESSON], options[STEP], letter)
            widgets.button(markdown.renderInline(choice.text), entries, kind="wide", is_html=True)


def _at_home(options: Options, step: LessonStep) -> tuple[str, Scenario, dict[str, str]]:
    """The page, scenario and settings that show the step's chart."""
    picture, scenario = CHARTS[step.chart], tried(options, step)
    return picture.page, scenario, picture.link_options(Case(scenario, step.theta))


@action("open_chart")
def _open_chart(address: Address, _: str) -> None:
    options = address.options["learn"]
    page, scenario, settings = _at_home(options, _open_step(options)[1])
    address.follow(page, urlencode(write_link(scenario) | settings))


def _plain(source: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", markdown.render(source))).split())


@action("predict")
def _predict(address: Address, _: str) -> None:
    """Only a press counts as an answer, and not a link that names a choice."""
    options = address.options["learn"]
    (lesson, written), number = _open_step(options), options[STEP]
    step = filled(written)
    if chosen := dict(zip(CHOICE.options, step.options, strict=False)).get(options[CHOICE]):
        note(
            address,
            Task("step", options[LESSON], number),
            Record(f"Lesson: {_plain(lesson.title)}", _plain(step.question)),
            lambda record: record.answered(_plain(chosen.text), is_right=chosen.is_marked),
        )
        is_last = number == len(lesson.steps)
        keep_place(address, lesson="" if is_last else options[LESSON], step=number + 1)


ACTIONS = (_open_chart, _predict)


def _outcome(options: Options, step: LessonStep, chosen: Option) -> None:
    page, scenario, settings = _at_home(options, step)
    right = next(each for each in step.options if each.is_marked)
    st.html(choice_reply(chosen.text, chosen.reply, None if chosen is right else right.text))
    with st.container(key="picture"):
        show_outcome(options, step)
    show_explanation(options, step)
    widgets.link(f"Open this on the {page.title()} page", page, scenario, settings, does=_open_chart)


def _way_on(options: Options, lesson: Lesson) -> None:
    name, number, names = options[LESSON], options[STEP], list(lesson_files())
    later = names[names.index(name) + 1 :]
    with st.container(horizontal=True, vertical_alignment="center"):
        if options[CHOICE] and number < len(lesson.steps):
            widgets.button("Next step", _opening(name, number + 1))
        elif options[CHOICE] and later:
            widgets.button("Next lesson", _opening(later[0]))
        elif options[CHOICE]:
            widgets.button("That was the last lesson. Now practise", {"view": "practice"} | _opening(""))
        if number > 1:
            widgets.button("Previous step", _opening(name, number - 1), kind="quiet")
        widgets.button("All lessons", _opening(""), kind="quiet")
