"""What is typed is what is used, over a link that adds 250 ms each way."""

import pytest
from playwright.sync_api import expect

FIVE = {"mu0": "170", "tau0": "10", "sigma": "7", "n": "12", "ybar": "176.2"}
either_way = pytest.mark.parametrize("fast_reruns", [False, True])


def write(visitor, key, text, then=None):
    """Type over a box's value, and do not wait."""
    visitor.box(key).click()
    visitor.page.keyboard.press("ControlOrMeta+a")
    visitor.page.keyboard.type(text, delay=20)
    if then:
        visitor.page.keyboard.press(then)


def press(visitor, words):
    visitor.page.get_by_text(words, exact=True).first.click()


@either_way
def test_five_values_typed_without_waiting(far_tab, fast_reruns):
    visitor = far_tab(fast_reruns=fast_reruns)
    for key, text in FIVE.items():
        write(visitor, key, text, "Enter")
    mean = (170 / 100 + 12 * 176.2 / 49) / (1 / 100 + 12 / 49)
    expect(visitor.settle().page.locator(".headline b").first).to_have_text(f"{mean:.1f}")
    for key, text in FIVE.items():
        assert (visitor.query[key], visitor.box(key).input_value(), visitor.thumb_value(key)) == (
            text,
            text,
            float(text),
        )


@either_way
def test_a_value_goes_along_with_a_click_on_another_page(far_tab, fast_reruns):
    visitor = far_tab(fast_reruns=fast_reruns)
    write(visitor, "n", "30")
    expect(visitor.click("Compare").box("n")).to_have_value("30")
    assert "/compare?" in visitor.page.url


def test_an_earlier_value_can_be_typed_again_after_a_slide(far_tab):
    visitor = far_tab()
    for _ in range(15):
        visitor.thumb("ybar").press("ArrowRight")
    write(visitor, "ybar", "97.7")
    visitor.click("Zoom")
    assert (visitor.query["ybar"], visitor.thumb_value("ybar")) == ("97.7", 97.7)


def test_a_thumb_that_a_late_reply_pulls_away_goes_back(far_tab):
    visitor = far_tab()
    write(visitor, "ybar", "97", "Enter")
    visitor.thumb("ybar").press("ArrowRight")
    expect(visitor.settle().thumb("ybar")).to_have_attribute("aria-valuetext", "97.72")
    assert visitor.query["ybar"] == "97.72"


@pytest.mark.parametrize("delay", [(0, 0), (0, 0.1)])
def test_hiding_at_once_leaves_no_frozen_chart(far_tab, delay):
    visitor = far_tab(delay=delay)
    for n in range(3, 11):
        write(visitor, "n", str(n))
        visitor.click("Hide")
        expect(visitor.page.locator(".chart")).to_have_count(1)
        expect(visitor.page.locator(".label").get_by_text("Posterior")).to_have_count(0)
        expect(visitor.main).not_to_contain_text("Posterior mean")
        press(visitor, "Hide")


def test_downloads_are_of_the_seed_on_screen(far_tab, tab):
    def download(visitor, words):
        with visitor.page.expect_download() as started:
            press(visitor, words)
        return started.value.path().read_text("utf-8")

    visitor, patient = far_tab("/learn?view=worksheet"), tab("/learn?view=worksheet&seed=4242")
    write(visitor, "seed", "4242")
    for words in ("Download the worksheet", "Download the answer key"):
        assert download(visitor, words) == download(patient, words)
    write(visitor, "seed", "42o")
    visitor.page.on("download", lambda _: pytest.fail("that is not the seed on screen"))
    expect(visitor.click("Download the worksheet").main).to_contain_text("Mend the marked box first")


def test_by_touch_pasted_numbers_go_along_and_never_replace_a_later_upload(far_tab):
    visitor = far_tab("/data", phone=True)
    page = visitor.page
    page.get_by_label("Your numbers").tap()
    page.keyboard.insert_text("97.1 98.3 99.2")
    page.get_by_role("link", name="Explore").tap()
    expect(visitor.settle().box("ybar")).to_have_value("98.2")
    expect(visitor.click("Data").page.get_by_label("Your numbers")).to_have_value("97.1 98.3 99.2")
    visitor.click("Upload").upload("a.csv", b"y\n1\n2\n6\n")
    expect(page.get_by_text("from a.csv")).to_be_visible()
    visitor.click("Paste").click("Explore")
    assert visitor.query["ybar"] == "3"


def test_an_upload_arrives_though_the_page_is_left_at_once(far_tab):
    visitor = far_tab("/data?source=upload")
    visitor.page.set_input_files(
        "input[type=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"y\n1\n2\n6\n"}
    )
    press(visitor, "Explore")
    expect(visitor.box("ybar")).to_have_value("3")


