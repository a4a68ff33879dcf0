"""Every view, on a laptop in the light and on a phone in the dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bayesapp.ui.pages import check, compare, compute, data, learn

GO = "(address) => { history.pushState({}, '', address); dispatchEvent(new PopStateEvent('popstate')); }"
FOCUSED = """document.activeElement.dataset.entry
    ?? document.activeElement.closest("[class*=st-key-]")?.className.match(/st-key-(\\w+)/)[1]"""
ADDRESSES = [
    "/?example=conflict&level=7",
    "/data?example=newcomb&source=upload",
    "/class?example=newcomb",
    "/class?room=CDFHJ",
    *(
        f"/{page.__name__.rpartition('.')[2]}?example=newcomb&view={view}"
        for page in (data, check, compute, compare, learn)
        for view in page.VIEW.options
    ),
]


def faults(visitor, address):
    assert visitor.main.evaluate("main => main.scrollWidth <= main.clientWidth"), address
    for plot in visitor.page.locator(".chart .plot").all():
        assert len(plot.get_attribute("aria-label")) > 15, address
    return [
        (address, violation["id"], node["html"][:150])
        for violation in Axe().run(visitor.page, context="[data-testid=stMain]").response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def test_a_room_on_the_projector_and_on_a_phone(tab):
    hers, found = tab("/class").click("Rehearse with a simulated class"), []
    phone = tab(f"/class?room={hers.query['room']}", phone=True, dark=True)
    for press in ("Our priors", "Our data", "Guess the posterior", "Reveal", "A question", "Reveal"):
        expect(hers.click(press).main.get_by_text("40 answers")).to_be_visible()
        found += faults(hers.settle(), press) + faults(phone.settle(), press)
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("small_and_dark", [False, True])
def test_nothing_serious_and_nothing_off_the_side(tab, small_and_dark):
    visitor, found = tab(phone=small_and_dark, dark=small_and_dark), []
    for address in ADDRESSES:
        visitor.page.evaluate(GO, address)
        visitor.settle()
        found += faults(visitor, address)
    assert not found, "\n".join(map(str, found))


def test_explore_by_keyboard_alone(tab):
    visitor = tab()
    keyboard, reached = visitor.page.keyboard, []
    for _ in range(45):
        keyboard.press("Tab")
        reached.append(visitor.page.evaluate(FOCUSED))
    for control in (
        "example",
        "level",
        "mu0",
        "slider_mu0",
        "slider_n",
        "slider_ybar",
        "hide",
        "drawer_worked",
    ):
        assert control in reached
    visitor.page.locator(".st-key-drawer_worked summary").focus()
    keyboard.press("Enter")
    expect(visitor.main).to_contain_text("That gives the posterior SD")
