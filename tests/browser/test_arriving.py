"""A first visit: at any page's address, in any language, and with nothing fetched in vain."""

import pytest
from playwright.sync_api import expect

from benchmarks import serving


@pytest.fixture(scope="module")
def command():
    with serving.applet() as running:
        yield running


@pytest.fixture(scope="module")
def plain_script():
    with serving.streamlit() as running:
        yield running


@pytest.mark.parametrize("served_by", ["command", "plain_script"])
def test_explore_opens_at_its_own_name(tab, request, served_by):
    visitor = tab("/explore?example=iq&mu0=103", origin=request.getfixturevalue(served_by).url)
    expect(visitor.box("mu0")).to_have_value("103")
    expect(visitor.page.get_by_text("Page not found")).to_have_count(0)
    visitor.type("mu0", "104").click("Learn").click("Explore")
    expect(visitor.box("mu0")).to_have_value("104")
    for _ in range(3):
        visitor.page.go_back()
        visitor.settle()
    expect(visitor.box("mu0")).to_have_value("103")
    expect(visitor.page.get_by_text("Page not found")).to_have_count(0)


@pytest.mark.parametrize("path", ["/", "/learn", "/check?example=births"])
def test_nothing_is_fetched_in_vain(browser, command, path):
    with browser.new_page() as page:
        responses = []
        page.on("response", lambda response: responses.append(response))
        page.goto(command.url + path)
        page.wait_for_function(serving.SETTLED, timeout=60_000)
        expect(page.get_by_text("Share", exact=True)).to_be_visible()
        assert [each.url for each in responses if not each.ok] == []
        assert [each.url for each in responses if "MaterialSymbols" in each.url] == []


@pytest.mark.parametrize(("locale", "first_page"), [("ar-EG", "/"), ("he-IL", "/learn")])
def test_a_slider_rises_to_the_right_in_any_language(browser, plain_script, locale, first_page):
    with browser.new_page(locale=locale) as page:
        page.goto(plain_script.url + first_page)
        page.wait_for_function(serving.SETTLED, timeout=60_000)
        page.get_by_role("link", name="Explore", exact=True).click()
        box, thumb = (page.locator(f".st-key-{kind}_mu0 input") for kind in ("box", "slider"))
        expect(box).to_have_value("98.6")
        page.wait_for_function(serving.SETTLED)
        thumb.locator("../..").hover()
        start = thumb.bounding_box()
        page.mouse.down()
        page.mouse.move(start["x"] + 40, start["y"], steps=5)
        page.mouse.up()
        expect(box).not_to_have_value("98.6")
        assert float(box.input_value()) > 98.6
        assert thumb.bounding_box()["x"] > start["x"]
