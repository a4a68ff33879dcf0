"""Totals and means among the values. Each is known by arithmetic, together with being set apart."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

FOOT_ROWS = 15
SUM, MEAN, MEDIAN, OTHER = "sum", "mean", "median", "other"
LOOSE = "loose"  # as "Mean score" is, and the title of a film may be
# A label only sets a row apart. In other languages a gap, the row's shape or the number's own form does.
_WORDS = re.compile(
    r"(?:(?:.* )?(?:(?P<sum>(?:sub-?)?tota+l[es]?|sum|\w*summe|somme|\w*gesamt)|(?P<median>median)"
    r"|(?P<mean>mean|average|avg|mittelwert|durchschnitt|moyenne|promedio|^m[eé]dia))"
    r"|(?P<other>min|max|m..imum|n|count|s\.?[de]\.?|std?\.? ?\w*|variance|range)"
    r"|(?P<loose>(?:mean|average|total) .+))(?: ?\(.*\))? ?[.:=]?",
    re.IGNORECASE,
)


class Item(NamedTuple):
    """`is_apart` is by a gap above it, or by a row of another shape."""

    value: float
    label: str
    is_apart: bool


def kind_of(label: str) -> str | None:
    return match.lastgroup if (match := _WORDS.fullmatch(label[:80])) else None


def _places(value: float) -> int:
    return max(0, -int(Decimal(repr(value)).normalize().as_tuple().exponent))


class Statistics:
    """What a summary of these values could say."""

    def __init__(self, values: Sequence[float]) -> None:
        self.y = y = np.array(values)
        low, lower, median, upper, high = np.percentile(y, [0, 25, 50, 75, 100])
        variances = [y.var(), y.var(ddof=1), y.var(ddof=1) / y.size]
        others = [y.size, low, lower, upper, high, high - low, upper - lower, *variances, *np.sqrt(variances)]
        self._results = {
            SUM: [y.sum()],
            MEAN: [y.mean()],
            MEDIAN: [median],
            OTHER: others,
            LOOSE: [y.sum(), y.mean()],
        }
        self._near, self.places = (2 * low - high, 2 * high - low), max(map(_places, values[-50:]))

    def match(self, value: float, *kinds: str) -> bool:
        """To the places that the value shows."""
        if kinds == (LOOSE,) and value in self.y:
            return False
        results = (each for kind in kinds or self._results for each in self._results[kind])
        return any(math.isclose(value, each, abs_tol=0.5001 * 10.0 ** -_places(value)) for each in results)

    def confirmed(self, rows: Sequence[Item], kinds: dict[str, str | None]) -> list[str | None]:
        """The kind that each row's label claims, where its value bears that out."""
        return [kind if (kind := kinds[row.label]) and self.match(row.value, kind) else None for row in rows]

    def is_new_mean(self, value: float) -> bool:
        """Or a sum, to no fewer places than the values have, and not one of them."""
        slack = 0.5001 * 10.0 ** -max(_places(value), self.places)
        return value not in self.y and min(abs(value - self.y.mean()), abs(value - self.y.sum())) <= slack

    def is_unlike(self, value: float) -> bool:
        return not self._near[0] <= value <= self._near[1]

    def is_telling(self, item: Item) -> bool:
        """A sum or a mean that no ordinary value would be by chance."""
        is_marked, extra_places = bool(item.label or item.is_apart), _places(item.value) - self.places
        is_sum = self.match(item.value, SUM) and self.is_unlike(item.value) and abs(item.value) >= 10
        is_mean = self.match(item.value, MEAN) and extra_places >= (2 if is_marked else 5)
        return self.y.size > 2 and ((is_sum and is_marked) or is_mean)


def _block(rows: Sequence[Item], of: Statistics, kinds: dict[str, str | None]) -> int:
    """How many of these rows, which run to a gap or to the end, sum up the values before them."""
    named = of.confirmed(rows, kinds)
    telling, labels = [of.is_telling(row) for row in rows], [row.label for row in rows if row.label]
    has_mean = MEAN in named or any(
        is_so and of.match(row.value, MEAN) for row, is_so in zip(rows, telling, strict=True)
    )
    opens = named[0] or telling[0] or rows[0].is_apart
    if opens and len(rows) <= FOOT_ROWS and len(set(labels)) == len(labels):
        # No list has every statistic, so a mean also vouches for numbers beside it that are unlike the values.
        if has_mean and all(of.match(row.value) or of.is_unlike(row.value) for row in rows):
            return len(rows)
        if all(named) and named != [OTHER]:
            return len(rows)
        is_new = any(of.is_new_mean(row.value) for row in rows) and rows[0].is_apart and of.y.size > 2
        are_fine = len(rows) == 1 or any(_places(row.value) > of.places for row in rows)
        if is_new and are_fine and all(of.match(row.value) for row in rows):
            return len(rows)
    is_exact = math.isclose(rows[0].value, of.y.mean()) and rows[0].value not in of.y
    return int(
        telling[0] or (named[0] == SUM and rows[0].value != 0) or (named[0] in (MEAN, LOOSE) and is_exact)
    )


def _search(items: Sequence[Item], kinds: dict[str, str | None]) -> set[int]:
    """A label that fails is a category, as a grade of "average" is, and is struck from `kinds`."""
    found, whole, start, total = set[int](), list[float](), 0, 0.0
    for at, item in enumerate(items):
        if at in found:
            continue
        size, is_near_end = len(whole) - start, at >= len(items) - FOOT_ROWS
        is_marked = is_near_end or item.is_apart or (item.label and abs(item.value - total) < 1e-6)
        may_add_up = (
            is_marked and size > 2 and min(abs(item.value - total), abs(item.value - total / size)) < 0.51
        )
        if kinds[item.label] == SUM and size == 1 and item.value == total:  # of a group of one
            found.add(at)
            start, total = len(whole), 0
            continue
        if kinds[item.label] or may_add_up or (is_near_end and (item.is_apart or start)):
            following = items[at : at + FOOT_ROWS + 1]
            # Rows of another shape are each apart, so at the end only the end closes them.
            gap = next((i for i, row in enumerate(following) if i and row.is_apart), len(following))
            bases = [
                each for each in (whole[start:], whole if is_near_end and start else []) if len(each) > 1
            ]
            runs = [following[:gap], *[following] * is_near_end]
            if count := max(
                (_block(run, of, kinds) for of in map(Statistics, bases) for run in runs), default=0
            ):
                found.update(range(at, at + count))
                start, total = len(whole), 0
                continue
            kinds[item.label] = None
        start, total = (len(whole), 0) if item.is_apart and size > 1 else (start, total)
        whole.append(item.value)
        total += item.value
    return found


def find_summaries(items: Sequence[Item]) -> set[int]:
    """Their places: after a group, at the foot, or in the first rows."""
    worded = {label: kind_of(label) for label in {item.label for item in items}}
    kinds = dict(worded)
    found = _search(items, kinds)
    if any(worded[items[at].label] and not kinds[items[at].label] for at in found):
        found = _search(items, kinds)
    for count in range(min(3, len(items) - len(found) - 2), 0, -1):
        top = items[:count]
        if all(worded[row.label] for row in top) or (count == 1 and top[0].label):
            of = Statistics([item.value for at, item in enumerate(items) if at >= count and at not in found])
            named = of.confirmed(top, worded)
            if (all(named) and set(named) != {OTHER}) or (count == 1 and of.is_telling(top[0])):
                return found | set(range(count))
    return found
