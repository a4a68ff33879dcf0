import re
import secrets

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.rooms import rehearsal
from bayesapp.scenario.examples import EXAMPLES
from bayesapp.ui import share

ACTIVITIES = ("Our priors", "Our data", "Guess the posterior", "A question")
SLEEP = "question=How+long+did+you+sleep%3F&quantity=sleep&unit=hours"


@pytest.fixture
def visitor(screen):
    def arrive(query="", key=None):
        opened = screen("class", query)
        opened.key = key or secrets.token_hex()
        opened.app.session_state["visit"].address.stored.recall({"key": opened.key})
        return opened.run()

    return arrive


@pytest.fixture
def room(visitor, monkeypatch):
    monkeypatch.setattr(rehearsal, "_LONGEST_DELAY_S", 0)
    monkeypatch.setattr(share, "THIS_MACHINE", ())  # or each page would warn that only this computer can join

    def open_room(query="example=temperature", activity="Our priors", students=0, door="Open a room"):
        hers = visitor(query).click(door).click(activity)
        return hers, *(visitor(f"room={hers.query['room']}") for _ in range(students))

    return open_room


def send_curve(phone, mean, sd):
    phone.type("guess_mean", str(mean)).type("guess_sd", str(sd))
    return phone.click("Send the change" if "Send the change" in phone.text else "Send")


def crowd(screen, name):
    """Each member's centre and width, with a column for each row of the table."""
    (meta,) = [each["meta"] for each in screen.charts["room"]["figure"]["data"] if each["name"] == name][-1:]
    return (meta[part].reshape(meta["count_of"], -1) for part in ("places", "widths"))


def test_her_key_is_on_no_screen_and_in_no_address(room):
    hers, phone = room(students=1)
    for each in (hers, phone):
        assert hers.key not in f"{each.html} {each.query} {each.reply}"
    assert re.search(r'data-link="[^"?]*/class\?room=\w{5}"', hers.html)


def test_a_student_cannot_steer_or_download(room):
    hers, phone = room(activity="Our data", students=1)
    phone.submit("97")
    for key, text in (
        ("activity", "guess"),
        ("close_room", "yes"),
        ("download_sample", ""),
        ("take_sample", ""),
    ):
        assert "Only the browser that opened" in phone.enter(key, text).alerts
        assert not phone.reply["downloads"]
    assert hers.run().reply["values"]["activity"] == "data"


@pytest.mark.parametrize(
    ("typed", "said"),
    [("cdf hj", "No room is open with the code CDFHJ"), ("abc", "5 letters"), ("", "5 letters")],
)
def test_a_wrong_code_says_so(visitor, typed, said):
    assert said in visitor().submit(typed).alerts


def test_a_code_may_be_typed_in_small_letters(room, visitor):
    (hers,) = room()
    assert "What do you believe" in visitor().submit(f" {hers.query['room'].lower()} ").text


def test_closing_asks_first_and_ends_the_room_for_all(room, visitor):
    hers, phone = room(students=1)
    code = hers.query["room"]
    assert f"Back to room {code}" in visitor(key=hers.key).text
    assert "deletes" in hers.click("Close the room").alerts
    assert not phone.run().alerts
    assert "Open a room" in hers.click("Close and delete").text
    assert "The room has ended" in phone.run().alerts
    assert "No room is open" in visitor(f"room={code}").alerts


def test_posteriors_draw_together_as_the_data_come_in(room):
    hers, first, second = room("example=temperature208", students=2)
    send_curve(first, 98.6, 0.7)
    send_curve(second, 96, 2)
    assert "from 96.00 to 98.60 °F" in hers.run().text
    places, widths = crowd(hers.slide("seen_n", 208), "Our posteriors")
    assert (places[0, 0], widths[0, 0]) == pytest.approx((97.7087, 0.0690), abs=5e-4)  # Ross's Example 11.2
    assert "With n = 208, our best guesses run from 97.70 to 97.71 °F" in hers.text
    assert "mean 97.709, SD 0.069" in first.run().text


def test_a_dragged_curve_counts_only_once_it_is_sent(room):
    hers, phone = room(students=1)
    assert "Sent: centre 98 and width 0.5 °F" in send_curve(phone, 98, 0.5).text
    assert "not sent yet. The room has centre 98 " in phone.type("guess_mean", "99").text
    assert "Mend the marked box" in phone.type("guess_sd", "-1").click("Send the change").alerts
    assert "best guess is 98.00" in hers.run().text


