"""Has a page drawn again when its room changes. One thread watches for all, so a waiting phone asks for nothing.

Streamlit has no public way for a server to start a run, so this leans on two private attributes of its session.
"""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState

from bayesapp.compute.errors import InputError
from bayesapp.rooms.keeping import rooms
from bayesapp.rooms.store import Answer, Room

_TICK_S = 0.2
_LONGEST_TURN_S = 0.05
# What a page shows of its room. It is drawn again when this would be something else.
Stamp = Callable[[Room, Sequence[Answer]], Hashable]


@dataclass
class _Follower:
    code: str
    stamp_of: Stamp
    stamp: Hashable
    rest_s: float
    request: ClientState
    drawn_at: float = field(default_factory=time.monotonic)
    is_redrawn: threading.Event = field(default_factory=threading.Event)


_followers: dict[str, _Follower] = {}  # by session
_anyone = threading.Event()


@contextmanager
def drawing() -> Iterator[None]:
    """Around the page. It follows a room afterwards only if it says so again."""
    context = get_script_run_ctx()
    earlier = _followers.pop(context.session_id, None) if context else None
    try:
        yield
    finally:
        if earlier:
            earlier.is_redrawn.set()


def follow(room: Room, answers: Sequence[Answer], stamp_of: Stamp, *, rest_s: float = 0) -> None:
    """The page shows the room and these answers. One that rests between its runs goes before the others."""
    context = get_script_run_ctx()
    assert context
    request = ClientState(
        query_string=context.query_string,
        page_script_hash=context.page_script_hash,
        fragment_id=ThreadState.get().fragment_id or "",
        context_info=context.context_info,
    )
    _followers[context.session_id] = _Follower(room.code, stamp_of, stamp_of(room, answers), rest_s, request)
    _anyone.set()
    _start()


@cache
def _start() -> None:
    threading.Thread(target=_watch, name="following rooms", daemon=True).start()


def _watch() -> None:
    while True:
        if not _followers:
            _anyone.wait()
            _anyone.clear()
        end = time.monotonic() + _TICK_S
        try:
            for session, follower in _behind():
                # One at a time, so that a hall's worth of runs does not hold up an answer or the projector.
                if time.monotonic() < end and _wake(session, follower):
                    follower.is_redrawn.wait(_LONGEST_TURN_S)
        except Exception:
            logging.getLogger("bayesapp").exception("Rooms could not be followed")
        time.sleep(max(end - time.monotonic(), 0))


def _behind() -> list[tuple[str, _Follower]]:
    @cache
    def present(code: str) -> tuple[Room, list[Answer], list[Answer]] | None:
        try:
            answers = rooms().answers(room := rooms().find(code))
        except InputError:
            return None
        return room, answers, [each for each in answers if each.is_struck]

    behind = []
    for session, each in _followers.copy().items():
        if not Runtime.exists() or not Runtime.instance().is_active_session(session):
            _followers.pop(session, None)  # the page is run again when it reconnects
        elif time.monotonic() >= each.drawn_at + each.rest_s:
            now = present(each.code)
            # A phone needs only the values that are struck out, which are few.
            if not now or each.stamp_of(now[0], now[1] if each.rest_s else now[2]) != each.stamp:
                behind.append((session, each))
    return sorted(behind, key=lambda pair: (-pair[1].rest_s, pair[1].drawn_at))


def _wake(session_id: str, follower: _Follower) -> bool:
    session = Runtime.instance().get_app_session(session_id)
    if not session or session._scriptrunner:
        return False

    def run() -> None:
        if session._scriptrunner:  # ours would take the place of a request that is waiting, with its entries
            return
        if session.has_fragment(follower.request.fragment_id):
            session.request_rerun(follower.request)
        else:
            _followers.pop(session_id, None)

    session._call_soon_on_event_loop(run)
    return True
