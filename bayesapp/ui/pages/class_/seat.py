"""Which room a visitor is in, and who they are there."""

import re
from collections.abc import Callable

from bayesapp.compute.errors import InputError
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.store import CODE_LENGTH, Room
from bayesapp.scenario.settings import Choice, Setting
from bayesapp.ui.state.address import Address, Options, Private


class Code(Setting[str]):
    def read(self, text: str) -> str:
        code = re.sub(r"[\s-]", "", text).upper()
        if code and not re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", code):
            raise self.refusal(text, f"{CODE_LENGTH} letters or digits")
        return code


ROOM = Code("room", "The room's code", "")
SEAT = Choice("seat", "Seat", "", {"student": "A student's, also in one's own room"})
STUDENT: Private[tuple[str, int]] = Private("student")  # a room's code, and the visitor's number there


def options_of(address: Address) -> Options:
    return address.options["class"]


def key_of(address: Address) -> str:
    """The browser's secret. It travels in the websocket alone."""
    return address.stored["key"]


def room_of(address: Address) -> Room:
    return rooms().find(options_of(address)[ROOM])


def shown_from_room(show: Callable[[Address, Room], str]) -> Callable[[Address], str]:
    """For a control whose value is the room's."""

    def shown(address: Address) -> str:
        try:
            return show(address, room_of(address)) if key_of(address) else ""
        except InputError:  # the page says why
            return ""

    return shown


def is_instructor(address: Address, room: Room) -> bool:
    return room.is_owned_by(key_of(address)) and not options_of(address)[SEAT]
