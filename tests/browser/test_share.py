"""Share on the instructor's own computer."""

import shutil

import segno
from playwright.sync_api import expect

from benchmarks import serving

# The applet, made to believe that it serves a room from a laptop with two adapters.
IN_A_ROOM = """
import socket, sys
from types import SimpleNamespace

import psutil

sys.path.insert(0, {root!r})
from bayesapp.ui import share, shell

adapters = dict(bridge100="192.0.2.1", en0="198.51.100.7")
psutil.net_if_stats = lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True))
psutil.net_if_addrs = lambda: {{
    name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in adapters.items()
}}
share.EVERY_ADDRESS = ("127.0.0.1",)
shell.main()
"""


def link_of(visitor):
    return visitor.page.locator("[data-testid=stPopoverBody] code")


def test_a_link_for_this_computer_alone_says_so_first(tab, server):
    visitor = tab("/compute?example=iq&view=draws").click("Share")
    expect(link_of(visitor)).to_contain_text(f"{server.url}/compute?mu0=100&")
    warning = visitor.page.get_by_text("This link works on this computer only")
    expect(warning).to_be_in_viewport(ratio=1)
    assert warning.bounding_box()["y"] < visitor.page.get_by_alt_text("QR code").bounding_box()["y"]


def test_on_a_phone_the_code_and_the_button_are_in_view(tab):
    visitor = tab(phone=True).click("Share")
    expect(visitor.page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(visitor.page.get_by_role("button", name="Copy")).to_be_in_viewport(ratio=1)


def test_the_room_gets_the_real_adapter_unless_the_instructor_chooses_another(tab, tmp_path):
    script = tmp_path / "in_a_room.py"
    script.write_text(IN_A_ROOM.format(root=str(serving.ROOT)))
    shutil.copytree(serving.ROOT / ".streamlit", tmp_path / ".streamlit")
    with serving.streamlit(script) as server:
        visitor = tab(origin=server.url).click("Share")
        expect(link_of(visitor)).to_contain_text(f"http://198.51.100.7:{server.port}/?")
        expect(visitor.page.get_by_text("this computer only")).to_have_count(0)
        menu = visitor.page.get_by_role("combobox", name="The room's network")
        expect(menu.locator(":checked")).to_have_text("en0: 198.51.100.7")

        menu.select_option(label="bridge100: 192.0.2.1")
        expect(link_of(visitor)).to_contain_text(f"http://192.0.2.1:{server.port}/?")
        visitor.page.keyboard.press("Escape")
        visitor.settle().click("Learn").click("Share")
        expect(link_of(visitor)).to_contain_text(f"http://192.0.2.1:{server.port}/learn?")
        expect(menu.locator(":checked")).to_have_text("bridge100: 192.0.2.1")
        code = segno.make_qr(link_of(visitor).text_content(), error="l").png_data_uri(scale=10)
        expect(visitor.page.get_by_alt_text("QR code")).to_have_attribute("src", code)

        menu.select_option(label="en0: 198.51.100.7")
        expect(link_of(visitor)).to_contain_text("http://198.51.100.7:")
