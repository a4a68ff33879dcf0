"""The curves over the prediction, as one figure."""

from collections.abc import Collection
from typing import Any

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import MU0, YBAR, N
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import DRAG_ME, credible_band, curve_traces, described
from bayesapp.figures.explore import underneath
from bayesapp.figures.explore.axes import Axes
from bayesapp.figures.explore.columns import CUT_KEYS
from bayesapp.figures.explore.scene import Scene
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.prediction import prediction_described, prediction_traces
from bayesapp.figures.window import Window
from bayesapp.report.digits import decimals, fixed
from bayesapp.report.headline import tail_label
from bayesapp.scenario.examples import wording_of

_PREDICTION = 0.31  # of the picture's height
_UNDER_THE_PREDICTION = 0.34
_CUT = Style(marks.NEUTRAL.colour, width=2.5)


def picture(scene: Scene, axes: Axes, movable: Collection[str]) -> Figure:
    """`movable` are the sliders that a curve can follow, and so those that get a handle."""
    scenario, fit, level = scene.scenario, scene.scenario.fit, scene.scenario.level
    wording, handles = wording_of(scenario), _handles(scene, movable)
    window = Window(*axes.curves.ends, top=1)
    note = DRAG_ME if any(each["on"] == "prior" for each in handles) else ""
    count = f'n = <span data-value="n">{scenario.n}</span>' if scenario.all_values else ""
    traces, top = curve_traces(fit, window, scene.parts, scene.pinned, (note, count))
    if "posterior" in scene.parts:
        traces[:0] = [_tail(scene, window) if scene.cuts else credible_band(fit, level)]
        traces += [*underneath.balance(fit, top), *underneath.interval(fit, level, top)]
    elif "data" in scene.parts:
        traces.append(underneath.sample_mean(fit, top))
    traces += _uprights(scene, top)
    if scene.dots.size:
        traces.append(underneath.values(scene.dots, 0.025 * top))
    floor = _PREDICTION if scene.predictive else 0
    line = floor + (1 - floor) * underneath.DEPTH / (1 + underneath.DEPTH)
    x = marks.axis("", window.span, anchor="free", position=line, automargin=False, ticklen=3)
    y = marks.density_axis(top, -underneath.DEPTH * top) | {"domain": [floor, 1]}
    alt = described(fit, level, wording, scene.parts)
    if scene.predictive:
        predicted, lower = _prediction(scene, axes)
        traces += predicted
        alt += " " + prediction_described(
            scene.predictive, level, wording.averaged(scene.m), before=scene.before
        )
    else:  # only a title, under the marks that hang from the first axis
        bare = {"showticklabels": False, "showline": False, "ticks": "", "overlaying": "x", "anchor": "y"}
        lower = {"xaxis2": marks.axis(wording.theta_axis, window.span, **bare)}
        traces.append(marks.line([], [], marks.NEUTRAL) | {"xaxis": "x2"})  # Plotly draws no axis without one
    margin = {"l": 6, "r": 6, "t": 4, "b": 4}
    return marks.figure(traces, x, y, alt, showlegend=False, margin=margin, **lower) | {"handles": handles}


def _prediction(scene: Scene, axes: Axes) -> tuple[list[Trace], dict[str, Any]]:
    """Its traces and its axes."""
    assert scene.predictive
    scenario, window = scene.scenario, Window(*axes.prediction.ends, top=1)
    wording, level = wording_of(scenario).averaged(scene.m), scenario.level
    traces, top = prediction_traces(
        scene.predictive, level, scenario.seed, wording, window, before=scene.before
    )
    bottom, (left, right) = -_UNDER_THE_PREDICTION * top, axes.curves.ends
    x, y = (
        [window.low, window.high, right, right, left, left],
        [top, top, 0.45 * top, bottom, bottom, 0.45 * top],
    )
    wedge = marks.area(x, y, marks.NEUTRAL, "The stretch that is enlarged above", opacity=0.13)
    apart = [moving.at_columns(wedge, "outer_left", "outer_right", "right", "right", "left", "left")]
    if scene.dots.size and scene.m == 1:
        apart.append(underneath.values(scene.dots, 0.06 * top))
    apart = [marks.with_meta(each, when="is_apart") for each in apart]
    return [each | {"xaxis": "x2", "yaxis": "y2"} for each in (apart[0], *traces, *apart[1:])], {
        "xaxis2": marks.axis(
            wording.values_axis[0].upper() + wording.values_axis[1:], window.span, anchor="y2"
        ),
        "yaxis2": marks.density_axis(top, bottom) | {"domain": [0, _PREDICTION], "anchor": "x2"},
    }


def _tail(scene: Scene, window: Window) -> Trace:
    posterior, cuts = scene.scenario.fit.posterior, sorted(scene.cuts)
    low, high = (min(max(end, window.low), window.high) for end in (*cuts, window.high)[:2])
    if posterior.is_discrete and len(cuts) == 1:
        low += 1e-9 * window.width  # the point itself is not above
    return moving.shaded(posterior, (low, high), marks.POSTERIOR, "Tail", "posterior", CUT_KEYS[: len(cuts)])


def _uprights(scene: Scene, top: float) -> list[Trace]:
    """The thresholds, and the θ that a sample was simulated from."""
    posterior, traces = scene.scenario.fit.posterior, []
    for key, cut in zip(CUT_KEYS, scene.cuts, strict=False):
        line = moving.at_columns(marks.upright(cut, 0.8 * top, _CUT, "Threshold"), key, key)
        traces.append(marks.with_meta(line, given=True, id=key))
    if traces and "posterior" in scene.parts:
        last = scene.cuts.index(max(scene.cuts))
        labelled = marks.named(traces[last], *tail_label(posterior, scene.cuts))
        traces[last] = marks.with_meta(labelled, rank=0, ink=marks.POSTERIOR.colour, major=True)
    elif traces:
        traces[0] = marks.named(traces[0])
    if scene.truth is not None:
        shown = fixed(scene.truth, decimals(Normal(0, scene.scenario.usual_sd, derived=True)))
        line = marks.upright(scene.truth, 0.92 * top, marks.REFERENCE, f"True θ = {shown}")
        traces.append(marks.with_meta(marks.named(line), given=True, rank=0))
    return traces


def _handles(scene: Scene, movable: Collection[str]) -> list[dict[str, Any]]:
    """A handle is on a curve, so many `widths` from its peak, or else at its slider's own value."""
    scenario, fit = scene.scenario, scene.scenario.fit
    # The shoulders are on the outer sides, where they are clear of the other curve.
    side = 1 if not fit.prior.is_proper or fit.prior.modes[0] >= fit.data.mean else -1
    handles: list[dict[str, Any]] = [{"moves": key, "on": key} for key in CUT_KEYS]
    for each in scenario.as_stated(scenario.prior_family.parameters):
        widths = {} if each.kind == "end" else {"widths": 0 if each.key == MU0.key else side}
        handles.append({"moves": each.key, "on": "prior", **widths})
    if "likelihood" in scene.parts:
        width_key = N.key if N in scenario.parameters else scenario.model_family.sd_key
        handles += [
            {"moves": YBAR.key, "on": "likelihood", "widths": 0},
            {"moves": width_key, "on": "likelihood", "widths": -side},
        ]
    return [each for each in handles if each["moves"] in movable]
