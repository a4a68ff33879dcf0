"""What the instructor can do. The store refuses anyone else."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import replace

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import N, spell
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.polls import poll_of
from bayesapp.rooms.stage import ACTIVITIES, DATA, QUESTION, Poll, Stage
from bayesapp.rooms.store import Room
from bayesapp.scenario.scenario import SIMULATED_CLASS, Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import heavy
from bayesapp.ui.pages.class_.seat import ROOM, key_of, options_of, room_of, shown_from_room
from bayesapp.ui.state.actions import Action, Download, action
from bayesapp.ui.state.address import Address, Private

ACTIVITY = Choice("activity", "Activity", "", ACTIVITIES)
SEEN = replace(N, key="seen_n", label="Bring the data in", help="How many values the class has seen")
CLOSING: Private[str] = Private("closing")


def _steer(address: Address, change: Callable[[Stage], Stage]) -> None:
    rooms().steer(options_of(address)[ROOM], key_of(address), change)


def _poll(step: str) -> Poll:
    return heavy.waited_for(lambda: poll_of(step))


@action(ACTIVITY.key, shown=shown_from_room(lambda _, room: room.stage.activity))
def _move_to(address: Address, activity: str) -> None:
    poll = room_of(address).stage.poll or (_poll("") if activity == QUESTION else None)
    _steer(
        address, lambda stage: replace(stage, activity=ACTIVITY.read(activity) or stage.activity, poll=poll)
    )


def _step_asked(_: Address, room: Room) -> str:
    return f"{room.stage.poll.lesson} {room.stage.poll.step}" if room.stage.poll else ""


@action("ask", shown=shown_from_room(_step_asked))
def ask(address: Address, step: str) -> None:
    poll = _poll(step)
    _steer(address, lambda stage: replace(stage, poll=poll))
    options_of(address).chosen = {ROOM: options_of(address)[ROOM]}  # without the last step's sliders


@action(SEEN.key)
def _bring_in(address: Address, text: str) -> None:
    n = Number(SEEN, 0).read(text)
    _steer(address, lambda stage: replace(stage, seen=max(each for each, _ in stage.arrivals if each <= n)))


@action("reveal")
def reveal(address: Address, topic: str) -> None:
    _steer(
        address,
        lambda stage: (
            replace(stage, revealed=(*stage.revealed, stage.topic)) if topic == stage.topic else stage
        ),
    )


@action("reopen")
def reopen(address: Address, topic: str) -> None:
    _steer(
        address,
        lambda stage: replace(stage, revealed=tuple(each for each in stage.revealed if each != topic)),
    )


@action("guess_round")
def turn_round(address: Address, direction: str) -> None:
    _steer(
        address, lambda stage: replace(stage, round=max(stage.round + (-1 if direction == "back" else 1), 0))
    )


@action("use_scenario")
def use_scenario(address: Address, how: str) -> None:
    address.scenario.make_prior()  # to say why, if it is unusable
    _steer(address, lambda stage: stage.moved_to(address.scenario, is_reworded=how == "reworded"))


@action("strike")
def strike(address: Address, which: str) -> None:
    student, value, is_struck = json.loads(which)
    rooms().strike(options_of(address)[ROOM], key_of(address), student, value, is_struck=is_struck)


def class_scenario(room: Room, values: list[float]) -> Scenario:
    return room.stage.with_sample(values, SIMULATED_CLASS if room.is_rehearsal else "the class")


def _sample(address: Address) -> tuple[Room, list[float]]:
    room = rooms().hers(options_of(address)[ROOM], key_of(address))
    values = [each.value for each in rooms().answers(room) if not each.is_struck]
    if room.stage.activity != DATA or not values:
        raise InputError("There are no values yet.")
    return room, values


@action("take_sample")
def take_sample(address: Address, _: str) -> None:
    address.start(scenario := class_scenario(*_sample(address)))
    address.scenario = replace(address.scenario, own=scenario.own)
    use_scenario.effect(address, "")
    address.turn_to("explore")


@action("download_sample")
def download_sample(address: Address, _: str) -> Download:
    room, values = _sample(address)
    # The header begins with a word of ours, so that no spreadsheet takes it for a formula.
    header = f"{'Simulated' if room.is_rehearsal else 'Our'} {room.stage.wording.values_axis}"
    table = io.StringIO()
    csv.writer(table).writerows([[header], *([spell(each)] for each in values)])
    return Download(
        f"{'simulated-' * room.is_rehearsal}class-{room.code}.csv", "\ufeff" + table.getvalue(), "text/csv"
    )


@action("close_room")
def close(address: Address, answer: str) -> None:
    """It deletes every answer, so it asks first."""
    options = options_of(address)
    options.private[CLOSING] = options[ROOM] * (answer == "ask")
    if answer == "yes":
        rooms().close(options[ROOM], key_of(address))
        options.chosen = {}


ACTIONS: tuple[Action, ...] = (
    _move_to, ask, _bring_in, reveal, reopen, turn_round, use_scenario, strike, take_sample, download_sample, close
)  # fmt: skip
