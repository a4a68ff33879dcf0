"""The settings that choose what Explore shows, and the scene that they make."""

from contextlib import suppress
from dataclasses import replace

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import M, Parameter
from bayesapp.figures.explore.axes import Axes
from bayesapp.figures.explore.columns import axes_in, picture_columns
from bayesapp.figures.explore.scene import PARTS, Scene
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Choices, Number, NumberList
from bayesapp.ui import cache
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.visit import this_visit

SHOW = Choices(
    "show",
    "View",
    (),
    {"hide": "Hide", "zoom": "Zoom", "before": "Predict before the data", "truth": "True θ"},
)
AVERAGED = Number(replace(M, label="Predict the mean of the next m"), 1)
CUT = Parameter("cut", "Threshold", "How likely is θ above it?")
CUTS = NumberList("cut", "A value of θ, or two with a space between", (), CUT, most=2, in_units=True)
PRESENT = Choice("present", "Present", "", {part: part.title() for part in PARTS})
SETTINGS = (SHOW, AVERAGED, CUTS, PRESENT)


def parts_on_show(options: Options) -> tuple[str, ...]:
    if options[PRESENT]:
        return PARTS[: PARTS.index(options[PRESENT]) + 1]
    # The prediction would give the posterior away, unless it is the prior's.
    hidden = ("posterior", "prediction" * ("before" not in options[SHOW])) if "hide" in options[SHOW] else ()
    return tuple(part for part in PARTS if part not in hidden)


def is_hidden(options: Options) -> bool:
    return "posterior" not in parts_on_show(options)


def bare_scene(scenario: Scenario, options: Options) -> Scene:
    """With no threshold, pin or true θ."""
    show = options[SHOW]
    return Scene(scenario, parts_on_show(options), "zoom" in show, "before" in show, options[AVERAGED])


def home_axes(options: Options) -> Axes | None:
    """Those of the scenario that the sliders' ranges suit."""
    home = this_visit().home

    def axes() -> Axes | None:
        with suppress(InputError):
            return axes_in(picture_columns(bare_scene(home, options), None)) if home else None
        return None

    return cache.remember("home", (home, parts_on_show(options), options[SHOW], options[AVERAGED]), axes)
