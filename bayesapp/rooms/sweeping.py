"""Deletes expired rooms, whether anyone visits or not."""

import threading
import time
from contextlib import suppress
from functools import cache

from bayesapp.compute.errors import InputError
from bayesapp.rooms.database import rooms_file

_EVERY_S = 60


@cache
def keep_sweeping() -> None:
    threading.Thread(target=_sweep, name="sweeping rooms", daemon=True).start()


def _sweep() -> None:
    while True:
        if rooms_file().exists():
            from bayesapp.rooms.keeping import rooms  # a server that never had a room need not load them

            with suppress(InputError):  # the page says what is wrong with the file
                rooms().sweep()
        time.sleep(_EVERY_S)
