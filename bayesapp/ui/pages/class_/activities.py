"""Each activity on the projector."""

import json
from collections import Counter
from collections.abc import Sequence
from html import escape

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bayesapp.compute.agreement import Beliefs
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import N, spell
from bayesapp.figures.crowd import agreement_chart, dots_chart, guesses_chart, sample_span
from bayesapp.figures.curves import curves_window
from bayesapp.figures.explore.axes import Axes, Span
from bayesapp.figures.explore.columns import picture_columns
from bayesapp.figures.explore.picture import picture
from bayesapp.figures.explore.scene import PARTS, Scene
from bayesapp.report import headline
from bayesapp.report.html import paragraphs
from bayesapp.report.live import as_shown
from bayesapp.report.markdown import markdown
from bayesapp.report.remarks import about_dots
from bayesapp.report.room import agreement, poll_bars, what_is_assumed
from bayesapp.report.story import question_of
from bayesapp.rooms.polls import lesson_steps
from bayesapp.rooms.stage import DATA, GUESS, PRIORS, QUESTION
from bayesapp.rooms.store import MOST_STUDENTS, Answer, Room
from bayesapp.scenario.leftovers import has_leftover_prior
from bayesapp.scenario.ranges import CountRange
from bayesapp.teaching.lessons.names import PLACEHOLDER
from bayesapp.teaching.practice.guess import judge_class
from bayesapp.ui import text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.live import as_table, every_step
from bayesapp.ui.pages.class_ import steering
from bayesapp.ui.pages.class_.door import way_in
from bayesapp.ui.pages.class_.seat import options_of
from bayesapp.ui.pages.learn.step_picture import filled, show_explanation, show_outcome, show_preview
from bayesapp.ui.state.visit import this_visit


def title(room: Room, words: str, *, is_made_up: bool = False) -> str:
    uses_simulated = room.stage.is_simulated and room.stage.activity in (PRIORS, GUESS) and not is_made_up
    marks = ["Simulated class"] * room.is_rehearsal or ["Simulated data"] * uses_simulated
    marks += ["Made-up numbers"] * is_made_up
    return f"<h1>{escape(words)}{''.join(f' <small>{each}</small>' for each in marks)}</h1>"


def prior_question(room: Room) -> str:
    return f"What do you believe {room.stage.wording.mean} is?"


def _invite(room: Room, question: str, how: str) -> None:
    """Until there is something to draw, the way in fills the screen."""
    st.html(
        f'{title(room, question)}{paragraphs([how], "headline")}<div class="invitation">{way_in(room)}</div>'
    )


def _curves(answers: Sequence[Answer]) -> Beliefs:
    return Beliefs(np.array([each.value for each in answers]), np.array([each.width for each in answers]))


def _priors(room: Room, answers: Sequence[Answer], controls: DeltaGenerator) -> None:
    stage, key = room.stage, steering.SEEN.key
    if has_leftover_prior(stage.scenario):
        with controls:
            text.alert(
                "The curves start from another example's numbers. Set a prior on Explore, and use it here."
            )
    if not answers:
        _invite(
            room, prior_question(room), "Drag a curve on your phone to say what you believe, and send it."
        )
        return
    values, ranges = {key: stage.seen}, {key: CountRange(tuple(n for n, _ in stage.arrivals))}
    n, sigma = every_step(values, ranges)[key], stage.scenario.usual_sd
    figure, columns = agreement_chart(
        _curves(answers), sigma, n, stage.means_at(n), stage.span, stage.wording, "Our"
    )
    above = title(room, prior_question(room)) + agreement(
        columns, len(answers), stage.seen, sigma, stage.wording
    )
    chart(figure, "room", above=above, live=as_table(columns, values, ranges if stage.arrivals[1:] else {}))
    with controls:
        if not stage.arrivals[1:]:
            text.aside(
                "There are no data to bring in. Collect some under “Our data”, and take them to every page."
            )
            return
        with widgets.panel("dials_data"):
            widgets.dial(steering.SEEN, stage.seen, ranges[key], exact=False)
        widgets.buttons(f'<button data-plays="{key}">Play</button>')
        text.aside(what_is_assumed(stage.scenario, has_values=stage.has_values, wording=stage.wording))


