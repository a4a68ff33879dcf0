"""The observed values: what was read, and what each one does."""

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import S
from bayesapp.compute.sequential import SINGLE_STEPS, Update, has_batches
from bayesapp.reading.cells import shown
from bayesapp.reading.sample import LeftOut
from bayesapp.reading.table import ALL_VALUES, Table
from bayesapp.report.digits import counted, decimals, decimals_for, fixed, percent, significant
from bayesapp.report.html import NONE, big_numbers, paragraphs, table
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import Wording

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 5, 6


def update_caption(update: Update, level: float, wording: Wording) -> str:
    low, high = (fixed(end, decimals(update.after)) for end in update.after.interval(level))
    if update.new.size == 1:
        news = f"Value {update.n:,} is {significant(update.new[0], 9)}."
    else:
        news = f"Values {update.n - update.new.size + 1:,} to {update.n:,} arrive together."
    return f"{news} The {percent(level)} credible interval is now {low} to {high}{wording.after_number}."


def left_out_table(left_out: LeftOut) -> str:
    if not left_out.total:
        return ""
    counts = "; ".join(f"{count:,} ({reason})" for reason, count in left_out.counts.items())
    first = " The first of each kind are listed." if len(left_out.cells) < left_out.total else ""
    rows = [[f"{cell.row:,}", cell.text or "(blank)", cell.reason] for cell in left_out.cells]
    listing = table(["Row", "Cell", "Why"], rows)
    return paragraphs([f"Left out: {counts}.{first}"], "remark") + f'<div class="short">{listing}</div>'


def first_values(data: Data) -> str:
    listed = "; ".join(significant(each, 9) for each in data.raw("Listing")[:4])
    return f"n = {data.n:,}: {listed}{'; …' * (data.n > 4)}"


def preview(read: Table, column: str | None) -> str:
    """The first rows as they were split, about the column that is read, which is marked."""
    at = read.names.index(column) if column in read.names else None
    first = max(0, min((at or 0) - 2, len(read.names) - _PREVIEW_COLUMNS))
    places = range(first, min(first + _PREVIEW_COLUMNS, len(read.names)))
    header = ["Row", *(read.names[place][:30] for place in places)]
    rows = [
        [str(row.number), *(shown(row.at(place))[:30] for place in places)]
        for row in read.head[:_PREVIEW_ROWS]
    ]
    marked = [1 + place - first for place in places if place == at or column == ALL_VALUES]
    return f'<div class="preview">{table(header, rows, marked)}</div>'


def sample_headline(data: Data) -> str:
    sd = data.sd_or_zero
    mean = fixed(data.mean, int(decimals_for(sd / data.n**0.5))) if sd else significant(data.mean, 15)
    return big_numbers(
        {"n": f"{data.n:,}", "Mean ȳ": mean, "Sample SD": significant(sd, 4) if data.n > 1 else NONE}
    )


def sample_range(values: Floats) -> str:
    return f"{counted(values.size, 'value')} from {significant(values.min(), 7)} to {significant(values.max(), 7)}."


def strays_label(strays: Floats) -> str:
    more = f" and {strays.size - 3:,} more" if strays.size > 3 else ""
    return f"Far from the rest: {'; '.join(significant(each, 7) for each in strays[:3])}{more}"


def sigma_note(scenario: Scenario) -> str:
    if S in scenario.parameters:
        return "These values set n, ȳ and s on every page. σ is unknown, and the intervals allow for that."
    return (
        f"These values set n and ȳ on every page. σ is taken as known to be {significant(scenario.sigma, 7)}."
    )


def steps_note(fit: Fit) -> str:
    n, values = fit.data.n, fit.data.raw("Updating")
    first = " With σ unknown, the first step needs two values that differ." * (
        fit.model.fewest_values(fit.prior, values) > 1
    )
    linked = " A value also tells about σ, so its likelihood depends on the earlier values." * (
        fit.model.sigma_is_unknown and n > 2
    )
    batches = f" After {SINGLE_STEPS} values they come in batches." if has_batches(n) else ""
    order = " Another order takes another path to the same end." * bool(np.ptp(values))
    return (
        f"Each posterior is the next step's prior.{order} "
        f"A value off the chart sits at its edge.{first}{linked}{batches}"
    )


def product_sentences(fit: Fit, values: Floats) -> list[str]:
    listed = ", ".join(significant(value, 9) for value in values[:6]) + (", …" if values.size > 6 else "")
    lesson = (
        "With heavy tails the product is not a Normal curve about ȳ, so each value matters."
        if fit.model.needs_values
        else "The product lies exactly on the likelihood of ȳ, a Normal curve with SD σ/√n. "
        "So the values give the same posterior as n and ȳ alone."
    )
    if fit.model.sigma_is_unknown:
        lesson = (
            f"At any one σ, here {significant(fit.model.usual_sigma(fit.data), 4)}, "
            "the product lies exactly on the likelihood "
            "of ȳ. How far apart the values are tells about σ. So they give the same posterior as n, ȳ and s alone."
        )
    return [
        f"Each value ({listed}) gives a likelihood for θ, and independent values multiply theirs.",
        lesson,
    ]