def test_our_data_meet_the_examples_prior_and_a_silly_value_can_be_struck_out(room):
    hers, *phones = room(activity="Our data", students=3)
    for phone, typed in zip(phones, ("97,9", "97.5", "986"), strict=True):
        phone.submit(typed)
    assert "mean 98.15, SD 0.50" in hers.run().click("986").text  # Ross's two readings
    assert "struck out 986 °F" in phones[2].run().text
    (download,) = hers.click("Download").reply["downloads"]
    assert ba.read_data(download["text"].encode()).values.tolist() == [97.9, 97.5]
    assert "mean 98.15" not in hers.click("986").text
    assert "Sent: 986" in phones[2].run().text


def test_her_own_example_meets_no_leftover_prior_and_the_sample_goes_to_every_page(room):
    hers, *phones = room(SLEEP, "Our data", students=4)
    values = [6, 7.5, 8, 5]
    phones[0].submit("6")
    assert "until two values differ" in hers.run().text
    for phone, value in zip(phones, values, strict=True):
        phone.submit(str(value))
    low, high = stats.t.interval(0.95, 3, np.mean(values), stats.sem(values))
    shown = re.search(r"sleep is between ([\d.]+) and ([\d.]+) hours", hers.run().text).groups()
    assert [float(each) for each in shown] == pytest.approx([low, high], abs=0.051)
    page, taken = take_sample(hers)
    assert (page, taken.sample.values.tolist(), taken.unit, taken.is_simulated) == (
        "explore",
        values,
        "hours",
        False,
    )


@pytest.mark.parametrize(
    ("typed", "said"), [("tall", "is not a number"), ("", "Type a number"), ("1,500", "could mean")]
)
def test_a_refused_measurement_names_the_cause_and_keeps_the_last(room, typed, said):
    hers, phone = room(activity="Our data", students=1)
    alert = phone.submit("97").submit(typed).alerts
    assert said in alert
    assert "Sent: 97" in alert
    hers.click("Our priors")
    assert not phone.run().alerts


def test_guesses_are_hidden_until_the_reveal_and_then_judged(room):
    hers, *phones = room("example=temperature&n=20", "Guess the posterior", students=3)
    # The data weigh 20 / (20 + 1 / 0.49) = 90.7%, so the posterior is 97.783 with SD 0.213.
    for phone, guess in zip(phones, ((98.15, 0.45), (98.17, 0.3), (97.78, 0.21)), strict=True):
        send_curve(phone, *guess)
    assert "3 answers" in hers.run().text
    for each, name in ((hers, "room"), (phones[0], "mine")):
        assert not {"Posterior", "Your guesses"} & each.traces(name).keys()
    hers.click("Reveal")
    assert "2 of 3 put it about halfway: the data have 90.7% of the weight" in hers.text
    assert "2 of 3 made it too wide" in hers.text
    assert {"Posterior", "Your guesses"} <= hers.traces("room").keys()
    assert "You went about halfway" in phones[0].run().text
    assert "Well placed" in phones[2].run().text
    assert "0 answers" in hers.click("New round").text
    assert "Made-up numbers" in hers.text
    assert "2 of 3 put it" in hers.click("Last round").text


def test_a_polls_counts_and_answer_are_hidden_until_the_reveal(room):
    hers, *phones = room(activity="A question", students=3)
    hers.enter("ask", "compromise 1")
    for phone, place in zip(phones, (0, 1, 1), strict=True):
        phone.enter(
            "send_choice", phone.run().controls("button", **{"data-entry": "send_choice"})[place]["data-text"]
        )
    assert not re.search(
        r"<em>|--share|Right|class=.right", hers.run().html + phones[0].html.replace("reply right", "")
    )
    counts = re.findall(r"<em>(?:Right · )?(\d+)</em>", hers.click("Reveal").html)
    assert counts[:3] == ["1", "2", "0"]
    right = re.findall("<em>(Right)?", hers.html).index("Right")
    for phone, place in zip(phones, (0, 1, 1), strict=True):
        assert ("Right." in phone.run().text) == (place == right)
    assert "Sent: A" in (hers.click("Hide, and answer again") and phones[0].run()).text


