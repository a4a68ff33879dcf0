"""The instructor's screen, which the whole hall sees."""

import streamlit as st

from bayesapp.report.digits import counted
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.stage import Stage, link_of
from bayesapp.rooms.store import Room
from bayesapp.scenario.leftovers import without_leftovers
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.guard import guarded
from bayesapp.ui.pages.class_ import activities, following, steering
from bayesapp.ui.pages.class_.door import show_door
from bayesapp.ui.pages.class_.seat import ROOM, SEAT, options_of
from bayesapp.ui.state.visit import this_visit

_REST_S = 0.6  # so that a button stays in its place long enough to be pressed


def show(room: Room, present: Scenario) -> None:
    answers = rooms().answers(room)
    following.follow(room, answers, lambda room, answers: (room.changes, len(answers)), rest_s=_REST_S)
    with st.container(key="hall"):
        stage, door = st.container(key="stage"), st.container(key="door", gap=None)
    with door:
        show_door(room)
        tally = f"<b>{counted(len(answers), 'answer')}</b> · {rooms().present(room):,} here"
        st.html(f'<p class="tally" role="status">{tally}</p>')
        controls = st.container(key="steering", gap=None)
        _show_keeping(room, present)
    with stage:
        widgets.switch(steering.ACTIVITY, is_named=False)
        with guarded():
            activities.VIEWS[room.stage.activity](room, answers, controls)


def _scenario_buttons(stage: Stage, present: Scenario) -> list[str]:
    if link_of(without_leftovers(present)) == stage.link:
        return []
    ways = {"": "Use my present scenario"}
    if not stage.is_about(present):
        ways = {"": "Start afresh on my present scenario", "reworded": "Use it, and keep the answers"}
    return [
        widgets.button_html(label, steering.use_scenario.key, how, "quiet") for how, label in ways.items()
    ]


def _show_keeping(room: Room, present: Scenario) -> None:
    if options_of(this_visit().address).kept(steering.CLOSING) == room.code:
        text.alert("Closing deletes the room and every answer in it.")
        buttons = [
            widgets.button_html("Close and delete", steering.close.key, "yes"),
            widgets.button_html("Keep it open", steering.close.key),
        ]
    else:
        own = f"class?{ROOM.key}={room.code}&amp;{SEAT.key}=student"
        buttons = [
            *_scenario_buttons(room.stage, present),
            '<button class="quiet present">Full screen</button>',
            f'<a href="{own}" target="_blank">A student\'s screen</a>',
            widgets.button_html("Close the room", steering.close.key, "ask", "quiet"),
        ]
    widgets.buttons(*buttons, kind="keeping")
