"""Two samples from one table: two of its columns, or one column split by the labels in another."""

from typing import NamedTuple

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.sample import Sample
from bayesapp.reading.table import Codes, Table

MOST_LABELS, _MOST_COLUMNS_TRIED = 30, 12


class TwoSamples(NamedTuple):
    names: tuple[str, str]
    samples: tuple[Sample, Sample]
    labels: tuple[str, ...] = ()  # all that there are to choose from
    unlabelled: int = 0  # rows


def likely_group_column(table: Table, values: str) -> str | None:
    """The first with a few labels that repeat: any in words, or exactly two in numbers."""
    for name in (name for name in table.names[:_MOST_COLUMNS_TRIED] if name != values):
        counts = table.labels(name, most := 2 if name in table.columns else MOST_LABELS)
        del counts[""]
        if 2 <= len(counts) <= min(most, counts.total() / 2):
            return name
    return None


def two_columns(table: Table, first: str, second: str, missing: Codes) -> TwoSamples:
    if first == second:
        raise InputError("Two groups need two columns of numbers, or one beside a column of group names.")
    one, other = (table.read(name, missing=missing) for name in (first, second))
    return TwoSamples((first, second), (one, other))


def split_column(table: Table, values: str, by: str, chosen: list[str | None], missing: Codes) -> TwoSamples:
    """A label that is not chosen is the first that is left."""
    counts = table.labels(by, MOST_LABELS)
    unlabelled, labels = counts.pop("", 0), tuple(counts)
    if by == values or not 2 <= len(labels) <= MOST_LABELS:
        raise InputError(f"A column of groups needs from 2 to {MOST_LABELS} labels. {quoted(by)} is not one.")
    spare = (label for label in labels if label not in chosen)
    first, second = (label if label in labels and label else next(spare) for label in chosen)
    if first == second:
        raise InputError("Choose two different groups.")
    one, other = (table.read(values, missing=missing, where=(by, label)) for label in (first, second))
    return TwoSamples((first, second), (one, other), labels, unlabelled)
