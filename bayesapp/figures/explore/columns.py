"""The numbers that place everything in a picture, for one scenario or for every step of every slider."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Numbers
from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.models.sweep import normal_columns
from bayesapp.compute.parameters import MU0, TAU0, YBAR, N, S
from bayesapp.figures.explore.axes import NOTHING, Axes, Hill, Span, axes_for
from bayesapp.figures.explore.scene import Scene
from bayesapp.figures.window import extent, tallest
from bayesapp.scenario.scenario import Scenario

Columns = dict[str, Any]
CUT_KEYS = ("cut1", "cut2")
_REACH, _NEAR = 3.0, 75  # in widths
_SECRET = ("posterior", "plug_in", "prior_weight", "data_weight", "tail")


def swept(scenario: Scenario, thumbs: Mapping[str, Numbers], *, before: bool = False, m: int = 1) -> Columns:
    """With no sweep for the posterior, only the curves that the sliders set directly move, and the rest is pending."""
    if scenario.all_values and N.key in thumbs:
        means, sds = scenario.all_values.running(np.asarray(thumbs[N.key]))
        stated = {**thumbs, YBAR.key: means, S.key: sds, "variance": sds**2}
    else:
        stated = dict(thumbs)
    values, model = scenario.standard_values(**stated), scenario.make_model()
    asked = {"level": scenario.level, "before": before, "m": m}
    columns = {"has_data": np.asarray(values.get(N.key, 1)) > 0}
    if sweep := model.sweep(scenario.make_prior()):
        return columns | sweep(**values, **asked)
    if of_data := model.sweep(Flat()):
        found = of_data(**{each.key: values[each.key] for each in scenario.data_parameters}, **asked)
        columns |= {name: each for name, each in found.items() if name.startswith("likelihood")}
    if [each.key for each in scenario.prior_family.parameters] == [MU0.key, TAU0.key]:
        columns |= {"prior_at": values[MU0.key], "prior_width": values[TAU0.key]}
    return columns | {"pending": np.any([each != scenario[key] for key, each in thumbs.items()], axis=0)}


def _still(distribution: Distribution, level: float) -> Hill:
    reach, interval = Span(*extent(distribution, level)), Span(*distribution.interval(level))
    return Hill(distribution.modes[0], 0.4 / tallest(distribution), reach, interval)


def _hill(name: str, distribution: Distribution | None, columns: Columns, level: float) -> Hill:
    """From the sweep or, where that cannot place the curve as it stands, from the curve itself."""
    width = columns.get(f"{name}_width", np.nan)
    if distribution and distribution.is_proper and not np.ravel(width)[0] > 0:
        return _still(distribution, level)
    at = columns.get(f"{name}_at", np.nan) + 0 * width
    interval = Span(columns.get(f"{name}_low", at), columns.get(f"{name}_high", at))
    return Hill(at, width, Span(at, at).widened(_REACH * width).joined(interval.widened(width / 3)), interval)


def _mark(at: Numbers, width: Numbers) -> Hill:
    return Hill(at, width, Span(at, at).widened(width))


def _curves(scene: Scene, columns: Columns) -> tuple[Hill, list[Hill]]:
    """The one that matters most, and the others. What is not on show has no say, or the axis would hint at it."""
    scenario, fit = scene.scenario, scene.scenario.fit
    prior, likelihood = (
        _hill(name, fit.ingredients.get(name), columns, 0.5) for name in ("prior", "likelihood")
    )
    if "likelihood" not in scene.parts:
        prior = prior if fit.prior.is_proper else _still(Normal(scenario.mu0, scenario.tau0), 0.5)
        mean = _mark(columns.get("likelihood_at", fit.data.mean), prior.width)
        return prior, [mean] * ("data" in scene.parts and fit.data.n > 0)
    is_sharper = likelihood.width < np.nan_to_num(prior.width, nan=np.inf)
    sharper = Hill(
        np.nan, np.fmin(prior.width, likelihood.width), prior.extent.unless(is_sharper, likelihood.extent)
    )
    if "posterior" not in scene.parts:
        return sharper, [prior, likelihood]
    posterior = _hill("posterior", fit.posterior, columns, scenario.level)
    if "prediction" in scene.parts or scene.zoom:
        return posterior, [prior, likelihood]
    # As it is revealed, the axis stays as the room saw it when it guessed.
    both = sharper._replace(extent=sharper.extent.joined(posterior.extent))
    is_near = (both.extent.width < _NEAR * posterior.width) & (both.width < 2 * posterior.width)
    return both if np.ravel(is_near)[0] else posterior, [prior, likelihood]


def _axes(scene: Scene, columns: Columns, cuts: list[Numbers], home: Axes | None) -> Axes:
    (focus, context), zoom = _curves(scene, columns), scene.zoom and "posterior" in scene.parts
    context += [_mark(each, focus.width) for each in (*cuts, scene.truth) if each is not None]
    context += [_still(pin.curve, 0.5) for pin in scene.pinned]
    prediction = (
        _hill("predictive", scene.predictive, columns, scene.scenario.level) if scene.predictive else None
    )
    dots = Span(scene.dots.min(), scene.dots.max()) if scene.dots.size and not zoom else NOTHING
    return axes_for(focus, [] if zoom else context, prediction, dots, home, zoom=zoom)


@np.errstate(all="ignore")
def picture_columns(scene: Scene, home: Axes | None, **thumbs: Numbers) -> Columns:
    """Nothing is in them that the scene hides."""
    scenario, posterior = scene.scenario, scene.scenario.fit.posterior
    cuts = [thumbs.pop(key, cut) for key, cut in zip(CUT_KEYS, scene.cuts, strict=False)]
    columns = swept(scenario, thumbs, before=scene.before, m=scene.m)
    below = columns.get("posterior_cdf", posterior.cdf)
    if cuts:
        columns["tail"] = np.abs((below(cuts[1]) if cuts[1:] else 1) - below(cuts[0]))
    if scene.parts == ("prior",) and isinstance(scenario.fit.prior, Normal):
        columns |= normal_columns("prior", columns["prior_at"], columns["prior_width"], scenario.level)
    (left, right), (outer_left, outer_right) = _axes(scene, columns, cuts, home)
    hidden = ("predictive",) * (not scene.predictive) + _SECRET * ("posterior" not in scene.parts)
    return {name: each for name, each in columns.items() if not name.startswith(hidden)} | {
        "left": left,
        "right": right,
        "outer_left": outer_left,
        "outer_right": outer_right,
    }


def axes_in(columns: Columns) -> Axes:
    """Those of the first row, which is the scenario as it stands."""
    left, right, *outer = (
        float(np.ravel(columns[name])[0]) for name in ("left", "right", "outer_left", "outer_right")
    )
    return Axes(Span(left, right), Span(*outer))
