"""Totals and means among the values. Each is known by arithmetic, together with being set apart."""

import re
from decimal import Decimal

import numpy as np

# How far a row's label sets it apart. `SD` may be a state, and `Mean Girls` or the lack of an ID only hints.
UNLABELLED, NAMED, STATISTIC, HINTED, WORDED = range(5)
_STATISTIC = r"min|max|m..imum|lowest|highest|median|n|count|s\.?[de]|std?\.? ?dev\w*|variance|range|cv"
_WORD = r"mean|average|avg|mittelwert|durchschnitt|moyenne|promedio|^m[eé]dia"
_WORD += r"|(?:sub-?)?tota+l[es]?|sum|\w*summe|somme|\w*gesamt"
_LABEL = re.compile(rf"(?i:({_STATISTIC})|((?:{_WORD}) \w.*)|((?:.* )?(?:{_WORD})))(?: ?\(.*\))? ?[.:=]?")
_LONGEST_FOOT, _MOST_FAILURES = 15, 2000  # the latter bounds the work where gaps are everywhere


def kind_of(label: str) -> int:
    return NAMED + (match.lastindex or 0) if (match := _LABEL.fullmatch(label[:80].strip())) else NAMED


def _places(values: np.ndarray) -> np.ndarray:
    return np.array([max(0, -int(Decimal(str(x)).normalize().as_tuple().exponent)) for x in values])


def _agree(values: np.ndarray, *results: float) -> np.ndarray:
    """Whether each value is one of the results, to the places that it shows."""
    return np.asarray(np.isclose(values, np.c_[[*results]], 1e-9, 0.5001 * 0.1 ** _places(values)).any(0))


def _count_summaries(y: np.ndarray, values: np.ndarray, kinds: np.ndarray, has_gap: bool) -> int:
    """How many of the values, which run to a gap or the end, are a total or mean of y and its statistics."""
    is_total, is_mean = _agree(values, y.sum()) & (values != 0), _agree(values, y.mean()) & (y.size > 1)
    is_new, is_far = np.array([x not in y for x in values]), np.abs(values - y.mean()) > 2 * np.ptp(y)
    variances = y.var() * np.array([y.size - 1, y.size, 1]) / max(y.size - 1, 1)
    others = y.size, np.ptp(y), *np.percentile(y, [0, 25, 50, 75, 100]), *variances, *variances**0.5
    is_statistic = is_total | is_mean | _agree(values, *others) | (is_far & (kinds == STATISTIC))
    closes = values.size <= _LONGEST_FOOT and all(is_statistic & (is_new | (kinds > NAMED)))
    count = values.size if closes else max(1, np.cumprod(is_statistic & (kinds > NAMED)).sum())
    # The less a row's label says, the less likely by chance its value must be.
    finer, adds_up = _places(values) - _places(y[-50:]).max(), (is_total | is_mean) & is_new
    by_word = (kinds == WORDED) & (is_total | (is_mean & (closes or count > 1)))
    by_hint = (kinds >= HINTED) & adds_up & (closes | (finer > 0) | np.isclose(values, y.mean()))
    by_gap = (has_gap and closes and y.size > 2) & adds_up & (finer >= min(count - 1, 1))
    is_large = is_total & is_far & (kinds > UNLABELLED) & (np.abs(values) >= 10)
    by_form = (y.size > 2) & (is_large | (is_mean & (finer >= np.where(kinds, 2, 5))))
    opens = kinds[0] > NAMED or has_gap or by_form[0]
    return int(count) if opens and any((by_word | by_hint | by_gap | by_form)[:count]) else 0


def find_summaries(y: np.ndarray, kinds: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """Which values are summaries: after a group, at the foot, or in the first rows."""
    found, sums, start, failures = np.zeros(y.size, bool), np.cumsum(y) - y, 0, 0
    is_apart, in_foot = gaps | (kinds > NAMED), np.arange(y.size, dtype=np.int32) >= y.size - _LONGEST_FOOT
    for at in map(int, np.flatnonzero(is_apart | in_foot | ((kinds == NAMED) & (y > np.roll(y, 1))))):
        may_be = failures < _MOST_FAILURES and (is_apart[at] or abs(sums[at] - sums[start] - y[at]) < 0.51)
        if at and not found[at] and (may_be or in_foot[at]):
            run = slice(at, at + 1 + np.cumprod(~gaps[at + 1 : at + 1 + _LONGEST_FOOT]).sum())
            groups = [y[start:at], y[:at][~found[:at]]] if in_foot[at] and start else [y[start:at]]
            count = max([0, *(_count_summaries(g, y[run], kinds[run], gaps[at]) for g in groups if g.size)])
            found[at : at + count], failures = True, failures + (not count)
            start = min(at + count, y.size - 1) if count or gaps[at] else start
    top = int(np.cumprod(kinds[:3] > NAMED).sum()) or 1
    if (rest := y[top:][~found[top:]]).size > 2:
        found[: _count_summaries(rest, y[:top], kinds[:top], False)] = True
    # A word that fails again and again is a category, as a grade of `average` is.
    return found if np.sum(kinds[~found] == WORDED) < 2 else found & (kinds != WORDED)


def find_doubtful(y: np.ndarray, kinds: np.ndarray, gaps: np.ndarray, found: np.ndarray) -> list[int]:
    """Rows that stay, though they are called a total, or are at an end and are set apart or add up."""
    is_doubtful, last, others = kinds == WORDED, (rest := np.flatnonzero(~found))[-1], y[rest[:-1]]
    is_doubtful[rest[[0, -1]]] |= kinds[rest[[0, -1]]] > NAMED
    is_doubtful[last] |= kinds[last] and (gaps[last] or found[last - 1])
    if others.size > 3 and (y[last] not in others or y[last] == others.mean()):
        is_doubtful[last] |= _agree(y[[last]], others.sum(), others.mean() if kinds[last] else np.nan)[0]
    return list(np.flatnonzero(is_doubtful & ~found)) if others.size > 1 else []
