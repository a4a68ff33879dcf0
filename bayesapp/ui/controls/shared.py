"""The actions that every page has."""

from collections.abc import Callable, Collection

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import SEED
from bayesapp.report.story import example_title
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import IN_MENU, OPENING, example_scenario, is_unchanged
from bayesapp.scenario.forms import PRIOR_FORMS, VARIANCE_FORMS
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.next_prior import with_posterior_as_prior
from bayesapp.scenario.scenario import MODELS, SIGMA_SET, Scenario
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.actions import Action, action
from bayesapp.ui.state.address import Address, Private

OWN_EXAMPLE = "own"


def _example_shown(among: Collection[str]) -> Callable[[Address], str]:
    """A changed example shows as a placeholder, so that choosing it again resets it."""

    def shown(address: Address) -> str:
        scenario = address.scenario
        if OWN_EXAMPLE in among and not scenario.example:
            return OWN_EXAMPLE
        return (
            scenario.example
            if scenario.example in among and is_unchanged(scenario)
            else example_title(scenario, among)
        )

    return shown


def _start_example(address: Address, key: str) -> None:
    scenario = address.scenario
    address.is_naming = key == OWN_EXAMPLE
    if key == OWN_EXAMPLE:
        address.scenario = (scenario.without_values() if scenario.data in DATASETS else scenario).changed(
            example=""
        )
    else:
        address.start(example_scenario(SCENARIO_SETTINGS["example"].read(key) or OPENING))


EXAMPLE = Action("example", _start_example, _example_shown([OWN_EXAMPLE, *IN_MENU]))
DATASET = Action("dataset", _start_example, _example_shown(DATASETS))


def _prior_shown(address: Address) -> str:
    scenario = address.scenario
    return (scenario.prior_family is Normal and scenario.prior_by) or scenario.prior


@action("prior_menu", shown=_prior_shown)
def choose_prior(address: Address, key: str) -> None:
    """A family, or a form in which to state a Normal prior."""
    is_form = key in PRIOR_FORMS
    prior = Scenario.prior if is_form else SCENARIO_SETTINGS["prior"].read(key)
    address.scenario = address.scenario.changed(prior=prior, prior_by=key if is_form else "")


def _data_shown(address: Address) -> str:
    scenario = address.scenario
    return scenario.model + "_variance" * (bool(scenario.data_by) and scenario.model in VARIANCE_FORMS)


@action("data_menu", shown=_data_shown)
def choose_model(address: Address, key: str) -> None:
    """A model, perhaps with its spread stated as a variance."""
    model, _, form = key.partition("_")
    if model in MODELS:
        by_visitor = address.scenario.by_visitor | {SIGMA_SET}
        if model in ("unknown", "se"):
            by_visitor -= {SIGMA_SET}
        address.scenario = address.scenario.changed(model=model, data_by=form, by_visitor=by_visitor)


@action("use_as_prior")
def use_as_prior(address: Address, _: str) -> None:
    before, address.scenario = address.scenario, with_posterior_as_prior(address.scenario)
    if before.all_values and (unseen := before.all_values.n - before.n):
        address.notices = [
            f"The prior now rests on the first {before.n:,}. "
            f"The other {unseen:,} are no longer in use; Back returns to them."
        ]


@action("take")
def take_dataset(address: Address, key: str) -> None:
    """A bundled set, under the present model if that is what needs values."""
    before = address.scenario
    _start_example(address, key)
    shape = {
        each.key: before[each.key] for each in before.model_family.parameters if each.kind == "no slider"
    }
    if before.model_family.needs_values:
        address.scenario = address.scenario.changed(model=before.model, **shape)


@action("leave_values")
def leave_values(address: Address, _: str) -> None:
    address.scenario = address.scenario.without_values()


@action("draw_again")
def next_seed(address: Address, _: str) -> None:
    """Move on to the next seed, which the link then holds."""
    address.scenario = address.scenario.changed(seed=SEED.after(address.scenario.seed))


@action("share_values", shown=lambda address: "on" * (address.shared_values is address.scenario.own))
def share_values(address: Address, state: str) -> None:
    address.shared_values = address.scenario.own if state else None


@action("naming")
def name_example(address: Address, state: str) -> None:
    address.is_naming = bool(state)


@action("page")
def turn_page(address: Address, page: str) -> None:
    if page in PAGES:
        address.turn_to(page)


def _remembered(key: str) -> Action:
    """A text that lasts for the visit, and belongs to no page and no link."""
    place = Private[str](key, lasts=True)
    return Action(
        key,
        lambda address, text: address.options[""].private.update({place: text}),
        lambda address: address.options[""].kept(place) or "",
    )


SHARE_HOME = _remembered("share_home")  # the path at which the browser finds the applet
SHARE_HOST = _remembered("share_host")  # which of this computer's addresses the room is given

SHARED_ACTIONS = (
    EXAMPLE,
    DATASET,
    choose_prior,
    choose_model,
    use_as_prior,
    take_dataset,
    leave_values,
    next_seed,
    share_values,
    name_example,
    turn_page,
    SHARE_HOME,
    SHARE_HOST,
)
