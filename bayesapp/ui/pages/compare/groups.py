"""Two samples: how far apart are their means?"""

import streamlit as st

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.difference import difference
from bayesapp.compute.errors import InputError
from bayesapp.compute.hypotheses import difference_sampling
from bayesapp.figures import groups as figures
from bayesapp.reading.groups import TwoSamples, likely_group_column, split_column, two_columns
from bayesapp.reading.table import ALL_VALUES, Table
from bayesapp.report import groups as report
from bayesapp.report.html import paragraphs
from bayesapp.report.sample import preview
from bayesapp.scenario.datasets import DATASETS, SPECIES, penguin_flippers
from bayesapp.scenario.groups import ABOVE, GROUPS, SPREAD, Group, summary_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.scenario.wording import NO_STORY, Wording
from bayesapp.ui import frame, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import panel, widgets
from bayesapp.ui.controls.importing import Importer, Reading
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address, Options

SOURCE = Choice(
    "source",
    "The groups come from",
    "summaries",
    {"summaries": "Summaries", "paste": "Paste", "upload": "Upload"},
)
SETTINGS = (SOURCE, SPREAD, ABOVE, *(setting for group in GROUPS for setting in group.settings))


def _fill(options: Options, group: Group, name: str, data: Data) -> None:
    """A summary says all that the values do, so a link can carry it."""
    options.chosen[group.name] = name[: group.name.longest]
    options.chosen.update(zip(group.summary, summary_of(data), strict=True))


def _species_menu(group: Group) -> Action:
    def choose(address: Address, species: str) -> None:
        if species in SPECIES:
            _fill(address.options["compare"], group, "", penguin_flippers(species))

    return Action(
        f"species_{group.letter}",
        choose,
        lambda address: group.species(address.options["compare"]) or "Your own numbers",
    )


def _take(address: Address, reading: Reading, table: Table) -> TwoSamples:
    settled, columns = reading.settled, [each for each in table.columns if each != ALL_VALUES] or [ALL_VALUES]
    if "column" not in settled:
        by = likely_group_column(table, "")
        settled["column"] = (
            table.suggested
            if table.suggested in columns and table.suggested != by
            else next((each for each in reversed(columns) if each != by), columns[0])
        )
    first = settled["column"]
    if settled.get("split", ["", None])[1] not in table.names:
        by = likely_group_column(table, first)
        others = [each for each in columns[columns.index(first) :] + columns if each != first]
        settled["split"] = ["by", by] if by else ["beside", others[0] if others else first]
    how, other = settled["split"]
    if how == "by":
        result = split_column(
            table, first, other, [settled.get(f"label_{group.letter}") for group in GROUPS], reading.missing
        )
        settled |= {f"label_{group.letter}": label for group, label in zip(GROUPS, result.names, strict=True)}
    else:
        result = two_columns(table, first, other, reading.missing)
    for group, name, sample in zip(GROUPS, result.names, result.samples, strict=True):
        _fill(address.options["compare"], group, name, sample)
    return result


_SPECIES_MENUS = {group: _species_menu(group) for group in GROUPS}
_IMPORTER = Importer("compare", _take, ["column", "split", "label_a", "label_b"])
ACTIONS = (*_SPECIES_MENUS.values(), *_IMPORTER.actions)


def show(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        _controls(options, scenario.level)
    try:
        _results(options, scenario.level)
    except InputError as error:
        text.alert(error.on_screen, kind="news")


def _results(options: Options, level: float) -> None:
    names, (first, second) = (
        [group.title(options) for group in GROUPS],
        (group.fit(options) for group in GROUPS),
    )
    penguins = DATASETS["penguins"] if all(group.species(options) for group in GROUPS) else None
    wording = Wording(penguins.quantity, units=penguins.units) if penguins else NO_STORY
    gap, sampling, frequentist = difference(first.posterior, second.posterior), None, ""
    try:
        sampling = difference_sampling(first, second)
        frequentist = report.frequentist_sentence(sampling, gap, level)
    except InputError as error:
        frequentist = error.on_screen
    both = figures.both_posteriors(
        [(names[0], first.posterior), (names[1], second.posterior)], level, wording
    )
    with st.container(key="stack", gap="xsmall"):
        chart(both, "groups", height=200, above=report.difference_headline(gap, level))
        chart(
            figures.difference_chart(names, gap, sampling, options[ABOVE], level, wording),
            "difference",
            height=240,
        )
    text.say(report.above_sentence(names, gap, options[ABOVE]))
    with frame.below():
        text.say(frequentist)
        st.html(report.groups_table(zip(names, (first, second), strict=True), level))
        if penguins:
            text.source(f"Flipper lengths of adult penguins: {penguins.source}.")


def _controls(options: Options, level: float) -> None:
    widgets.switch(SOURCE, is_named=False)
    with st.container():
        if options[SOURCE] == "paste":
            _show_reading(
                _IMPORTER.paste(
                    options, "Two columns, or values beside their groups", "group height\nwomen 168\nmen 181"
                )
            )
        elif options[SOURCE] == "upload":
            _show_reading(_IMPORTER.upload(options))
    st.html(_both_groups(options))
    widgets.switch(SPREAD)
    widgets.box(ABOVE)
    panel.level_menu(level)


def _both_groups(options: Options) -> str:
    """A menu for each group, and then a row of two boxes for each of their numbers."""
    species = {each: f"{each} penguins" for each in SPECIES}
    menus = "".join(widgets.menu_html(_SPECIES_MENUS[group], species, group.place) for group in GROUPS)
    columns = []
    for group in GROUPS:
        n, ybar, s = group.summary
        hints: dict[object, str] = {
            group.name: group.species(options) or group.place,
            group.mu0: "Flat",
            group.tau0: "Flat",
        }
        settings = (
            group.name,
            n,
            ybar,
            group.sigma if options[SPREAD] == "known" else s,
            group.mu0,
            group.tau0,
        )
        columns.append(
            [
                widgets.box_html(each, f"{group.place}: {each.label}", placeholder=hints.get(each, ""))
                for each in settings
            ]
        )
    rows = "".join(
        f'<span aria-hidden="true">{each.label}</span>{first}{second}'
        for each, first, second in zip(settings, *columns, strict=True)
    )
    return f'<div class="two-groups"><div>{menus}</div>{rows}</div>'


def _show_reading(reading: Reading | None) -> None:
    if not reading:
        return
    _IMPORTER.show_problem(reading, "The numbers below are still in use.")
    if table := reading.table:
        column = reading.settled.get("column")
        _IMPORTER.menu("column", "Values", {each: each for each in table.columns})
        splits = {("by", each): f"Split by {each}" for each in table.names if each != column}
        _IMPORTER.menu(
            "split",
            "Groups",
            splits
            | {
                ("beside", each): f"The second is the column {each}"
                for each in table.columns
                if each not in (column, ALL_VALUES)
            },
        )
        st.html(preview(table, column))
    if result := reading.result:
        for group in GROUPS if len(result.labels) > 1 else ():
            _IMPORTER.menu(
                f"label_{group.letter}", f"{group.place}'s label", {each: each for each in result.labels}
            )
        text.show(paragraphs(report.reading_notes(result), "remark"))
    _IMPORTER.show_how_to_read()