def _data(room: Room, answers: Sequence[Answer], controls: DeltaGenerator) -> None:
    values = [each.value for each in answers if not each.is_struck]
    if values:
        _show_sample(room, values)
    else:
        _invite(room, question_of(room.stage.scenario), "Send your own measurement from your phone.")
    with controls:
        if values:
            widgets.buttons(
                widgets.button_html("Take it to every page", steering.take_sample.key),
                widgets.button_html("Download", steering.download_sample.key),
            )
        if answers:
            text.aside("Press a value to strike it out, or to restore it. The most unusual come first.")
            st.html(_value_buttons(answers))


def _show_sample(room: Room, values: list[float]) -> None:
    stage = room.stage
    above = title(room, question_of(stage.scenario))
    scene = Scene(steering.class_scenario(room, values), PARTS[:-1], most_dots=MOST_STUDENTS)
    try:
        columns, span = as_shown(picture_columns(scene, None)), sample_span(scene.scenario.fit)
    except InputError as error:
        figure = dots_chart(np.array(values), stage.span, stage.wording)
        chart(figure, "room", above=above + paragraphs([error.on_screen], "headline"))
        return
    chart(
        picture(scene, Axes(Span(*span), Span(*span)), ()),
        "room",
        above=above + headline.answer(scene.scenario, scene.parts),
        below=paragraphs(about_dots(scene.dots, len(values), span), "remark"),
        live=as_table(columns | {N.key: np.asarray(len(values))}, {}, {}),
    )


def _value_buttons(answers: Sequence[Answer]) -> str:
    middle = np.median([each.value for each in answers])
    buttons = (
        widgets.button_html(
            spell(each.value),
            steering.strike.key,
            json.dumps([each.student, each.value, not each.is_struck]),
            extra=f'aria-pressed="{str(bool(each.is_struck)).lower()}"',
        )
        for each in sorted(answers, key=lambda each: -abs(each.value - middle))
    )
    return f'<div class="values" role="group" aria-label="Strike out">{"".join(buttons)}</div>'


def _reveal_button(room: Room) -> str:
    if room.stage.is_revealed:
        return widgets.button_html("Hide, and answer again", steering.reopen.key, room.stage.topic)
    return widgets.button_html("Reveal", steering.reveal.key, room.stage.topic, "main")


def _guess(room: Room, answers: Sequence[Answer], controls: DeltaGenerator) -> None:
    stage, puzzle = room.stage, room.stage.puzzle
    fit, said = puzzle.scenario.fit, ["Drag the curve on your phone to where you expect it, and send it."]
    if stage.is_revealed and answers:
        verdict = judge_class([each.curve for each in answers], puzzle.scenario)
        said = [verdict.centre, verdict.width]
    elif stage.is_revealed:
        said = ["Nobody sent a guess."]
    window = curves_window(fit, puzzle.scenario.level, hidden=True)
    figure = guesses_chart(fit, _curves(answers) if stage.is_revealed else None, window, puzzle.wording)
    above = title(room, "Where will the posterior be?", is_made_up=puzzle.is_made_up)
    chart(figure, "room", above=above + paragraphs(said, "headline"))
    with controls:
        widgets.buttons(
            _reveal_button(room),
            widgets.button_html("New round", steering.turn_round.key),
            widgets.button_html("Last round", steering.turn_round.key, "back", "quiet") * bool(stage.round),
        )


def _question(room: Room, answers: Sequence[Answer], controls: DeltaGenerator) -> None:
    poll, is_revealed = room.stage.poll, room.stage.is_revealed
    assert poll
    steps = lesson_steps()
    with controls:
        widgets.buttons(_reveal_button(room))
        names = {
            key: f"{PLACEHOLDER.sub('…', step.title)} ({lesson.title})"
            for key, (lesson, step) in steps.items()
        }
        widgets.select(steering.ask, "The question", names)
    votes = Counter(int(each.value) for each in answers)
    counts = [votes[place] for place in range(len(poll.choices))] if is_revealed else None
    both, options = st.container(key="poll"), options_of(this_visit().address)
    words, drawing = both.container(gap=None), both.container(key="poll_picture", gap=None)
    choices = poll_bars([markdown.renderInline(each) for each in poll.choices], counts, poll.right)
    words.html(title(room, poll.title) + markdown.render(poll.question) + choices)
    if not (found := steps.get(f"{poll.lesson} {poll.step}")):
        return
    step = filled(found[1])
    with drawing:
        if is_revealed:
            show_outcome(options, step)
        else:
            show_preview(step)
    if is_revealed:
        with words:
            show_explanation(options, step)


VIEWS = {PRIORS: _priors, DATA: _data, GUESS: _guess, QUESTION: _question}
