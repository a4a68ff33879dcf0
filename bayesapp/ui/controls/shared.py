"""The actions that every page has."""

from collections.abc import Callable, Collection

from bayesapp.compute.parameters import SEED
from bayesapp.report.story import example_title
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import EXAMPLES, OPENING, example_scenario, is_unchanged
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.scenario import MODELS, Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.actions import Action, action
from bayesapp.ui.state.address import Address

NO_STORY_KEY = "none"


def _example_shown(among: Collection[str]) -> Callable[[Address], str]:
    """A changed example shows as a placeholder, so that choosing it again resets it."""

    def shown(address: Address) -> str:
        scenario = address.scenario
        return (
            scenario.example
            if scenario.example in among and is_unchanged(scenario)
            else example_title(scenario, among)
        )

    return shown


def _start_example(address: Address, key: str) -> None:
    scenario = address.scenario
    if key == NO_STORY_KEY:
        address.scenario = (scenario.without_values() if scenario.data in DATASETS else scenario).changed(
            example=""
        )
    else:
        address.start(example_scenario(SCENARIO_SETTINGS["example"].read(key) or OPENING))


EXAMPLE = Action("example", _start_example, _example_shown(EXAMPLES))
DATASET = Action("dataset", _start_example, _example_shown(DATASETS))
MODEL = Choice("model", "Likelihood", Scenario.model, {key: family.label for key, family in MODELS.items()})


@action("take")
def take_dataset(address: Address, key: str) -> None:
    """A bundled set, under the model that needed values."""
    before = address.scenario
    _start_example(address, key)
    shape = {
        each.key: before[each.key] for each in before.model_family.parameters if each.kind == "no slider"
    }
    address.scenario = address.scenario.changed(model=before.model, **shape)


@action("leave_values")
def leave_values(address: Address, _: str) -> None:
    address.scenario = address.scenario.without_values()


@action("draw_again")
def next_seed(address: Address, _: str) -> None:
    """Move on to the next seed, which the link then holds."""
    address.scenario = address.scenario.changed(seed=SEED.after(address.scenario.seed))


@action("page")
def turn_page(address: Address, page: str) -> None:
    if page in PAGES:
        address.turn_to(page)


SHARED_ACTIONS = (EXAMPLE, DATASET, take_dataset, leave_values, next_seed, turn_page)
