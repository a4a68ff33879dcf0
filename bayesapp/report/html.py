"""Plain text as HTML. Everything is escaped, because any of it may be a user's own."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape

NONE = "none"


def paragraphs(texts: Iterable[str], kind: str = "") -> str:
    return "".join(f'<p class="{kind}">{escape(text)}</p>' for text in texts)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], marked: Collection[int] = ()) -> str:
    """Every cell is plain text. The first of each row is its heading. `marked` are places of columns."""

    def html(place: int, cell: str) -> str:
        return f"<mark>{escape(cell)}</mark>" if place in marked else escape(cell)

    head = "".join(
        f'<th scope="col">{html(at, cell)}</th>' if cell else "<td></td>" for at, cell in enumerate(header)
    )
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        f"{''.join(f'<td>{html(*each)}</td>' for each in enumerate(cells, 1))}</tr>"
        for name, *cells in rows
    )
    # Focusable, so that a table too wide for a phone can be scrolled by keyboard.
    return f'<div class="table" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def big_numbers(numbers: Mapping[str, str]) -> str:
    """Labels over their numbers. The numbers are HTML already."""
    parts = "".join(
        f"<div><dt>{escape(name)}</dt><dd>{number}</dd></div>" for name, number in numbers.items()
    )
    return f'<dl class="headline">{parts}</dl>'


def reply(html: str, kind: str = "") -> str:
    return f'<div class="reply {kind}" role="status">{html}</div>'
