"""Reading a visitor's own values. They replace the earlier ones only once they have been read."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any
from urllib.parse import quote, unquote

import streamlit as st
from starlette.formparsers import MultiPartParser

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.reading import ALL_VALUES, MAX_BYTES, MAX_ROWS, SEPARATORS, AmbiguityError, Source, Table
from bayesapp.scenario.scenario import OwnData, Scenario
from bayesapp.scenario.settings import NumberList
from bayesapp.ui import heavy, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import Action, action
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
    result: OwnData | None = None

    def read(self) -> OwnData | None:
        settled, self.table, self.problem = self.settled, None, None
        try:
            source = self.open()
            self.sheets = source.sheets
            self.table = source.table(settled.get("sheet"), **{key: settled.get(key) for key in _HOW_TO_READ})
            column = settled.setdefault("column", self.table.suggested)
            sample = self.table.read(column, missing=_MISSING.read(settled.get("missing", "")))
        except InputError as error:
            self.problem = error.with_traceback(None)
            return None
        return OwnData(column if self.table.has_header and column != ALL_VALUES else "", sample, self.file)


_READING: Private[Reading] = Private("reading")


def _read(address: Address, reading: Reading) -> None:
    address.options["data"].private[_READING] = reading
    reading.result = heavy.waited_for(reading.read)
    if reading.result:
        address.scenario = address.scenario.using(reading.result)
    address.parting_notice = (
        f"Your numbers were not read, and are not in use. {_problem(reading)}" if reading.problem else ""
    )


@action("paste")
def _paste(address: Address, form: str) -> None:
    _read(address, Reading(cache(partial(Source.from_text, json.loads(form)["numbers"]))))


def _token(value: object) -> str:
    """Any choice as the value of a menu's option, which may be a user's text or white space."""
    return quote(json.dumps(value))


def _settling(option: str) -> Action:
    is_typed = option == _MISSING.key

    def settle(address: Address, text: str) -> None:
        if reading := address.options["data"].kept(_READING):
            if option not in ("column", _MISSING.key):
                reading.settled.pop("column", None)
            reading.settled[option] = text if is_typed else json.loads(unquote(text))
            _read(address, reading)

    def shown(address: Address) -> str:
        reading = address.options["data"].kept(_READING)
        if reading and option in reading.settled:
            return str(reading.settled[option]) if is_typed else _token(reading.settled[option])
        return "" if is_typed else "Choose one" if reading and reading.problem else "Found automatically"

    return Action(option, settle, shown)


_SETTLE = {option: _settling(option) for option in ("sheet", "column", _MISSING.key, *_HOW_TO_READ)}
ACTIONS = (_paste, *_SETTLE.values())


def paste(scenario: Scenario, options: Options) -> None:
    widgets.form(_paste, "pasted", {"numbers": "Your numbers"}, "Use these numbers", lines="97.9\n97.5")
    if (reading := options.kept(_READING)) and not reading.file:
        _show_reading(scenario, reading)


def _take_upload() -> None:
    visit = this_visit()
    if file := st.session_state["upload"]:
        with visit.lock:
            _read(
                visit.address,
                Reading(cache(partial(Source.from_bytes, file.getvalue())), file.name[:80] or "a file"),
            )
            visit.address.notices, visit.address.as_given = [], None


def upload(scenario: Scenario, options: Options) -> None:
    file = st.file_uploader("A CSV, TSV, text, xlsx, xls or ods file", key="upload", on_change=_take_upload)
    text.aside(f"Up to {MAX_ROWS:,} rows. The file stays in memory, for you alone, and is never saved.")
    if (reading := options.kept(_READING)) and reading.file:
        _show_reading(scenario, reading)
    elif scenario.own and scenario.own.file:
        text.aside("Only the column that was read is kept. For another, give the file again.")
    if file:
        st.html(_RELEASE_FILE.format(hash(file.file_id)), unsafe_allow_javascript=True)


def _problem(reading: Reading) -> str:
    return reading.problem.question if isinstance(reading.problem, AmbiguityError) else str(reading.problem)


def _show_reading(scenario: Scenario, reading: Reading) -> None:
    if reading.result and reading.result.data is not scenario.sample:  # Back, or other data, have taken over
        return
    problem = reading.problem
    kept = "Nothing has changed." if scenario.sample.values is None else "The earlier data are still in use."
    text.alert(*([_problem(reading), kept] if problem else []))
    if isinstance(problem, AmbiguityError) and problem.option in _HOW_TO_READ:
        _menu(problem.option, "Your answer", problem.choices)
    if len(reading.sheets) > 1:
        _menu("sheet", "Sheet", {sheet: sheet for sheet in reading.sheets})
    if reading.table and len(reading.table.columns) > 1:
        _menu("column", "Column", {column: column for column in reading.table.columns})
    with widgets.drawer("Not read as you meant?", "reading", type="compact") as is_open:
        if is_open:
            for option, (label, choices) in _HOW_TO_READ.items():
                _menu(option, label, choices)
            widgets.box(_MISSING, placeholder="-1 999")


def _menu(option: str, label: str, choices: Mapping[Any, str]) -> None:
    widgets.select(_SETTLE[option], label, {_token(value): name for value, name in choices.items()})
