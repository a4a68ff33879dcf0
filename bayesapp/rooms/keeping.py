"""This server's rooms."""

from functools import cache
from pathlib import Path

from bayesapp.rooms.database import Database, rooms_file
from bayesapp.rooms.store import Rooms


def rooms() -> Rooms:
    return _rooms_in(rooms_file())


@cache
def _rooms_in(file: Path) -> Rooms:
    return Rooms(Database(file))
