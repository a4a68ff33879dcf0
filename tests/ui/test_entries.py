"""A value changes only because its own control was changed."""

from bayesapp.ui.state.address import Address
from bayesapp.ui.state.entries import Entry, Ledger


def test_uniform_bounds_outlast_a_look_at_another_prior(screen):
    page = screen().choose("prior_menu", "Uniform").type("low", "160").type("high", "175")
    assert (
        page.choose("prior_menu", "Cauchy").query["low"],
        page.choose("prior_menu", "Uniform").query["high"],
    ) == ("160", "175")


def test_degrees_of_freedom_outlast_a_look_at_the_normal(screen):
    page = screen(query="example=newcomb").enter("data_menu", "t").type("df", "7")
    assert "df" not in page.enter("data_menu", "normal").query
    assert page.enter("data_menu", "t").query["df"] == "7"


def test_a_discrete_prior_outlasts_the_pasting_of_its_data():
    address = Address()
    entries = [
        ("compute", "prior_menu", "discrete"),
        ("compute", "thetas", "97 98"),
        ("compute", "weights", "1 3"),
        ("data", "paste", '{"numbers": "97.9 97.5 99"}'),
    ]
    Ledger(address).apply([Entry(number, *entry) for number, entry in enumerate(entries, 1)])
    assert address.scenario.n == 3
    assert "thetas=97+98&weights=1+3" in address.query_of("compute")


def test_an_entry_that_is_sent_again_is_applied_once():
    ledger, entries = Ledger(Address()), [Entry(number, "explore", "draw_again", "") for number in (1, 2)]
    ledger.apply(entries[:1])
    ledger.apply(entries)
    assert ledger.address.scenario.seed == 3


def test_a_lesson_leaves_other_pages_settings_alone():
    ledger = Ledger(Address())
    ledger.apply(
        [Entry(1, "explore", "cut", "98"), Entry(2, "learn", "change", "lesson=compromise&step=2&choice=")]
    )
    assert "cut=98" in ledger.address.query_of("explore")


def test_n_typed_just_after_a_data_set_was_chosen_wins(screen):
    page = screen().enter("example", "newcomb").enter("n", "5")
    assert (page.scenario.fit.data.n, page.query["data"]) == (5, "newcomb")
