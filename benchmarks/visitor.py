"""One visitor with no browser, who sends what a browser would and keeps what it would keep."""

import base64
import ipaddress
import json
import random
import time
from asyncio import timeout
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Slider_pb2 import Slider
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from bayesapp.ui.guard import SORRY

LONGEST_WAIT_S = 60
_PIECE = 2**19  # as in files.js


class AppError(Exception):
    """The app showed an exception, or did not take what was sent."""


class Answer(NamedTuple):
    seconds: float  # from the request to the end of its run: no download of scripts, and no drawing
    size: int  # bytes on the wire, after compression


class _Counting(ClientConnection):
    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


class _DirectConnect(connect):
    """A connection that does not follow redirects, so it stays on loopback."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


def stream_url(url: str) -> str:
    """Return the app's websocket address; only a literal loopback IP is accepted."""
    parts = urlsplit(url)
    host = ipaddress.ip_address(parts.hostname or "")
    if parts.scheme != "http" or not host.is_loopback:
        raise ValueError(f"{url} is not an http:// loopback address")
    name = f"[{host}]" if host.version == 6 else str(host)
    return f"ws://{name}:{parts.port or 80}{parts.path.rstrip('/')}/_stcore/stream"


def open_session(url: str) -> connect:
    """Like a browser, it offers compression, and the server decides."""
    return _DirectConnect(
        stream_url(url),
        subprotocols=[Subprotocol("streamlit")],
        compression="deflate",
        create_connection=_Counting,
        proxy=None,
        max_size=None,
        ping_interval=None,
        open_timeout=LONGEST_WAIT_S,
        close_timeout=1,
    )


