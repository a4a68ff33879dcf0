"""The present link, to copy or to scan."""

from urllib.parse import urlencode, urlsplit

import streamlit as st

from bayesapp.network import EVERY_ADDRESS, THIS_MACHINE, room_addresses
from bayesapp.scenario.link import VALUES
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import share_values
from bayesapp.ui.state.address import Address


def share_control(address: Address) -> None:
    popover = st.popover("Share", key="share", type="tertiary", on_change="rerun")
    if popover.open:
        with popover:
            _show_link(address)


def _offer_values(address: Address) -> str:
    """Return what the values add to the link."""
    own = address.scenario.own
    if not (own and address.scenario.has_own_values):
        return ""
    if own.data.n > VALUES.most:
        text.aside(
            f"The link carries n, ȳ and s. It has room for {VALUES.most} values, and you have {own.data.n:,}."
        )
        return ""
    widgets.toggles("The values", {share_values: f"Put my {own.data.n} values in the link"})
    if address.shared_values is not own:
        text.aside("The link carries n, ȳ and s. Your values are not in it.")
        return ""
    text.aside("Anyone who has this link can read the values.")
    return "&" + urlencode({VALUES.key: VALUES.write(tuple(own.data.raw("A link").tolist()))})


def _show_link(address: Address) -> None:
    import segno  # few visitors open this

    url = urlsplit(st.context.url or "http://localhost:8501")
    url = url._replace(path=url.path or "/", query=address.query_of(address.page) + _offer_values(address))
    is_local = url.hostname in THIS_MACHINE
    room = room_addresses() if is_local and st.get_option("server.address") in EVERY_ADDRESS else []
    if room:  # "localhost" on a student's phone would be the phone
        url = url._replace(netloc=f"{room[0]}:{url.port}" if url.port else room[0])
    link = url.geturl()
    try:
        code = segno.make_qr(link, error="l").png_data_uri(scale=10)
        st.html(
            f'<img src="{code}" alt="The link as a QR code" style="width:min(24rem,45vh);max-width:100%">'
        )
    except segno.DataOverflowError:
        text.aside("This link is too long for a QR code.")
    st.code(link, language=None, wrap_lines=True)
    if is_local and not room:
        text.aside("This link works on this computer only. To serve a room, run: bayesapp --host 0.0.0.0")
