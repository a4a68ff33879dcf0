"""A student's screen. Nobody else's answer ever reaches it."""

import json
from collections.abc import Callable
from contextlib import suppress
from string import ascii_lowercase, ascii_uppercase

import numpy as np
import streamlit as st

from bayesapp.compute.agreement import Beliefs
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import Parameter, spell
from bayesapp.figures.crowd import agreement_chart, own_prior_chart
from bayesapp.figures.curves import curves_window
from bayesapp.figures.guess import guess_chart, guess_columns
from bayesapp.figures.marks import Figure
from bayesapp.report import headline
from bayesapp.report.html import paragraphs, reply
from bayesapp.report.markdown import choice_reply, markdown
from bayesapp.report.room import own_curve
from bayesapp.report.story import question_of
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.stage import DATA, GUESS, PRIORS, QUESTION
from bayesapp.rooms.store import Answer, Room
from bayesapp.scenario.ranges import Range, even_range, holding, sd_range
from bayesapp.scenario.settings import Number
from bayesapp.scenario.wording import Wording
from bayesapp.teaching.practice.guess import feedback, guess_ranges
from bayesapp.ui import text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.live import as_table, live_table
from bayesapp.ui.pages.class_ import following
from bayesapp.ui.pages.class_.activities import prior_question, title
from bayesapp.ui.pages.class_.seat import STUDENT, is_instructor, key_of, options_of, room_of, shown_from_room
from bayesapp.ui.pages.learn.guess import MEAN, SD
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address, Private
from bayesapp.ui.state.visit import this_visit

_MEASUREMENT = Number(Parameter("value", "Your measurement", ""), 0.0)
_TROUBLE: Private[tuple[int, str]] = Private("trouble")  # with the room's count of moves at the time


def _sent(address: Address, room: Room) -> tuple[int, Answer | None]:
    """The student's number, and their answer."""
    options = options_of(address)
    code, student = options.kept(STUDENT) or ("", 0)
    if code != room.code:
        options.private[STUDENT] = room.code, (student := rooms().join(room.code, key_of(address)))
    return student, rooms().answer_of(room, student)


def _draft(address: Address, room: Room) -> Normal:
    """The curve as it has been dragged, sent or not. The browser keeps it through a reload."""
    stage = room.stage
    with suppress(ValueError, TypeError):
        place, mean, sd = json.loads(address.stored["curve"])
        if place == f"{room.code} {stage.topic}":
            return Normal(mean, sd)
    if (sent := _sent(address, room)[1]) and sent.width:
        return sent.curve
    return (
        Normal(stage.puzzle.scenario.mu0, stage.puzzle.scenario.tau0)
        if stage.activity == GUESS
        else stage.vague_prior
    )


def _dial(setting: Number[float | None], part: str) -> Action:
    def move(address: Address, typed: str) -> None:
        room = room_of(address)
        draft = _draft(address, room)
        parts = {"mean": draft.mean, "sd": draft.sd, part: Number(setting.parameter, 0.0).read(typed)}
        address.stored["curve"] = json.dumps([f"{room.code} {room.stage.topic}", *parts.values()])

    def shown(address: Address, room: Room) -> str:
        return "" if is_instructor(address, room) else spell(getattr(_draft(address, room), part))

    return Action(setting.key, move, shown_from_room(shown), label=setting.label)


def _sender(
    key: str, read: Callable[[Address, Room, str], tuple[str, float, float | None]], *reads: str
) -> Action:
    """What goes wrong is said beside the button, until the room moves on."""

    def send(address: Address, typed: str) -> None:
        room, trouble = room_of(address), ""
        try:
            rooms().answer(room.code, key_of(address), *read(address, room, typed))
        except InputError as error:
            trouble = error.cause
        options_of(address).private[_TROUBLE] = room.moves, trouble

    return Action(key, send, reads=reads)


def _curve(address: Address, room: Room, topic: str) -> tuple[str, float, float | None]:
    curve = _draft(address, room)
    return topic, curve.mean, curve.sd


def _value(_: Address, room: Room, form: str) -> tuple[str, float, float | None]:
    fields = json.loads(form)
    return (
        fields["topic"],
        _MEASUREMENT.read(fields["value"].strip().removesuffix(room.stage.wording.units)),
        None,
    )


def _choice(_: Address, __: Room, choice: str) -> tuple[str, float, float | None]:
    topic, place = json.loads(choice)
    return topic, place, None


_SEND_CURVE = _sender("send_curve", _curve, MEAN.key, SD.key)
_SEND_VALUE, _SEND_CHOICE = _sender("send_value", _value), _sender("send_choice", _choice)
ACTIONS = (_dial(MEAN, "mean"), _dial(SD, "sd"), _SEND_CURVE, _SEND_VALUE, _SEND_CHOICE)


def show(room: Room) -> None:
    student, sent = _sent(this_visit().address, room)
    following.follow(
        room,
        [sent] if sent else [],
        lambda room, answers: (
            room.moves,
            any(each.is_struck and each.student == student for each in answers),
        ),
    )
    with st.container(key="phone"):
        _VIEWS[room.stage.activity](room, sent)
        text.aside(f"Room {room.code}. Your answers carry no name.")


def _show_status(room: Room, said: str, kind: str = "right") -> None:
    moves, trouble = options_of(this_visit().address).kept(_TROUBLE) or (0, "")
    if trouble and moves == room.moves:
        text.alert(trouble, said, kind="news")
    else:
        text.show(reply(paragraphs([said]), kind) if said else "")


