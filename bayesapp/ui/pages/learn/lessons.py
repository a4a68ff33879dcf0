"""The list of lessons, and the player: predict first, then see."""

from dataclasses import replace
from functools import lru_cache, partial
from html import escape
from string import ascii_lowercase
from typing import Any

import streamlit as st
from markdown_it import MarkdownIt

from bayesapp.compute.distributions.base import Numbers
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.compute.sweep import sweep
from bayesapp.figures.lessons import shown_window
from bayesapp.figures.window import Window
from bayesapp.scenario.examples import EXAMPLES
from bayesapp.scenario.ranges import Range, slider_ranges
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number, Setting
from bayesapp.teaching.lessons.charts import CHARTS, Scene
from bayesapp.teaching.lessons.files import MOST_OPTIONS, SLIDERS, blaming, lesson_files, read_lesson
from bayesapp.teaching.lessons.lesson import Lesson, LessonStep, Option
from bayesapp.teaching.lessons.quantities import Case
from bayesapp.ui import controls, heavy, shell, text
from bayesapp.ui.chart import chart, live_table
from bayesapp.ui.pages.learn.sliders import Moved, holds, start_afresh
from bayesapp.ui.visit import Visit


class LessonName(Setting[str]):
    """The folder is read each time, so a new file needs no restart."""

    def read(self, text: str) -> str:
        if text and text not in lesson_files():
            raise self.refusal(text, "one of " + ", ".join(lesson_files()))
        return text


LESSON = LessonName("lesson", "Lesson", "")
STEP = Number(Parameter("step", "Step", "", low=1, high=999, whole=True), 1)
CHOICE = Choice(
    "choice", "Choice", "", {letter: letter for letter in ascii_lowercase[:MOST_OPTIONS]}, in_units=True
)
TRIED = {key: Moved(replace(parameter, key=f"try_{key}")) for key, parameter in SLIDERS.items()}
SETTINGS = (LESSON, STEP, CHOICE, *TRIED.values())
# Otherwise a new step would open scrolled to its foot, with the keyboard's focus lost.
_TO_THE_TOP = """<script>document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
document.querySelector(".st-key-board h1")?.focus({ preventScroll: true });</script>"""
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


def show(visit: Visit) -> None:
    if not visit[LESSON]:
        _contents(visit)
        return
    try:
        _play(visit, visit[LESSON], visit[STEP])
    except InputError as error:
        text.alert(str(error))
        _button(visit, "All lessons", "")


def _button(visit: Visit, label: str, lesson: str, step: int = 1, **options: Any) -> None:
    st.button(label, on_click=start_afresh, args=(visit, {LESSON: lesson, STEP: step}), **options)


def _contents(visit: Visit) -> None:
    st.html(
        "<h1>Lessons</h1><p>Each takes about five minutes. You predict what will happen, and then see it. "
        "Nothing is scored or stored, so a wrong guess costs nothing.</p>"
    )
    with st.container(key="contents"):
        for number, (name, path) in enumerate(lesson_files().items(), 1):
            with st.container(gap="xsmall"):
                try:
                    lesson = read_lesson(path, CHARTS)
                except InputError as error:
                    text.alert(str(error))
                    continue
                _button(visit, rf"**{number}\. {lesson.title}**", name, key=f"lesson_{name}", width="stretch")
                text.aside(lesson.summary)


def _play(visit: Visit, name: str, number: int) -> None:
    if name not in lesson_files():
        raise InputError(f"The lesson “{name}” has been removed.")
    lesson = read_lesson(lesson_files()[name], CHARTS)
    if number > len(lesson.steps):
        raise InputError(f"“{lesson.title}” has {len(lesson.steps)} steps, so there is no step {number}.")
    with blaming(f"Lesson file {lesson.file}, step {number}"):
        written = lesson.steps[number - 1]
        step = _filled(written)
    options = dict(zip(CHOICE.options, step.options, strict=False))
    if visit[CHOICE] and visit[CHOICE] not in options:
        raise InputError(f"This step has no choice {visit[CHOICE]}: it has {', '.join(options)}.")
    with st.container(key="board"):
        st.html(
            f'<p class="aside">{escape(lesson.title)} · Step {number} of {len(lesson.steps)}</p>'
            f'<h1 tabindex="-1">{escape(step.title)}</h1>{_MARKDOWN.render(step.question)}{_TO_THE_TOP}',
            unsafe_allow_javascript=True,
        )
        with blaming(f"Lesson file {lesson.file}, step {number}"):
            if visit[CHOICE]:
                _outcome(visit, step, options[visit[CHOICE]])
            else:
                _question(visit, step, options)
        _way_on(visit, lesson, name, number)
        if step.scenario.example:
            text.aside(f"Based on: {EXAMPLES[step.scenario.example].source}")


