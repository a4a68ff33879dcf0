"""Where the values come from, and what was read."""

from dataclasses import replace
from html import escape

import streamlit as st

from bayesapp.compute.errors import InputError, quoted
from bayesapp.figures.sample import sample_histogram
from bayesapp.reading.groups import MOST_LABELS
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.sample import Reason, Sample
from bayesapp.reading.table import ALL_VALUES, Table
from bayesapp.report.headline import credible_sentence
from bayesapp.report.html import paragraphs
from bayesapp.report.sample import first_values, left_out_table, preview, sample_headline, sigma_note
from bayesapp.scenario.datasets import DATASETS, REAL_BIRTHS_URL
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import OwnData, Scenario
from bayesapp.scenario.settings import Choice, Words
from bayesapp.ui import banner, cache, frame, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.importing import Importer, Reading
from bayesapp.ui.controls.shared import DATASET
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options

SOURCE = Choice("source", "Source", "paste", {"paste": "Paste", "upload": "Upload", "bundled": "Bundled"})
SEARCH = Words("search", "Search the columns", "")
SETTINGS = (SOURCE, SEARCH)
_FEW_COLUMNS = 12


@action("own_again")
def _use_own_again(address: Address, _: str) -> None:
    if own := address.scenario.own:
        address.use(own)


def _take(address: Address, reading: Reading, table: Table) -> OwnData:
    settled = reading.settled
    if table.is_open and "column" not in settled:
        choices = {ALL_VALUES: "One list", table.suggested: "Separate columns"}
        raise AmbiguityError("Are these numbers one list, or separate columns?", "column", choices)
    column, by, where = settled.setdefault("column", table.suggested), settled.get("by"), None
    if by in table.names and column != ALL_VALUES:
        reading.labels = [label for label in table.labels(by, MOST_LABELS) if label]
        if not 0 < len(reading.labels) <= MOST_LABELS:
            raise InputError(
                f"Rows can be chosen by a column of up to {MOST_LABELS} labels, and {quoted(by)} is not one."
            )
        where = by, settled.setdefault("label", reading.labels[0])
    sample = table.read(column, missing=reading.missing, where=where)
    own = OwnData(
        column if table.has_header and column != ALL_VALUES else "", sample, reading.file, dict(settled)
    )
    address.use(own)
    return own


_IMPORTER = Importer("data", _take, ["column", "by", "label"])
ACTIONS = (_use_own_again, *_IMPORTER.actions)


def return_to(address: Address, own: OwnData) -> None:
    """After Back, let the menus show how these values were read. The rest of the scenario is as the link says."""
    scenario = address.scenario
    _IMPORTER.return_to(address, own.settled)
    address.scenario = replace(scenario, own=address.scenario.own)


def show(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        widgets.switch(SOURCE, is_named=False)
        reading = {"paste": _paste, "upload": _upload, "bundled": _bundled}[options[SOURCE]](
            scenario, options
        )
        if reading and reading.result and reading.result.data is not scenario.all_values:
            reading = None  # other data have taken over
        if reading:
            _show_reading(scenario, options, reading)
        if scenario.own and not scenario.has_own_values:
            widgets.button("Use my own values again", _use_own_again)
    if reading and reading.problem and reading.table and not scenario.all_values:
        # Another set's picture could be taken for theirs.
        text.lead("Your numbers are not in use yet. These are their first rows.")
        st.html(preview(reading.table, reading.settled.get("column")))
        return
    with st.container():
        shown = banner.with_values(scenario, "penguins")
        if reading and reading.result:
            text.show(paragraphs([f"Read {first_values(reading.result.data)}"], "aside news"))
    _histogram(shown)
    text.show(_how_it_was_read(shown, reading))
    if shown is scenario:
        with frame.below():
            text.aside(sigma_note(scenario))
            banner.unknown_sigma_button(scenario)


def _paste(_: Scenario, options: Options) -> Reading | None:
    return _IMPORTER.paste(options, "Your numbers", "97.9\n97.5")


def _upload(scenario: Scenario, options: Options) -> Reading | None:
    reading = _IMPORTER.upload(options)
    if not reading and scenario.own and scenario.own.file:
        text.aside("This tab holds the column that was read. For another, give the file again.")
    return reading


def _show_reading(scenario: Scenario, options: Options, reading: Reading) -> None:
    _IMPORTER.show_problem(
        reading,
        "Nothing has changed." if scenario.sample.values is None else "The earlier data are still in use.",
    )
    if table := reading.table:
        _choose_column(reading, table, options[SEARCH])
    if reading.result and Reason.SUMMARY in reading.result.data.left_out.counts:
        _IMPORTER.button("Bring back the totals and means", "totals", True)
    _IMPORTER.show_how_to_read()


def _choose_column(reading: Reading, table: Table, search: str) -> None:
    column, by, listed = reading.settled.get("column"), reading.settled.get("by"), table.columns
    with st.container(gap="xsmall"):
        if len(listed) > _FEW_COLUMNS:
            widgets.box(SEARCH)
            listed = tuple(name for name in listed if search.casefold() in name.casefold() or name == column)
        if len(table.columns) > 1:
            _IMPORTER.menu("column", "Column", {name: name for name in listed})
        if table.has_header and len(table.names) > 1 and column != ALL_VALUES:
            _IMPORTER.menu(
                "by", "Rows", {None: "All"} | {name: f"By {name}" for name in table.names if name != column}
            )
            if by and len(reading.labels) <= MOST_LABELS:
                _IMPORTER.menu("label", "Which", {label: label for label in reading.labels})


def _bundled(scenario: Scenario, options: Options) -> None:
    widgets.select(DATASET, "Data set", {key: each.title for key, each in DATASETS.items()})
    st.html(
        '<p class="aside">Each set brings its own prior and σ. Our birthweights are simulated; '
        f'<a href="{escape(REAL_BIRTHS_URL)}" target="_blank" rel="noreferrer">Kevin Ross\'s real file</a> '
        "can be saved and uploaded here.</p>"
    )


def _histogram(scenario: Scenario) -> None:
    data, level, wording = scenario.sample, scenario.level, wording_of(scenario)
    try:
        credible, said = (
            scenario.fit.posterior.interval(level),
            credible_sentence(scenario.fit, level, wording),
        )
    except InputError as error:
        credible, said = None, paragraphs([error.on_screen])
    inputs = data, wording, credible, level
    figure = cache.remember("histogram", inputs, lambda: sample_histogram(*inputs))
    chart(figure, "histogram", height=300, above=sample_headline(data))
    text.show(said)


def _how_it_was_read(scenario: Scenario, reading: Reading | None) -> str:
    """The first rows, beside what was assumed and what was left out."""
    data, parts = scenario.all_values, []
    if reading and reading.table:
        parts.append(preview(reading.table, reading.settled.get("column")))
    if isinstance(data, Sample):
        parts.append(paragraphs(data.notes, "remark") + left_out_table(data.left_out))
    cells = "".join(f"<div>{part}</div>" for part in parts if part)
    return cells and f'<div class="as-read">{cells}</div>'
