"""Totals and means among the values. Each is known by arithmetic, together with being set apart."""

import math
import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

FOOT_ROWS = 15
# A label only sets a row apart. In other languages the row's shape, a gap or its decimals do.
SUMMARY_WORD = re.compile(
    r"\b(?:(?:sub|grand)?tota+l[es]?|sum|summe|somme|gesamt|mean|average|avg|mittelwert|durchschnitt|moyenne"
    r"|promedio|m[eé]dia)\b",
    re.IGNORECASE,
)


class Item(NamedTuple):
    """`is_apart` is by a gap above it, or by a row of another shape."""

    value: float
    label: str
    is_apart: bool


def _places(value: float) -> int:
    return max(0, -int(Decimal(repr(value)).normalize().as_tuple().exponent))


def _is(value: float, results: Collection[float], *, may_be_rounded: bool = True) -> bool:
    slack = 0.5001 * 10.0 ** -_places(value) if may_be_rounded or value % 1 else 0
    return any(math.isclose(value, result, rel_tol=1e-9, abs_tol=slack) for result in results)


def _statistics(values: Sequence[float]) -> list[float]:
    """The sum and the mean come first."""
    y = np.array(values)
    variances = [y.var(), y.var(ddof=1), y.var(ddof=1) / y.size]
    return [
        y.sum(),
        y.mean(),
        y.size,
        *np.percentile(y, [0, 25, 50, 75, 100]),
        *variances,
        *np.sqrt(variances),
    ]


def _labelled(items: Sequence[Item], words: Collection[str]) -> set[int]:
    """Rows with one of these labels that sum or average all before them, or those since the last such row."""
    found, whole, group, is_closed = set[int](), [0.0, 0], [0.0, 0], False
    for at, (value, label, is_apart) in enumerate(items):
        sums = [total for total, count in (whole, group) if count > 1] if label in words or is_apart else []
        means = [total / count for total, count in (whole, group) if count] if label in words else []
        if (label in words and _is(value, sums + means)) or (sums and group[1] > 2 and value in sums):
            found.add(at)
            is_closed = True
            continue
        group, is_closed = [0.0, 0] if is_closed or (is_apart and group[1] > 1) else group, False
        for running in (whole, group):
            running[:] = round(running[0] + value, 12), running[1] + 1
    return found


def find_summaries(items: Sequence[Item]) -> set[int]:
    """Their places: subtotals anywhere, a first row that sums up the rest, and a block of statistics at the foot."""
    words = {label for label in {item.label for item in items} if SUMMARY_WORD.search(label)}
    found = _labelled(items, words) if words or any(item.is_apart for item in items) else set()
    # A label that also stands on ordinary rows, as a grade of "average" does, is a category.
    if categories := {item.label for at, item in enumerate(items) if at not in found} & words:
        found = _labelled(items, words - categories)
    if len(items) > 2 and items[0].label in words:
        rest = [item.value for at, item in enumerate(items) if at and at not in found]
        found |= {0} if len(rest) > 1 and _is(items[0].value, _statistics(rest)[:2]) else set()
    for cut in range(max(2, len(items) - FOOT_ROWS), len(items)):
        foot = items[cut:]
        if foot[0].label or foot[0].is_apart:
            body = [item.value for at, item in enumerate(items[:cut]) if at not in found]
            if len(body) > 1 and _sums_up(foot, body):
                return found | set(range(cut, len(items)))
    return found


def _sums_up(foot: Sequence[Item], body: list[float]) -> bool:
    """A labelled mean vouches for the rows around it. Without one, every row must be a statistic."""
    results, first, labels = _statistics(body), foot[0], [item.label for item in foot if item.label]
    named = [item for item in foot if SUMMARY_WORD.search(item.label) and _is(item.value, results[:2])]
    explained = [item for item in foot if _is(item.value, results, may_be_rounded=bool(named))]
    if len(set(labels)) < len(labels):
        return False
    if named and (first.is_apart or first in named):
        return len(explained) == len(foot) or any(_is(item.value, results[1:2]) for item in named)
    is_sum = len(body) > 2 and _is(first.value, results[:1], may_be_rounded=False) and first.value > max(body)
    is_finer = len(body) > 2 and _places(first.value) > max(map(_places, body[-200:]))
    has_anchor = any(_is(item.value, results[:2], may_be_rounded=False) for item in foot)
    are_all = len({item.value for item in explained}) == len(foot)
    return are_all and has_anchor and (first.is_apart or is_sum or is_finer)
