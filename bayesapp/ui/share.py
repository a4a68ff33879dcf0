"""The present link, to copy or to scan."""

from urllib.parse import urlsplit

import streamlit as st

from bayesapp.network import EVERY_ADDRESS, THIS_MACHINE, room_addresses
from bayesapp.scenario.scenario import OWN_DATA
from bayesapp.ui import text
from bayesapp.ui.state.address import Address


def share_control(address: Address) -> None:
    popover = st.popover("Share", key="share", type="tertiary", on_change="rerun")
    if popover.open:
        with popover:
            _show_link(address)


def _show_link(address: Address) -> None:
    import segno  # few visitors open this

    url = urlsplit(st.context.url or "http://localhost:8501")
    url = url._replace(path=url.path or "/", query=address.query_of(address.page))
    is_local = url.hostname in THIS_MACHINE
    room = room_addresses() if is_local and st.get_option("server.address") in EVERY_ADDRESS else []
    if room:  # "localhost" on a student's phone would be the phone
        url = url._replace(netloc=f"{room[0]}:{url.port}" if url.port else room[0])
    link = url.geturl()
    st.code(link, language=None, wrap_lines=True)
    try:
        code = segno.make_qr(link, error="l").png_data_uri(scale=10)
        st.html(
            f'<img src="{code}" alt="The link as a QR code" style="width:min(24rem,45vh);max-width:100%">'
        )
    except segno.DataOverflowError:
        text.aside("This link is too long for a QR code.")
    if address.scenario.data == OWN_DATA:
        text.aside("The link carries n, ȳ and s. Your values are not in it.")
    if is_local and not room:
        text.aside("This link works on this computer only. To serve a room, run: bayesapp --host 0.0.0.0")