@lru_cache(maxsize=100)
def _filled(step: LessonStep) -> LessonStep:
    """A step's numbers are the same for every visitor."""
    return heavy.in_turn("Working", step.filled)


def _question(visit: Visit, step: LessonStep, options: dict[str, Option]) -> None:
    st.empty()  # the reply's place, so that the chart is not remounted when it comes
    with st.container(key="picture"):
        _draw(visit, step, step.preview, step.scenario)
    with st.container(key="choices"):
        for letter, option in options.items():
            st.button(
                option.text,
                key=f"choice_{letter}",
                on_click=visit.set,
                args=(CHOICE, letter),
                width="stretch",
            )


def _outcome(visit: Visit, step: LessonStep, chosen: Option) -> None:
    starts = {key: getattr(step.then, key) for key in step.sliders}
    tried: dict[str, Any] = {key: TRIED[key].position(visit, start) for key, start in starts.items()}
    scenario, usual = replace(step.then, **tried), slider_ranges(step.then, {})
    ranges = {
        key: usual[key] if holds(usual[key], value) else slider_ranges(scenario, {})[key]
        for key, value in tried.items()
    }
    st.html(_reply(step, chosen))
    with st.container(key="picture"):
        _draw(visit, step, step.chart, scenario, _live(scenario, ranges) if tried else None)
        if tried:
            with controls.panel():
                for key, start in starts.items():
                    TRIED[key].slider(visit, start, ranges[key])
    st.html(_MARKDOWN.render(step.explanation))
    picture = CHARTS[step.chart]
    label = f"Open this on the {picture.page.title()} page"
    shell.link_to(picture.page, scenario, label, **picture.link_options(Case(scenario, step.theta)))


def _draw(
    visit: Visit, step: LessonStep, name: str, scenario: Scenario, live: dict[str, Any] | None = None
) -> None:
    picture, has_changed = CHARTS[name], visit[CHOICE] and step.preview == name and step.scenario != step.then
    before = Case(step.scenario, step.theta) if has_changed else None
    axes: dict[str, Window] = visit.remember("axes", (step, name), dict)
    work = partial(picture.panels, Scene(Case(scenario, step.theta), before, axes.get("kept")))
    if picture.page != "explore":  # only Explore's charts are sure to be quick
        work = partial(heavy.in_turn, "Working", work)
    panels = visit.remember("panels", (step, name, scenario, before), work)
    with st.container(key="panels"):
        for place, (figure, above) in enumerate(panels):
            chart(figure, f"lesson{place}", height=picture.height, above=above, live=None if place else live)
            axes["kept"] = shown_window(figure)


def _live(scenario: Scenario, ranges: dict[str, Range]) -> dict[str, Any]:
    def evaluate(**thumbs: Numbers) -> dict[str, Numbers]:
        values = {key: thumbs.get(moved.key, getattr(scenario, key)) for key, moved in TRIED.items()}
        return sweep(**values, level=scenario.level, before=False)

    values = {TRIED[key].key: getattr(scenario, key) for key in ranges}
    return live_table(evaluate, values, {TRIED[key].key: span for key, span in ranges.items()})


def _reply(step: LessonStep, chosen: Option) -> str:
    inline = _MARKDOWN.renderInline
    kind, word = ("right", "Right.") if chosen.is_marked else ("wrong", "Not quite.")
    html = f"<p>You chose: <i>{inline(chosen.text)}</i></p><p><b>{word}</b> {inline(chosen.reply)}</p>"
    if not chosen.is_marked:
        html += (
            f"<p>The answer: <i>{inline(next(each.text for each in step.options if each.is_marked))}</i></p>"
        )
    return f'<div class="reply {kind}" role="status">{html}</div>'


def _way_on(visit: Visit, lesson: Lesson, name: str, number: int) -> None:
    later = list(lesson_files())[list(lesson_files()).index(name) + 1 :]
    with st.container(horizontal=True, vertical_alignment="center"):
        if visit[CHOICE] and number < len(lesson.steps):
            _button(visit, "Next step", name, number + 1)
        elif visit[CHOICE] and later:
            _button(visit, "Next lesson", later[0])
        elif visit[CHOICE]:
            shell.link_to("learn", visit.scenario, "That was the last lesson. Now practise", view="practice")
        if number > 1:
            _button(visit, "Previous step", name, number - 1, type="tertiary")
        _button(visit, "All lessons", "", type="tertiary")