def test_numbers_that_could_not_be_read_are_named_on_the_next_page(far_tab):
    visitor = far_tab("/data")
    visitor.page.get_by_label("Your numbers").fill("no numbers")
    expect(visitor.click("Explore").page.get_by_role("alert")).to_contain_text("Your numbers were not read")


def test_a_refused_entry_stays_in_its_box_with_its_reason(far_tab):
    visitor = far_tab()
    write(visitor, "mu0", "1o")
    write(visitor, "n", "12.000", "Tab")
    write(visitor, "tau0", "2", "Enter")
    for key, text, reason in (
        ("mu0", "1o", "not a number. Still in use: 98.6"),
        ("n", "12.000", "12 or 12000"),
    ):
        expect(visitor.settle().box(key)).to_have_value(text)
        expect(visitor.box(key)).to_have_attribute("aria-invalid", "true")
        expect(visitor.page.locator(f".st-key-box_{key}").get_by_role("alert")).to_contain_text(reason)
    expect(visitor.click("Learn").page.get_by_role("alert")).to_contain_text("“1o” is not a number")
    expect(visitor.click("Explore").box("mu0")).to_have_value("1o")
    visitor.type("mu0", "10").type("n", "12")
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_tab_keeps_its_place_through_a_pause(far_tab):
    visitor = far_tab()
    write(visitor, "mu0", "170", "Tab")  # to a slider, which its new range replaces
    expect(visitor.settle().thumb("mu0")).to_be_focused()
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.type("10")
    visitor.page.keyboard.press("Enter")
    assert visitor.settle().query["tau0"] == "10"


def test_a_draft_survives_replies(far_tab):
    visitor = far_tab()
    write(visitor, "mu0", "170", "Enter")
    write(visitor, "ybar", "17")
    visitor.settle().page.keyboard.type("6.2\n")
    assert visitor.settle().query["ybar"] == "176.2"


def test_a_slider_reruns_only_the_results(tab):
    from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

    visitor, drawn = tab(), []
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: drawn.append(frame)))
    visitor.page.reload()
    visitor.settle()
    drawn.clear()
    visitor.thumb("n").press("ArrowRight")
    expect(visitor.settle().page.locator("table").first).to_contain_text("5.0408")
    kinds = {ForwardMsg.FromString(frame).delta.new_element.WhichOneof("type") for frame in drawn}
    assert "bidi_component" in kinds
    assert not {"slider", "select_slider"} & kinds
    expect(visitor.page.get_by_label("Example", exact=True).locator("option:checked")).to_contain_text(
        "Changed"
    )
    assert "n=3" in visitor.page.get_by_role("link", name="Compare").get_attribute("href")


def test_a_drag_straight_after_typing_enters_both(far_tab):
    visitor = far_tab()
    write(visitor, "n", "5")
    x, y = visitor.grab("sigma")
    visitor.page.wait_for_timeout(900)  # the reply to the typing arrives with the thumb in hand
    visitor.page.mouse.move(x + 40, y, steps=3)
    visitor.page.mouse.up()
    assert float(visitor.settle().query["sigma"]) == visitor.thumb_value("sigma") > 1
    assert visitor.query["n"] == "5"


def test_back_to_another_page_leaves_the_scenario_in_the_address(tab):
    visitor = tab().type("n", "30").click("Compare")
    visitor.page.go_back()
    assert visitor.settle().query["n"] == "30"
    visitor.page.go_forward()
    assert visitor.settle().query["n"] == "30"


def test_history_outlasts_a_reload_also_where_entries_came_quickly(far_tab):
    visitor = far_tab()
    for n in ("30", "31", "32", "33"):
        write(visitor, "n", n, "Enter")
    visitor.settle().page.reload()
    visitor.settle().page.go_back()
    expect(visitor.settle().box("n")).to_have_value("32")
    visitor.page.go_forward()
    expect(visitor.settle().box("n")).to_have_value("33")


def test_a_file_never_overtakes_what_was_done_before(far_tab):
    visitor = far_tab("/data?source=upload")
    write(visitor, "sigma", "2", "Enter")
    visitor.page.get_by_label("Example", exact=True).select_option("iq")
    assert visitor.upload("a.csv", b"y\n500\n700\n").query["ybar"] == "600"


def test_a_reply_that_is_overtaken_does_not_cut_the_page_off(tab):
    visitor = tab()
    visitor.page.evaluate(
        "() => { const hear = bayesapp.journal; bayesapp.journal = (part) => { window.first ??= part; hear(part); }; }"
    )
    visitor.type("n", "5").click("Data").page.evaluate("bayesapp.journal(first)")
    expect(visitor.click("Explore").box("n")).to_have_value("5")
