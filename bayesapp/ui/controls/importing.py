"""Reading a visitor's own values. They replace the earlier ones only once they have been read."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from html import escape
from typing import Any
from urllib.parse import quote, unquote

import streamlit as st

from bayesapp.compute.errors import InputError, quoted
from bayesapp.compute.parameters import Parameter
from bayesapp.reading.limits import MAX_BYTES, MAX_ROWS, TOO_MANY_BYTES, AmbiguityError
from bayesapp.reading.separator import SEPARATORS
from bayesapp.reading.source import Source
from bayesapp.reading.table import Table
from bayesapp.report.sample import first_values
from bayesapp.scenario.settings import NumberList
from bayesapp.ui import heavy, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address, Options, Private
from bayesapp.ui.state.entries import PIECE

_MISSING = NumberList(
    "missing", "Numbers that mean “missing”", (), Parameter("missing", "A code", ""), most=10
)
_ARRIVED: Private[bytearray] = Private("pieces")
_ORIGIN = "origin"  # among what is settled, it tells one content from another
_HOW_TO_READ: dict[str, tuple[str, Mapping[Any, str]]] = {
    "separator": ("Between values", SEPARATORS),
    "decimal": ("Decimal mark", {".": "Point, as in 98.6", ",": "Comma, as in 98,6"}),
    "header": ("First row", {True: "Names", False: "Values"}),
    "sideways": ("Each quantity is in", {False: "A column", True: "A row: turn the table"}),
    "totals": ("Totals and means", {False: "Leave them out", True: "They are values"}),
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
    answers: dict[Any, str] = field(default_factory=dict)  # to a question, with what each would give
    labels: list[str] = field(default_factory=list)  # of the column that chooses the rows
    result: Any = None  # whatever the page made of it

    @classmethod
    def of(cls, content: str | bytes, file: str = "") -> "Reading":
        read = partial(Source, content)
        return cls(cache(read), file, {_ORIGIN: str(hash(content))})

    @property
    def missing(self) -> tuple[float, ...]:
        return _MISSING.read(self.settled.get(_MISSING.key, ""))

    def make_table(self, **answers: Any) -> Table:
        settled = self.settled | answers
        return self.open().table(settled.get("sheet"), **{key: settled.get(key) for key in _HOW_TO_READ})

    def outcome(self, option: str, answer: Any) -> str:
        """What would be read, if the question were answered so."""
        try:
            table = self.make_table(**{option: answer})
            column = (self.settled | {option: answer}).get("column")
            return first_values(table.read(column if column in table.columns else table.suggested))
        except InputError:
            return ""

    @property
    def cause(self) -> str:
        cause = self.problem.question if isinstance(self.problem, AmbiguityError) else str(self.problem)
        return f"{quoted(self.file)}: {cause}" if self.file else cause


def _token(value: object) -> str:
    """Any choice as the value of a menu's option, which may be a user's text or white space."""
    return quote(json.dumps(value))


class Importer:
    """One page's paste box, file picker and menus.

    `take` puts a table's values to use, or raises InputError. `choices` are what it lets the visitor settle about
    a table. The first is a column, and each undoes those after it.
    """

    def __init__(
        self, page: str, take: Callable[[Address, Reading, Table], Any], choices: Sequence[str]
    ) -> None:
        self._page, self._take, self._choices = page, take, list(choices)
        self._kept: Private[Reading] = Private("reading", lasts=True)
        self._paste = Action("paste", self._take_paste)
        self.settle = {
            option: self._settling(option) for option in ("sheet", _MISSING.key, *_HOW_TO_READ, *choices)
        }
        files = Action(PIECE, self._take_piece), Action("upload", self._take_upload)
        self.actions = (self._paste, *files, *self.settle.values())

    def _take_paste(self, address: Address, form: str) -> None:
        """Text is edited and given again, so the choices made for it stay where they still can."""
        before, reading = (
            address.options[self._page].kept(self._kept),
            Reading.of(json.loads(form)["numbers"]),
        )
        if before and not before.file:
            is_same = before.settled[_ORIGIN] == reading.settled[_ORIGIN]
            reading.settled |= {
                key: value for key, value in before.settled.items() if is_same or key in self._choices
            }
        self._read(address, reading)

    def _take_piece(self, address: Address, text: str) -> None:
        place, _, piece = text.partition(",")
        private = address.options[self._page].private
        if place == "0":
            private[_ARRIVED] = bytearray()
        if len(private.get(_ARRIVED, b"")) == int(place) < MAX_BYTES:
            private[_ARRIVED] += base64.b64decode(piece)

    def _take_upload(self, address: Address, text: str) -> None:
        name, size = json.loads(text)
        name, content = name[:80] or "a file", bytes(address.options[self._page].private.pop(_ARRIVED, b""))

        def refuse() -> Source:
            raise (
                InputError(TOO_MANY_BYTES)
                if size > MAX_BYTES
                else InputError("It did not arrive whole. Choose it again.")
            )

        self._read(address, Reading.of(content, name) if len(content) == size else Reading(refuse, name))

    def return_to(self, address: Address, settled: Mapping[str, Any]) -> None:
        """Read the kept content as it was once read, if that was this content."""
        reading = address.options[self._page].kept(self._kept)
        if reading and settled.get(_ORIGIN, "") == reading.settled.get(_ORIGIN):
            reading.settled = dict(settled)
            self._read(address, reading)

    def _read(self, address: Address, reading: Reading) -> None:
        def read() -> None:
            settled, reading.table, reading.problem, reading.result = reading.settled, None, None, None
            try:
                reading.sheets = reading.open().sheets
                reading.table = reading.make_table()
                if settled.get(self._choices[0]) not in reading.table.columns:
                    reading.settled = {key: settled[key] for key in settled if key not in self._choices}
                reading.result = self._take(address, reading, reading.table)
            except InputError as error:
                reading.problem = error.with_traceback(None)
            if isinstance(asked := reading.problem, AmbiguityError) and asked.option != "sheet":
                reading.answers = {each: reading.outcome(asked.option, each) for each in asked.choices}

        address.options[self._page].private[self._kept] = reading
        heavy.waited_for(read)
        address.parting_notice = (
            f"Your numbers were not read, and are not in use. {reading.cause}" if reading.problem else ""
        )

    def _settling(self, option: str) -> Action:
        is_typed, order = option == _MISSING.key, ["sheet", *self._choices]
        undone = order[order.index(option) + 1 :] if option in order else []

        def settle(address: Address, text: str) -> None:
            if is_typed:
                _MISSING.read(text)
            if reading := address.options[self._page].kept(self._kept):
                reading.settled = {key: value for key, value in reading.settled.items() if key not in undone}
                reading.settled[option] = text if is_typed else json.loads(unquote(text))
                self._read(address, reading)

        def shown(address: Address) -> str:
            reading = address.options[self._page].kept(self._kept)
            if reading and (option in reading.settled or option == "by"):
                return str(reading.settled[option]) if is_typed else _token(reading.settled.get(option))
            return "" if is_typed else "Choose one" if reading and reading.problem else "Found automatically"

        return Action(option, settle, shown, label=_MISSING.label * is_typed)

    def paste(self, options: Options, label: str, placeholder: str) -> Reading | None:
        """Draw the box, and return what was last pasted."""
        widgets.form(
            self._paste, f"pasted_{self._page}", {"numbers": label}, "Use these numbers", lines=placeholder
        )
        return reading if (reading := options.kept(self._kept)) and not reading.file else None

    def upload(self, options: Options) -> Reading | None:
        """Draw the picker, and return what was last uploaded."""
        widgets.file_picker("A CSV, TSV, text, xlsx, xls or ods file", MAX_BYTES)
        text.aside(
            f"Up to {MAX_BYTES >> 20} MB and {MAX_ROWS:,} rows. The server never saves it or shows it to others."
        )
        return reading if (reading := options.kept(self._kept)) and reading.file else None

    def button(self, label: str, option: str, answer: object) -> None:
        widgets.button(label, self.settle[option], _token(answer))

    def menu(self, option: str, label: str, choices: Mapping[Any, str]) -> None:
        names = {_token(value): name for value, name in choices.items()}
        widgets.select(self.settle[option], label, names)

    def show_problem(self, reading: Reading, kept: str) -> None:
        """What went wrong or is still open, and the menu of sheets. `kept` says what is in use meanwhile."""
        problem = reading.problem
        with st.container(key="reading_problem"):
            text.alert(*([reading.cause, kept] if problem else []), kind="news")
        if isinstance(problem, AmbiguityError) and problem.option != "sheet":
            with st.container(key="answers", gap="xsmall"):
                for answer, words in problem.choices.items():
                    label = f"<b>{escape(words)}</b><br><small>{escape(reading.answers[answer])}</small>"
                    widgets.button(
                        label, self.settle[problem.option], _token(answer), kind="wide", is_html=True
                    )
        if len(reading.sheets) > 1:
            self.menu("sheet", "Sheet", {sheet: sheet for sheet in reading.sheets})

    def show_how_to_read(self) -> None:
        with widgets.drawer("Not read as you meant?", "reading", type="compact") as is_open:
            if is_open:
                for option, (label, choices) in _HOW_TO_READ.items():
                    self.menu(option, label, choices)
                widgets.box(_MISSING, placeholder="-1 999")
