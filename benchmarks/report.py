"""Results as Markdown tables, ready for docs/performance.md."""

from collections.abc import Iterable, Sequence


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        cells = (f"{cell:,.0f}" if isinstance(cell, float) and cell >= 100 else _short(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def _short(cell: object) -> str:
    return f"{cell:.3g}" if isinstance(cell, float) else str(cell)
