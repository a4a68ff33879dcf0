"""Small pictures as images, because Streamlit removes inline SVG."""

from html import escape
from urllib.parse import quote

_SAFE_IN_AN_ADDRESS = " '=/:,()"


def image_html(svg: str, alt: str = "") -> str:
    return (
        svg and f'<img alt="{escape(alt)}" src="data:image/svg+xml,{quote(svg, safe=_SAFE_IN_AN_ADDRESS)}">'
    )
