"""Before a room: joining one, or opening one."""

import json
from contextlib import suppress
from html import escape

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.figures.curves import curves
from bayesapp.report.story import credit, question_of
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.stage import Stage
from bayesapp.rooms.store import CODE_LENGTH, HOURS_KEPT
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.leftovers import has_leftover_prior
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import frame, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.live import scenario_table
from bayesapp.ui.pages.class_.seat import ROOM, key_of, options_of
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address
from bayesapp.ui.state.visit import this_visit


@action("open_room")
def _open(address: Address, kind: str) -> None:
    address.scenario.make_prior()  # to say why, if it is unusable
    code = rooms().open(key_of(address), Stage.on(address.scenario), is_rehearsal=kind == "rehearsal")
    options_of(address).chosen = {ROOM: code}


@action("join_room")
def _join(address: Address, form: str) -> None:
    try:
        code = ROOM.read(json.loads(form)["code"])
    except InputError:
        code = ""
    if not code:
        raise InputError(
            f"A room's code has {CODE_LENGTH} letters or digits. It is on the instructor's screen."
        )
    options_of(address).chosen = {ROOM: code}


ACTIONS = (_open, _join)


def _join_form() -> None:
    widgets.form(_join, "join", {"code": ROOM.label}, "Join")


def show_refusal(cause: str) -> None:
    text.heading("Join a room", 1)
    text.alert(cause)
    _join_form()
    widgets.button("Open a room of my own", {ROOM.key: ""}, kind="quiet")


def show(scenario: Scenario) -> None:
    side, main = frame.columns()
    with side.container(key="scenario", gap=None):
        panel.scenario_controls(scenario)
        text.aside(credit(scenario))
    with main.container(key="picture"):
        with st.container(key="doors"):
            with st.container():
                text.heading("Join a room", 1)
                _join_form()
            with st.container():
                _instructors_door(scenario)
        with suppress(InputError):  # a room needs no posterior to begin with
            figure = curves(scenario.fit, scenario.level, wording_of(scenario), hidden=True)
            above = f"<h2>{escape(question_of(scenario))}</h2>"
            chart(figure, "lobby", above=above, live=scenario_table(scenario, this_visit().ranges))
    with main.container(key="below"):
        text.aside(
            "Students join from a phone, with no account and no name. They drag a prior, send a measurement, guess "
            "the posterior and vote on a question. The server keeps their numbers until you close the room, or for "
            f"{HOURS_KEPT} hours after its last use. Only this browser can steer it."
        )


def _instructors_door(scenario: Scenario) -> None:
    text.heading("Bring your class in", 1)
    key = key_of(this_visit().address)
    buttons = [
        widgets.button_html("Open a room", _open.key, kind="main"),
        widgets.button_html("Rehearse with a simulated class", _open.key, "rehearsal"),
    ]
    for room in rooms().owned_by(key) if key else []:
        name = f"Back to {'rehearsal' if room.is_rehearsal else 'room'} {room.code}"
        buttons.append(widgets.button_html(name, ROOM.key, room.code))
    widgets.buttons(*buttons)
    leftover = (
        "The prior is still another example's. Set one of the right size for yours before you open a room."
    )
    text.alert(*[leftover] * has_leftover_prior(scenario))
    widgets.link("Make a worksheet, with its key", "learn", scenario, {"view": "worksheet", "seed": "new"})