def _show_dragging(
    room: Room, sent: Answer | None, figure: Figure, spans: tuple[Range, Range], wording: Wording
) -> None:
    curve = _draft(this_visit().address, room)
    values = {MEAN.key: curve.mean, SD.key: curve.sd}
    ranges = {key: holding(span, value) for (key, value), span in zip(values.items(), spans, strict=True)}
    chart(figure, "mine", live=live_table(guess_columns, values, ranges))
    with widgets.panel("dials_guess" if room.stage.activity == GUESS else "dials_prior"):
        for each in (MEAN, SD):
            widgets.dial(each.parameter, values[each.key], ranges[each.key])
    earlier = sent.curve if sent else None
    widgets.button(
        "Send the change" if earlier and earlier != curve else "Send",
        _SEND_CURVE,
        room.stage.topic,
        kind="main",
    )
    if earlier and earlier != curve:
        _show_status(room, f"This change is not sent yet. The room has {own_curve(earlier, wording)}.", "")
    else:
        _show_status(
            room, f"Sent: {own_curve(earlier, wording)}. You can still change it." if earlier else ""
        )


def _prior(room: Room, sent: Answer | None) -> None:
    stage, curve = room.stage, _draft(this_visit().address, room)
    if stage.seen and sent:
        _own_posterior(room, sent.curve)
        return
    st.html(
        title(room, prior_question(room))
        + "<p>Put the peak at your best guess. Widen it if you are unsure.</p>"
    )
    spans = even_range(*stage.span), sd_range(stage.vague_prior.sd)
    _show_dragging(room, sent, own_prior_chart(curve, stage.span, stage.wording), spans, stage.wording)


def _own_posterior(room: Room, prior: Normal) -> None:
    stage, n = room.stage, np.array([float(room.stage.seen)])
    sigma, ybar = stage.scenario.usual_sd, stage.means_at(n)
    mine = Beliefs(np.array([prior.mean]), np.array([prior.sd]))
    figure, columns = agreement_chart(mine, sigma, n, ybar, stage.span, stage.wording, "Your")
    fit = Fit(prior, Data(stage.seen, float(ybar[0])), KnownSigma(sigma))
    st.html(
        title(room, f"Your prior, after n = {stage.seen:,}")
        + headline.headline(fit, stage.scenario.level, stage.wording)
    )
    chart(figure, "mine", live=as_table(columns, {}, {}))


def _measurement(room: Room, sent: Answer | None) -> None:
    stage, wording = room.stage, room.stage.wording
    st.html(title(room, question_of(stage.scenario)))
    label = f"Your {wording.values_axis}"
    widgets.form(
        _SEND_VALUE, f"{room.code}_{stage.topic.split()[1]}", {"value": label}, "Send", topic=stage.topic
    )
    value = sent and spell(sent.value) + wording.after_number
    if sent and sent.is_struck:
        _show_status(room, f"The instructor has struck out {value}. You can send another.", "wrong")
    else:
        _show_status(room, f"Sent: {value}. You can still change it." if sent else "")


def _guess(room: Room, sent: Answer | None) -> None:
    puzzle, is_revealed = room.stage.puzzle, room.stage.is_revealed
    fit = puzzle.scenario.fit
    window = curves_window(fit, puzzle.scenario.level, hidden=True)
    curve = sent.curve if sent and is_revealed else _draft(this_visit().address, room)
    figure = guess_chart(fit, curve, puzzle.wording, window, revealed=is_revealed)
    st.html(title(room, "Where will the posterior be?", is_made_up=puzzle.is_made_up))
    if not is_revealed:
        _show_dragging(room, sent, figure, guess_ranges(fit, window.span), puzzle.wording)
        return
    chart(figure, "mine")
    _show_status(room, "" if sent else "Your curve was not sent in time, so the room did not see it.", "")
    st.html(feedback(curve, puzzle.scenario))


def _vote(room: Room, sent: Answer | None) -> None:
    poll, chosen = room.stage.poll, int(sent.value) if sent else None
    assert poll
    inline = markdown.renderInline
    st.html(title(room, poll.title) + markdown.render(poll.question))
    if not room.stage.is_revealed:
        buttons = (
            widgets.button_html(
                f"<b>{ascii_uppercase[place]}</b> {inline(choice)}",
                _SEND_CHOICE.key,
                json.dumps([room.stage.topic, place]),
                "wide",
                f'aria-pressed="{str(place == chosen).lower()}"',
            )
            for place, choice in enumerate(poll.choices)
        )
        widgets.buttons(*buttons)
        _show_status(
            room, "" if chosen is None else f"Sent: {ascii_uppercase[chosen]}. You can still change it."
        )
        return
    _show_status(room, "")
    right = poll.choices[poll.right]
    st.html(
        reply(f"<p>The answer: <i>{inline(right)}</i></p>")
        if chosen is None
        else choice_reply(poll.choices[chosen], poll.replies[chosen], None if chosen == poll.right else right)
    )
    step = {
        "lesson": poll.lesson,
        "step": str(poll.step),
        "choice": ascii_lowercase[poll.right if chosen is None else chosen],
    }
    widgets.link("See why, in the lesson", "learn", this_visit().address.scenario, step)


_VIEWS = {PRIORS: _prior, DATA: _measurement, GUESS: _guess, QUESTION: _vote}
