"""A room, with the projector and the phones in browsers of their own."""

import pytest
from playwright.sync_api import expect

from benchmarks import serving


def open_room(tab, query="example=temperature&n=20", door="Open a room", **options):
    hers = tab(f"/class?{query}", size=(1280, 720), **options).click(door)
    return hers, f"/class?room={hers.query['room']}"


def send_value(phone, text):
    phone.page.get_by_label("Your body temperature").fill(text)
    phone.page.get_by_role("button", name="Send").tap()


def seen(tab, text):
    expect(tab.main.get_by_text(text).first).to_be_in_viewport()


def drag(phone, key, pixels):
    x, y = phone.handle(key)
    phone.touch("touchStart", (x, y))
    for step in range(1, 5):
        phone.touch("touchMove", (x + pixels * step / 4, y))
        phone.painted()
    phone.touch("touchEnd")


def test_phones_follow_her_through_all_four_activities(tab):
    hers, link = open_room(tab)
    expect(hers.page.get_by_alt_text("QR code").first).to_be_in_viewport(ratio=1)
    phone = tab("/class", phone=True)
    phone.page.get_by_label("The room's code").fill(hers.query["room"].lower())
    phone.click("Join")
    seen(hers, "0 answers · 1 here")
    drag(phone, "guess_mean", 60)
    phone.page.get_by_role("button", name="Send").tap()
    seen(phone, "Sent: centre 99.")
    seen(hers, f"the one best guess is {float(phone.box('guess_mean').input_value()):.2f}")

    hers.click("Our data")
    send_value(phone, "97,5")
    expect(hers.page.locator(".point").last).to_be_visible()
    hers.page.get_by_role("button", name="97.5").click()
    seen(phone, "struck out 97.5")

    hers.click("Guess the posterior")
    seen(phone, "Where will the posterior be?")
    phone.settle().click("Send")
    seen(hers, "1 answer ·")
    hers.click("Reveal")
    seen(hers, "1 of 1 put it too near the prior")
    seen(hers, "Your guesses")
    seen(phone, "Too near the prior")

    hers.click("A question")
    phone.page.locator("button[aria-pressed]").first.tap()
    seen(hers, "1 answer ·")
    hers.click("Reveal")
    seen(phone, "You chose")
    assert link.split("=")[1] in hers.page.url
    assert (
        hers.page.evaluate("localStorage['bayesapp stored key']") not in hers.page.url + hers.page.content()
    )
    hers.click("Close the room").click("Close and delete")
    seen(phone, "The room has ended")


def test_the_posteriors_follow_her_hand(tab):
    hers, _ = open_room(tab, door="Rehearse with a simulated class")
    seen(hers, "40 answers")

    def spread():
        low, high = hers.page.locator("[data-live=lowest], [data-live=highest]").all_inner_texts()
        return float(high) - float(low)

    before, (x, y) = spread(), hers.settle().grab("seen_n")
    hers.page.mouse.move(x + 230, y, steps=5)
    hers.painted()
    seen(hers, "Our posteriors")
    assert (during := spread()) < before / 5
    hers.page.mouse.up()
    hers.settle()
    assert spread() == during


def test_a_waiting_phone_sends_nothing_and_is_sent_nothing(tab):
    hers, link = open_room(tab)
    other, frames = tab(link, phone=True), []
    waiting = tab("/learn", phone=True)

    def count(socket):
        socket.on("framesent", lambda frame: frames.append(frame))
        socket.on("framereceived", lambda frame: frames.append(frame))

    waiting.page.on("websocket", count)
    waiting.page.goto(other.page.url)
    seen(waiting, "What do you believe")
    waiting.settle()
    assert frames
    frames.clear()
    other.click("Send")
    seen(hers, "1 answer ·")
    waiting.page.wait_for_timeout(2000)
    assert not frames


def test_what_is_being_typed_outlasts_a_change_in_the_room(tab):
    hers, link = open_room(tab)
    phone = tab(link, phone=True)
    hers.click("Our data")
    phone.page.get_by_label("Your body temperature").fill("98.2")
    hers.click("Our priors")
    seen(phone, "What do you believe")
    hers.click("Our data")
    expect(phone.page.get_by_label("Your body temperature")).to_have_value("98.2")


@pytest.mark.parametrize("fast_reruns", [False, True])
def test_a_quick_hand_on_a_slow_link_sends_what_it_dragged(far_tab, fast_reruns):
    hers, link = open_room(far_tab, fast_reruns=fast_reruns)
    phone = far_tab(link, phone=True, fast_reruns=fast_reruns, delay=(0.1, 0.5))
    drag(phone, "guess_mean", -50)
    phone.painted()
    dragged = phone.box("guess_mean").input_value()
    phone.page.get_by_role("button", name="Send").tap()
    seen(phone, f"Sent: centre {dragged} ")
    seen(hers, "1 answer ·")


def test_a_reload_a_sleep_and_a_restart_lose_nothing(tab):
    port = serving.free_port()
    origin = f"http://127.0.0.1:{port}"
    with serving.streamlit(port=port) as server:
        hers, link = open_room(tab, origin=origin)
        phone = tab(link, phone=True, origin=origin)
        phone.type("guess_mean", "97.25").page.reload()
        expect(phone.settle().box("guess_mean")).to_have_value("97.25")
        hers.click("Our data")
        send_value(phone, "97.5")
        seen(hers, "1 answer ·")
        for each in (hers, phone):
            each.page.reload()
        seen(phone, "Sent: 97.5")
        seen(hers, "Close the room")
        server.process.kill()
    phone.page.evaluate("document.querySelector('form input[type=text]').value = '97.9'")
    phone.page.evaluate("document.querySelector('form').requestSubmit()")
    with serving.streamlit(port=port):
        expect(phone.main.get_by_text("Sent: 97.9")).to_be_visible(timeout=90_000)
        expect(hers.page.get_by_role("button", name="97.9")).to_be_visible(timeout=90_000)
        seen(hers, "1 answer · 1 here")
        hers.click("Guess the posterior")
        seen(phone, "Where will the posterior be?")


def test_a_phone_that_slept_catches_up(far_tab, tab):
    hers, link = open_room(tab)
    phone = far_tab(link, phone=True, delay=(0, 0))
    phone.click("Send")
    with phone.relay.cut():
        hers.click("Our data")
    expect(phone.page.get_by_label("Your body temperature")).to_be_visible(timeout=60_000)
    hers.click("Our priors")
    seen(phone, "Sent: centre 98.6")