class Visitor:
    """It learns every id from the server's messages, and so serves for the baseline, which has no journal."""

    def __init__(self, connection: _Counting, url: str, query: str) -> None:
        self.reply: dict[str, Any] = {}
        self.request = BackMsg()  # the latest
        self.stored: dict[str, str] = {}  # as a browser keeps it between visits
        self.html = ""  # of the latest run
        self.sliders: dict[tuple[int, ...], Slider] = {}  # by their places on the page
        self._connection, self._url, self._query, self._page_hash = connection, url, query, ""
        self._widgets: dict[str, WidgetState] = {}
        self._journal: tuple[str, str] | None = None  # its widget's id and its fragment's
        self._runs, self._cached = 0, dict[str, tuple[int, ForwardMsg]]()
        self._longest_unused = 0  # in runs

    async def move_a_slider(self, rng: random.Random) -> Answer:
        """Any of them, to any other of its steps."""
        slider = rng.choice([each for each in self.sliders.values() if not each.disabled])
        state = self._widgets[slider.id]
        while (text := _any_step(slider, rng)) == _shown(state):
            pass
        return await self.slide(slider, text)

    async def slide(self, slider: Slider, text: str) -> Answer:
        self._widgets[slider.id] = _slider_state(slider, text)
        if not self._journal:
            return await self.rerun()
        return await self.enter(slider.id.partition("-slider_")[2], text.replace(",", ""), by_slider=True)

    async def enter(self, key: str, text: str, *, by_slider: bool = False) -> Answer:
        if not self._journal:
            raise AppError("the page has no journal")
        (widget, fragment), number = self._journal, self.reply["applied"] + 1
        entries = [[number, self.reply["page"], key, text, by_slider]]
        sent = {"token": self.reply["token"], "entries": entries, "at": 1000 * time.time()}
        if self.reply["recalls"]:
            sent["stored"] = self.stored
        self._widgets[widget] = WidgetState(id=widget, json_value=json.dumps({"sent": sent}))
        answer = await self.rerun(fragment=fragment)
        async with timeout(LONGEST_WAIT_S):
            while self.reply["applied"] != number:  # that was a run which the server began by itself
                await self.next_run()
        return answer

    async def next_run(self) -> None:
        while not self._take(ForwardMsg.FromString(await self._connection.recv(decode=False))):
            pass

    async def upload(self, name: str, content: bytes) -> None:
        """On a page that takes a file."""
        for at in range(0, len(content), _PIECE):
            await self.enter("piece", f"{at},{base64.b64encode(content[at : at + _PIECE]).decode()}")
        await self.enter("upload", json.dumps([name, len(content)]))
        if self.reply["values"]["data"] != "own":
            raise AppError("a file was not read")

    async def rerun(self, *, page: str = "", fragment: str = "") -> Answer:
        self.request = BackMsg()
        state = self.request.rerun_script
        state.query_string, state.page_name = self._query, page
        state.page_script_hash, state.fragment_id = self._page_hash, fragment
        state.widget_states.widgets.extend(self._widgets.values())
        state.cached_message_hashes.extend(self._cached)
        context = state.context_info
        context.url, context.locale, context.color_scheme = self._url, "en-US", "light"
        context.timezone, context.timezone_offset, context.is_embedded = "UTC", 0, False
        start, received = time.perf_counter(), self._connection.received
        async with timeout(LONGEST_WAIT_S):
            await self._connection.send(self.request.SerializeToString())
            await self.next_run()
        return Answer(time.perf_counter() - start, self._connection.received - received)

    def _take(self, message: ForwardMsg) -> bool:
        """Return whether it ends the answer."""
        place = tuple(message.metadata.delta_path)
        if message.ref_hash:
            message = self._cached[message.ref_hash][1]
        if message.metadata.cacheable:
            self._cached[message.hash] = self._runs, message
        match message.WhichOneof("type"):
            case "new_session":
                self._page_hash, self.html = message.new_session.page_script_hash, ""
                self._longest_unused = message.new_session.config.max_cached_message_age
                if not message.metadata.run.fragment_ids:
                    self.sliders.clear()
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "delta":
                self._draw(message, place)
            case "script_finished" if message.script_finished == ForwardMsg.FINISHED_WITH_COMPILE_ERROR:
                raise AppError("compile error")
            case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self._forget(message.metadata.run.fragment_ids)
                return True
        return False

    def _draw(self, message: ForwardMsg, place: tuple[int, ...]) -> None:
        element, fragment = message.delta.new_element, message.delta.fragment_id
        match element.WhichOneof("type"):
            case "exception":
                raise AppError(element.exception.type or "exception")
            case "html" if SORRY in element.html.body:
                raise AppError("a fault, which the server has logged")
            case "html":
                self.html += element.html.body
            case "slider":
                slider = self.sliders[place] = element.slider
                if slider.set_value or slider.id not in self._widgets:
                    self._widgets[slider.id] = _slider_state(slider, _given(slider))
            case "bidi_component" if (component := element.bidi_component).component_name == "journal":
                self._journal, (self.reply,) = (component.id, fragment), json.loads(component.json)

    def _forget(self, fragments: Sequence[str]) -> None:
        """Widgets that have left the page, and messages that their part of it has not used for a few runs."""
        self._runs += 1
        oldest = self._runs - self._longest_unused
        self._cached = {
            key: (used, message)
            for key, (used, message) in self._cached.items()
            if used >= oldest or (fragments and message.delta.fragment_id not in fragments)
        }
        present = {*(each.id for each in self.sliders.values()), *(self._journal or ())}
        self._widgets = {key: state for key, state in self._widgets.items() if key in present}


def _any_step(slider: Slider, rng: random.Random) -> str:
    if slider.options:
        return str(rng.choice(slider.options))
    return f"{slider.min + slider.step * rng.randint(0, round((slider.max - slider.min) / slider.step)):.12g}"


def _given(slider: Slider) -> str:
    if slider.options:
        return str(slider.raw_value[0] if slider.raw_value else slider.options[int(slider.default[0])])
    return f"{(slider.value or slider.default)[0]:.12g}"


def _shown(state: WidgetState) -> str:
    words = state.string_array_value.data
    return words[0] if words else f"{state.double_array_value.data[0]:.12g}"


def _slider_state(slider: Slider, text: str) -> WidgetState:
    state = WidgetState(id=slider.id)
    if slider.options:
        state.string_array_value.data.append(text)
    else:
        state.double_array_value.data.append(float(text))
    return state


@asynccontextmanager
async def visiting(url: str, address: str = "") -> AsyncIterator[Visitor]:
    """Open an address such as "data?example=births"."""
    page, _, query = address.partition("?")
    async with open_session(url) as connection:
        visitor = Visitor(cast(_Counting, connection), f"{url}/{page}", query)
        await visitor.rerun(page=page)
        yield visitor
