"""An HTML file that prints well and fetches nothing."""

from html import escape

_STYLE = """
@page { margin: 18mm; }
body { font: 11pt/1.4 Georgia, serif; color: #000; background: #fff; max-width: 44em; margin: auto; padding: 1em; }
h1 { font-size: 1.4em; }
h2 { font-size: 1.1em; margin-bottom: 0.3em; break-after: avoid; }
p { margin: 0.3em 0; overflow-wrap: anywhere; }
ol { margin-bottom: 0; }
@media print { body { padding: 0; } }
.name { width: 22em; max-width: 100%; border-bottom: 1px solid; }
"""


def document(title: str, body: str, style: str) -> str:
    """`title` is plain text, and `body` is HTML."""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}{style}</style></head>"
        f"<body><h1>{escape(title)}</h1>{body}</body></html>"
    )
