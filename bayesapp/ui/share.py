"""The present link, to copy or to scan."""

from html import escape
from urllib.parse import urlencode, urlsplit

import streamlit as st

from bayesapp.network import EVERY_ADDRESS, THIS_MACHINE, room_addresses
from bayesapp.report.html import paragraphs
from bayesapp.scenario.link import VALUES
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import SHARE_HOME, SHARE_HOST, share_values
from bayesapp.ui.copying import copyable
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.actions import Action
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


def _chosen(choice: Action, address: Address) -> str:
    return choice.shown(address) if choice.shown else ""


def _home(address: Address) -> str:
    """In a frame of the same origin, the path in `st.context.url` is the outer page's."""
    home = _chosen(SHARE_HOME, address) or f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace(
        "//", "/"
    )
    st.html(f'<span data-home="{escape(home)}"></span>')
    return home


def _host_for_the_room(address: Address) -> str:
    """This computer's address on a network, because "localhost" on a student's phone would be the phone."""
    room = room_addresses() if st.get_option("server.address") in EVERY_ADDRESS else None
    if not room:
        advice = (
            "To serve a room, run: bayesapp --host 0.0.0.0" if room is None else "It is not on a network."
        )
        text.alert(f"This link works on this computer only. {advice}")
        return ""
    names = {host: f"{adapter}: {host}" for host, adapter in room.items()}
    likeliest, *others = names
    if others:
        # Until one is chosen, the choice is empty.
        widgets.select(
            SHARE_HOST, "The room's network", {"": names[likeliest]} | {host: names[host] for host in others}
        )
    return chosen if (chosen := _chosen(SHARE_HOST, address)) in room else likeliest


def page_url(address: Address) -> str:
    """The page's address as others can reach it. Whatever the visitor must know or choose for that is drawn."""
    url = urlsplit(st.context.url or "http://localhost:8501")
    if url.hostname in THIS_MACHINE and (host := _host_for_the_room(address)):
        url = url._replace(netloc=f"{host}:{url.port}" if url.port else host)
    return url._replace(path=_home(address) + address.page * (address.page != PAGES[0]), query="").geturl()


def qr_code(link: str) -> str:
    import segno  # few visitors need it

    try:
        code = segno.make_qr(link, error="l").png_data_uri(scale=10)
    except segno.DataOverflowError:
        return paragraphs(["This link is too long for a QR code."], "aside")
    return f'<img class="qr" src="{code}" alt="The link as a QR code">'


def _show_link(address: Address) -> None:
    link = f"{page_url(address)}?{address.query_of(address.page)}{_offer_values(address)}"
    st.html(qr_code(link))
    copyable(link)