def test_every_step_of_every_lesson_can_be_asked(room):
    (hers,) = room(activity="A question", door="Rehearse with a simulated class")
    for step in hers.controls("select", **{"data-entry": "ask"})[0]["options"].values():
        assert not hers.enter("ask", step).alerts
        assert not hers.click("Reveal").alerts
        assert "{" not in hers.text


@pytest.mark.parametrize(
    "query",
    [
        *(f"example={key}" for key in EXAMPLES),
        *(f"example=iq&prior={prior}" for prior in ("flat", "uniform", "cauchy", "mixture", "discrete")),
        "example=births&df=3",
        "example=midges&conjugate=yes",
        "example=temperature&n=0",
        "mu0=-0.255&tau0=0.13&ybar=-0.736&se=0.362",
        "mu0=0&tau0=1e-9&sigma=1e-9&n=1e9&ybar=0",
        "mu0=9e11&tau0=1e11&sigma=1e11&n=3&ybar=-9e11",
        f"{SLEEP}&values=6+7.5+8+5",
    ],
)
def test_any_scenario_can_be_rehearsed_and_says_that_it_is_simulated(room, query):
    hers, phone = room(query, students=1, door="Rehearse with a simulated class")
    for activity in ACTIVITIES[:3]:
        for each in (hers.click(activity), phone.run()):
            assert not each.alerts
            assert "Simulated class" in each.text
            assert not re.search(r"\b(nan|inf)\b", each.text)
        assert hers.charts
    assert " of 40 " in hers.click("Reveal").text
    (download,) = hers.click("Our data").click("Download").reply["downloads"]
    assert download["name"].startswith("simulated")
    assert "Simulated" in download["text"]


def test_her_words_stay_text_on_every_screen(room):
    hers, phone = room("question=<b>Q</b>&quantity=<img+src=x>&unit=<i>u", students=1)
    for activity in ACTIVITIES[:3]:
        hers.click(activity)
        phone.run().submit("7") if activity == "Our data" else phone.run().click("Send")
        assert not re.search("<b>Q|<img src=x|<i>u", hers.run().html + phone.html)


def test_another_examples_data_never_stand_for_her_own(room):
    hers, phone = room("quantity=commute&unit=min&mu0=30&tau0=5&sigma=1&n=2&ybar=97.7", students=1)
    send_curve(phone, 20, 5)
    assert "no data to bring in" in hers.run().text
    hers.click("Guess the posterior")
    assert "Made-up numbers" in hers.text
    assert hers.charts["room"]["figure"]["layout"]["xaxis"]["range"][1] < 90


def test_a_room_says_when_its_prior_is_another_examples(room, visitor):
    assert "still another example's" in visitor(SLEEP).alerts
    assert "still another example's" not in visitor(SLEEP).type("mu0", "7").alerts
    (hers,) = room(SLEEP)
    assert "another example's numbers" in hers.alerts


@pytest.mark.parametrize(
    ("way", "kept"), [("Use it, and keep the answers", 1), ("Start afresh on my present scenario", 0)]
)
def test_she_chooses_whether_new_words_keep_the_answers(room, way, kept):
    hers, phone = room("quantity=commute&unit=minuts", "Our data", students=1)
    assert "Sent: 25 minuts" in phone.submit("25 minuts").text
    assert f"{kept} answer" in hers.enter("unit", "minutes").click(way).text
    assert f"{kept} answer" in hers.enter("tau0", "9").click("Use my present scenario").text


def take_sample(hers):
    ledger = hers.app.session_state["visit"].ledger
    ledger._enter("class", "take_sample", "")
    taken = ledger.address.page, ledger.address.scenario
    ledger.address.turn_to("class")
    return taken


def test_values_that_have_become_the_prior_are_not_counted_again(room):
    hers, phone = room(activity="Our data", students=1)
    phone.submit("97")
    take_sample(hers)
    assert "0 answers" in hers.enter("use_as_prior", "").click("Use my present scenario").text


def test_a_rehearsals_sample_says_so_in_a_real_room(room):
    (hers,) = room(activity="Our data", door="Rehearse with a simulated class")
    assert take_sample(hers)[1].is_simulated
    hers.enter("close_room", "yes").click("Open a room")
    assert "Simulated data" in hers.text
    assert "Simulated data" in hers.click("Guess the posterior").text
