"""What does the room think?"""

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.store import NoRoomError
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import text
from bayesapp.ui.journal import live_part
from bayesapp.ui.pages.class_ import following, lobby, phone, projector, steering
from bayesapp.ui.pages.class_.seat import ROOM, SEAT, STUDENT, is_instructor, key_of
from bayesapp.ui.pages.learn.step_picture import TRIED
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.visit import this_visit

SETTINGS = (ROOM, SEAT, *TRIED.values())
ACTIONS = (*lobby.ACTIONS, *phone.ACTIONS, *steering.ACTIONS)
IS_LIVE = RECALLS = True


def show(_: Scenario, options: Options) -> None:
    this_visit().has_chart = True  # the room may move on to one at any time
    live_part("room", _show)


def _show(scenario: Scenario, options: Options) -> None:
    address = this_visit().address
    with following.drawing():
        try:
            room = rooms().find(options[ROOM]) if options[ROOM] else None
            if room and not key_of(address):
                text.say("Joining the room…")
            elif room and is_instructor(address, room):
                projector.show(room, scenario)
            elif room:
                phone.show(room)
        except InputError as error:
            was_here = isinstance(error, NoRoomError) and options[ROOM] in (options.kept(STUDENT) or ())
            with st.container(key="sheet"):
                lobby.show_refusal(
                    "The room has ended, and its answers are deleted." if was_here else error.on_screen
                )
            return
        if not room:
            lobby.show(scenario)
