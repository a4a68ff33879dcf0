"""How students find a room."""

from html import escape
from urllib.parse import urlsplit

import streamlit as st

from bayesapp.rooms.store import Room
from bayesapp.ui import cache
from bayesapp.ui.pages.class_.seat import ROOM, options_of
from bayesapp.ui.share import page_url, qr_code
from bayesapp.ui.state.address import Private
from bayesapp.ui.state.visit import this_visit

_URL: Private[str] = Private("url")


def show_door(room: Room) -> None:
    address = this_visit().address
    with st.container(key="reach", gap=None):
        options_of(address).private[_URL] = page_url(address)
    st.html(f'<label class="enlarges"><input type="checkbox" aria-label="Enlarge">{way_in(room)}</label>')


def way_in(room: Room) -> str:
    """A QR code, and the address and the code to type."""
    url = options_of(this_visit().address).kept(_URL) or ""
    link = f"{url}?{ROOM.key}={room.code}"
    typed = url.removeprefix(f"{urlsplit(url).scheme}://")
    return (
        f'<div class="way-in" data-link="{escape(link)}">{cache.remember("qr", link, lambda: qr_code(link))}'
        f'<div><p>{escape(typed)}</p><p class="code" translate="no">{room.code}</p></div></div>'
    )
