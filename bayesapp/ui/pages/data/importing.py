"""Reading a visitor's own values. They replace the earlier ones only once they have been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from typing import Any

import streamlit as st
from starlette.formparsers import MultiPartParser

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.reading import ALL_VALUES, MAX_BYTES, MAX_ROWS, SEPARATORS, AmbiguityError, Source, Table
from bayesapp.scenario.settings import NumberList
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.visit import OwnData, Visit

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
    # In the keys of its controls, so that none can inherit a choice made for another file.
    serial: int = field(default_factory=count().__next__)
    settled: dict[str, Any] = field(default_factory=dict)
    is_due: bool = True
    sheets: tuple[str, ...] = ()
    table: Table | None = None
    problem: InputError | None = None
    result: OwnData | None = None

    def settle(self, visit: Visit, option: str, value: object) -> None:
        visit.touch()
        if option not in ("column", "missing"):
            self.settled.pop("column", None)
        self.settled[option], self.is_due = value, True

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


def paste(visit: Visit) -> None:
    def start() -> None:
        visit.touch()
        visit.scratch["paste"] = Reading(cache(partial(Source.from_text, st.session_state["pasted"])))

    st.text_area(
        "Your numbers", key="pasted", placeholder="97.9\n97.5", on_change=start, persist_state="session"
    )
    st.button("Use these numbers", on_click=start)
    _follow(visit, "paste")


def upload(visit: Visit) -> None:
    def start() -> None:
        visit.touch()
        if file := st.session_state["upload"]:
            visit.scratch["upload"] = Reading(
                cache(partial(Source.from_bytes, file.getvalue())), file.name[:80]
            )

    file = st.file_uploader("A CSV, TSV, text, xlsx, xls or ods file", key="upload", on_change=start)
    text.aside(f"Up to {MAX_ROWS:,} rows. The file stays in memory, for you alone, and is never saved.")
    _follow(visit, "upload")
    if file:
        st.html(_RELEASE_FILE.format(hash(file.file_id)), unsafe_allow_javascript=True)


def _follow(visit: Visit, name: str) -> None:
    reading: Reading | None = visit.scratch.get(name)
    if reading is None:
        if name == "upload" and visit.own and visit.own.file:
            text.aside("Only the column that was read is kept. For another, give the file again.")
        return
    if reading.is_due:

        def read() -> None:
            reading.result = reading.read()
            if reading.result:
                visit.use_own(reading.result)
            reading.is_due = False

        heavy.in_turn("Reading", read)
        st.rerun()  # the top of the page and the address must show the new n and ȳ
    if reading.result and reading.result.data is not visit.sample:  # Back, or other data, have taken over
        return
    _show_problem(visit, reading)
    if len(reading.sheets) > 1:
        _menu(visit, reading, "sheet", "Sheet", {sheet: sheet for sheet in reading.sheets})
    if reading.table and len(reading.table.columns) > 1:
        _menu(visit, reading, "column", "Column", {column: column for column in reading.table.columns})
    with widgets.drawer(visit, "Not read as you meant?", "reading", type="compact") as is_open:
        if is_open:
            for option, (label, choices) in _HOW_TO_READ.items():
                _menu(visit, reading, option, label, choices)
            codes = reading.settled.get("missing", "")
            tied = widgets.mirror(
                f"read_missing_{reading.serial}", codes, partial(reading.settle, visit, "missing")
            )
            st.text_input(_MISSING.label, codes, placeholder="-1 999", **tied)


def _show_problem(visit: Visit, reading: Reading) -> None:
    problem = reading.problem
    kept = "Nothing has changed." if visit.sample.values is None else "The earlier data are still in use."
    if not isinstance(problem, AmbiguityError):
        text.alert(*([str(problem), kept] if problem else []))
        return
    text.alert(problem.question, kept)
    if problem.option in _HOW_TO_READ:
        _menu(visit, reading, problem.option, "Your answer", problem.choices)


def _menu(visit: Visit, reading: Reading, option: str, label: str, choices: Mapping[Any, str]) -> None:
    key, settle = (
        f"read_{label.lower().replace(' ', '_')}_{reading.serial}",
        partial(reading.settle, visit, option),
    )
    widgets.select(
        label,
        key,
        choices,
        reading.settled.get(option),
        settle,
        placeholder="Choose one" if reading.problem else "Found automatically",
    )
