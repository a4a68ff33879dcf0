"""Rows inside a table that are not observations: totals, notes and rows whose cells have slipped."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import pairwise

from bayesapp.reading.cells import Row, cell_at, filled_width, is_number, is_text, shown
from bayesapp.reading.layout import Layout, is_comment
from bayesapp.reading.sample import Reason

_FOOT_ROWS = 15
_END = r"(?: ?\(.*\))? ?[:=]?"
_TOTAL = re.compile(rf" *(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totaal|totale){_END} *", re.IGNORECASE)
_STATISTIC = re.compile(
    r"(?:(?:sample|overall) )?(?:total|sum(?! (?!of))|mean|average|avg|median|minimum|maximum|variance"
    r"|sd|std|st(?:andar)?d?\.? ?(?:dev(?:iation)?|err(?:or)?)|skewness|kurtosis"
    r"|mittelwert|durchschnitt|moyenne|promedio)\b.*"
    r"|.* (?:total|mean|average):?",
    re.IGNORECASE,
)
# These are also names and codes, so they count only beside another summary.
_SHORT_STATISTIC = re.compile(
    rf"(?:min|max|n|count|sample size|s\.?[de]\.?|sem|var|cv|range|iqr|q[13]|mode){_END}", re.IGNORECASE
)
_NOTE = re.compile(
    r"(?:sources?|notes?|exported|generated|updated|printed|page|copyright)\b.*|[*©].+|.*:", re.IGNORECASE
)


def mark_asides(
    rows: Iterable[Row], layout: Layout, separator: str | None
) -> Iterator[tuple[Row, Reason | None]]:
    """Each row, with the reason to leave it out if there is one."""
    labels = [at for at in range(min(layout.width, 4)) if at == 0 or at not in layout.numeric]
    # A column that says "Total" in every row holds a category.
    labels = [
        at for at in labels if not all(_TOTAL.fullmatch(shown(cell_at(row, at))) for row in layout.body)
    ]
    width = len(layout.names) or layout.width

    def reason(row: Row) -> Reason | None:
        cells = row.cells
        for at in labels:
            if at < len(cells) and isinstance(label := cells[at], str) and _TOTAL.fullmatch(label):
                return Reason.SUMMARY
        if is_comment(row):
            return Reason.NOTE
        if len(cells) != width and (
            separator in (" ", "  ") or (separator == "," and filled_width(row) > width)
        ):
            return Reason.MISALIGNED
        return None

    foot: deque[Row] = deque()
    for row in rows:
        foot.append(row)
        if len(foot) > _FOOT_ROWS:
            early = foot.popleft()
            yield early, reason(early)
    below = _foot_reasons(list(foot), layout)
    for row in foot:
        yield row, below.get(row.number) or reason(row)


def _label(row: Row) -> str:
    return next((shown(cell) for cell in row.cells if is_text(cell)), "")


def _foot_reasons(foot: list[Row], layout: Layout) -> dict[int, Reason]:
    """Walk up from the last row for as long as the rows are summaries or notes."""
    labels = [_label(row) for row in layout.body]
    has_summary = any(_STATISTIC.fullmatch(_label(row)) for row in foot)
    in_block = _summary_blocks(foot, labels)
    reasons = {}
    for index in range(len(foot) - 1, 0, -1):
        row, above = foot[index], foot[index - 1]
        label = _label(row) or (_label(above) if filled_width(above) == 1 == filled_width(row) else "")
        is_category = labels.count(label) > 1
        set_apart = any(lower.number > upper.number + 1 for upper, lower in pairwise(foot[: index + 1]))
        is_summary = _STATISTIC.fullmatch(label) or (has_summary and _SHORT_STATISTIC.fullmatch(label))
        if (is_summary or (label and row.number in in_block)) and not is_category:
            reasons[row.number] = Reason.SUMMARY
            has_summary &= row.number == above.number + 1
        elif _is_note(row, layout, set_apart):
            reasons[row.number] = Reason.NOTE
        elif any(map(is_number, row.cells)):
            break
    return reasons


def _summary_blocks(foot: list[Row], labels: list[str]) -> set[int]:
    """No list has every statistic's name, so a row is also known by the summaries that it stands among."""
    numbers: set[int] = set()
    gaps = [at for at in range(1, len(foot)) if foot[at].number > foot[at - 1].number + 1]
    for start, end in pairwise([0, *gaps, len(foot)]):
        names = [name if labels.count(name) < 2 else "" for name in map(_label, foot[start:end])]
        sure = [bool(_STATISTIC.fullmatch(name)) for name in names]
        likely = [bool(_STATISTIC.fullmatch(name) or _SHORT_STATISTIC.fullmatch(name)) for name in names]
        if start and any(sure) and (sure[0] or 2 * sum(likely) > len(names)):
            first = 0
        else:
            # Alone, "average" may be a grade and "Total A" a subtotal.
            opens = (
                at
                for at, name in enumerate(names[:-1])
                if sure[at] and (likely[at + 1] or name.lower() in ("mean", "median", "sd"))
            )
            first = next(opens, len(names))
        numbers.update(row.number for row in foot[start + first : end])
    return numbers


def _is_note(row: Row, layout: Layout, set_apart: bool) -> bool:
    if not is_text(row.cells[0]):
        return False
    number_expected = 0 in layout.numeric
    if _NOTE.fullmatch(shown(row.cells[0])):
        return set_apart or number_expected or filled_width(row) < layout.width
    if filled_width(row) == 1:
        return set_apart or len(row.cells) < layout.width
    return set_apart and number_expected
