"""Reading a visitor's own values. They replace the earlier ones only once they have been read."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any
from urllib.parse import quote, unquote

import streamlit as st
from starlette.formparsers import MultiPartParser

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.reading import MAX_BYTES, MAX_ROWS, SEPARATORS, AmbiguityError, Source, Table
from bayesapp.scenario.settings import NumberList
from bayesapp.ui import heavy, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address, Options, Private
from bayesapp.ui.state.visit import this_visit

# The web server would otherwise pass any upload over 1 MB through a temporary file.
MultiPartParser.spool_max_size = 2 * MAX_BYTES

# Streamlit keeps every uploaded file until its visitor leaves or presses this button.
_RELEASE_FILE = """<script data-file="{}">
document.querySelector(".st-key-upload [data-testid=stFileChipDeleteBtn] button")?.click()</script>"""
_MISSING = NumberList(
    "missing", "Numbers that mean “missing”", (), Parameter("missing", "A code", ""), most=10
)
_HOW_TO_READ: dict[str, tuple[str, Mapping[Any, str]]] = {
    "separator": ("Between values", SEPARATORS),
    "decimal": ("Decimal mark", {".": "Point, as in 98.6", ",": "Comma, as in 98,6"}),
    "header": ("First row", {True: "Names", False: "Values"}),
}


@dataclass
class Reading:
    """A file or a text that is being read, and what the visitor has settled about it."""

    open: Callable[[], Source]
    file: str = ""
    settled: dict[str, Any] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()
    table: Table | None = None
    problem: InputError | None = None
    result: Any = None  # whatever the page made of it

    @property
    def missing(self) -> tuple[float, ...]:
        return _MISSING.read(self.settled.get(_MISSING.key, ""))

    @property
    def cause(self) -> str:
        return self.problem.question if isinstance(self.problem, AmbiguityError) else str(self.problem)


def _token(value: object) -> str:
    """Any choice as the value of a menu's option, which may be a user's text or white space."""
    return quote(json.dumps(value))


class Importer:
    """One page's paste box, file picker and menus.

    `take` puts a table's values to use, or raises InputError. `choices` are what it lets the visitor settle about
    a table, each of which undoes those after it.
    """

    def __init__(
        self, page: str, take: Callable[[Address, Reading, Table], Any], choices: Sequence[str]
    ) -> None:
        self._page, self._take, self._choices = page, take, list(choices)
        self._kept: Private[Reading] = Private("reading")
        self._paste = Action(
            "paste",
            lambda address, form: self._read(
                address, Reading(cache(partial(Source.from_text, json.loads(form)["numbers"])))
            ),
        )
        self._settle = {
            option: self._settling(option) for option in ("sheet", _MISSING.key, *_HOW_TO_READ, *choices)
        }
        self.actions = (self._paste, *self._settle.values())

    def _read(self, address: Address, reading: Reading) -> None:
        def read() -> None:
            settled, reading.table, reading.problem, reading.result = reading.settled, None, None, None
            try:
                source = reading.open()
                reading.sheets = source.sheets
                reading.table = source.table(
                    settled.get("sheet"), **{key: settled.get(key) for key in _HOW_TO_READ}
                )
                reading.result = self._take(address, reading, reading.table)
            except InputError as error:
                reading.problem = error.with_traceback(None)

        address.options[self._page].private[self._kept] = reading
        heavy.waited_for(read)
        address.parting_notice = (
            f"Your numbers were not read, and are not in use. {reading.cause}" if reading.problem else ""
        )

    def _settling(self, option: str) -> Action:
        is_typed = option == _MISSING.key
        undone = (
            []
            if is_typed
            else self._choices[self._choices.index(option) + 1 :]
            if option in self._choices
            else self._choices
        )

        def settle(address: Address, text: str) -> None:
            if reading := address.options[self._page].kept(self._kept):
                reading.settled = {key: value for key, value in reading.settled.items() if key not in undone}
                reading.settled[option] = text if is_typed else json.loads(unquote(text))
                self._read(address, reading)

        def shown(address: Address) -> str:
            reading = address.options[self._page].kept(self._kept)
            if reading and option in reading.settled:
                return str(reading.settled[option]) if is_typed else _token(reading.settled[option])
            return "" if is_typed else "Choose one" if reading and reading.problem else "Found automatically"

        return Action(option, settle, shown)

    def paste(self, options: Options, label: str, placeholder: str) -> Reading | None:
        """Draw the box, and return what was last pasted."""
        widgets.form(
            self._paste, f"pasted_{self._page}", {"numbers": label}, "Use these numbers", lines=placeholder
        )
        return reading if (reading := options.kept(self._kept)) and not reading.file else None

    def _take_upload(self) -> None:
        visit = this_visit()
        if file := st.session_state["upload"]:
            with visit.lock:
                self._read(
                    visit.address,
                    Reading(cache(partial(Source.from_bytes, file.getvalue())), file.name[:80] or "a file"),
                )
                visit.address.notices, visit.address.as_given = [], None

    def upload(self, options: Options) -> Reading | None:
        """Draw the picker, and return what was last uploaded."""
        file = st.file_uploader(
            "A CSV, TSV, text, xlsx, xls or ods file", key="upload", on_change=self._take_upload
        )
        text.aside(f"Up to {MAX_ROWS:,} rows. The file stays in memory, for you alone, and is never saved.")
        if file:
            st.html(_RELEASE_FILE.format(hash(file.file_id)), unsafe_allow_javascript=True)
        else:
            st.empty()
        return reading if (reading := options.kept(self._kept)) and reading.file else None

    def menu(self, option: str, label: str, choices: Mapping[Any, str]) -> None:
        widgets.select(self._settle[option], label, {_token(value): name for value, name in choices.items()})

    def show_problem(self, reading: Reading, kept: str) -> None:
        """What went wrong or is still open, and the menu of sheets. `kept` says what is in use meanwhile."""
        problem = reading.problem
        text.alert(*([reading.cause, kept] if problem else []))
        if isinstance(problem, AmbiguityError) and problem.option in _HOW_TO_READ:
            self.menu(problem.option, "Your answer", problem.choices)
        if len(reading.sheets) > 1:
            self.menu("sheet", "Sheet", {sheet: sheet for sheet in reading.sheets})

    def show_how_to_read(self) -> None:
        with widgets.drawer("Not read as you meant?", "reading", type="compact") as is_open:
            if is_open:
                for option, (label, choices) in _HOW_TO_READ.items():
                    self.menu(option, label, choices)
                widgets.box(_MISSING, placeholder="-1 999")
