"""With σ unknown, the numbers that Explore shows, for every step of every slider at once.

Any argument may be an array. A curve here is no fixed shape, so each has a place (`_at`), a `_width` and a `_shape`,
which gives its heights at chosen steps, in units of that width. A mean or SD that does not exist is infinite,
and a step with no result is NaN.
"""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri, softmax, stdtr, stdtrit

from bayesapp.compute.distributions.base import Floats, Numbers
from bayesapp.compute.distributions.families import t_logpdf
from bayesapp.compute.models.conjugate import compromise

Columns: TypeAlias = dict[str, Any]
_NODES = np.linspace(0, 1, 56)
_NEGLIGIBLE = 20.0  # as a log


@np.errstate(all="ignore")
def flat(
    s: Numbers,
    n: Numbers,
    ybar: Numbers,
    sigma0: Numbers = 0,
    nu0: Numbers = 0,
    *,
    level: float,
    before: bool,
    m: int = 1,
) -> Columns:
    scale, df = _from_data(s, n, sigma0, nu0)
    return {
        **_likelihood(ybar, scale, df),
        **_t("posterior", ybar, scale, df, level),
        **_t("predictive", ybar, scale * np.sqrt(1 + n / m), df, level),
        "plug_in_at": ybar,
        "plug_in_width": np.where(n > 1, s / np.sqrt(n), np.nan),
    }


@np.errstate(all="ignore")
def conjugate(
    mu0: Numbers,
    tau0: Numbers,
    s: Numbers,
    n: Numbers,
    ybar: Numbers,
    sigma0: Numbers,
    nu0: Numbers,
    *,
    level: float,
    before: bool,
    m: int = 1,
) -> Columns:
    shares, df = compromise(mu0, tau0, sigma0, n, ybar), nu0 + n
    kappa0, kappa = shares.prior_worth, shares.prior_worth + n
    floor = _floor(s, n, sigma0, nu0) + kappa0 * n / kappa * (ybar - mu0) ** 2
    scale = np.sqrt(floor / (df * kappa))
    centre, spread, degrees = (
        (mu0, tau0 * np.sqrt(1 + kappa0 / m), nu0)
        if before
        else (shares.mean, scale * np.sqrt(1 + kappa / m), df)
    )
    width = np.where(n > 1, np.sqrt((floor + kappa0 * (ybar - mu0) ** 2) / (df * n)), np.nan)

    def likelihood(steps: NDArray[np.intp], z: Floats) -> Floats:
        """Posterior over prior, scaled to unit area."""
        theta = _rows(ybar, steps) + _rows(width, steps) * z
        after, first = (
            t_logpdf((theta - _rows(at, steps)) / _rows(by, steps), _rows(of, steps))
            for at, by, of in ((shares.mean, scale, df), (mu0, tau0, nu0))
        )
        heights = softmax(after - first, axis=1)
        return np.asarray(heights / np.expand_dims(np.trapezoid(heights, z), 1))

    return {
        **_t("prior", mu0, tau0, nu0, level),
        "likelihood_at": ybar,
        "likelihood_width": width,
        "likelihood_shape": likelihood,
        **_t("posterior", shares.mean, scale, df, level),
        **_t("predictive", centre, spread, degrees, level),
        **_plug_in(mu0, tau0, s, n, ybar),
    }


@np.errstate(all="ignore")
def independent(
    mu0: Numbers,
    tau0: Numbers,
    s: Numbers,
    n: Numbers,
    ybar: Numbers,
    sigma0: Numbers = 0,
    nu0: Numbers = 0,
    *,
    level: float,
    before: bool,
    m: int = 1,
) -> Columns:
    """Given σ everything is Normal, so each curve is a weighted sum of Normals."""
    weights, variances, means, sds = _over_sigma(mu0, tau0, _floor(s, n, sigma0, nu0), nu0 + n, n, ybar)
    posterior = _normals("posterior", weights, means, sds, level)
    if before:
        weights, variances, means, sds = _over_sigma(mu0, tau0, nu0 * sigma0**2, nu0, 0, ybar)
    return {
        "prior_at": mu0,
        "prior_width": tau0,
        **_likelihood(ybar, *_from_data(s, n, sigma0, nu0)),
        **posterior,
        **_normals("predictive", weights, means, np.sqrt(sds**2 + variances / m), level),
        **_plug_in(mu0, tau0, s, n, ybar),
    }


def _floor(s: Numbers, n: Numbers, sigma0: Numbers, nu0: Numbers) -> Floats:
    return np.asarray(nu0 * sigma0**2 + np.maximum(n - 1, 0) * s**2)


def _from_data(s: Numbers, n: Numbers, sigma0: Numbers, nu0: Numbers) -> tuple[Floats, Numbers]:
    """The scale and degrees of freedom of the likelihood."""
    df, floor = nu0 + n - 1, _floor(s, n, sigma0, nu0)
    return np.where((n > 0) & (floor > 0), np.sqrt(np.divide(floor, df * n)), np.nan), df


def _likelihood(ybar: Numbers, scale: Floats, df: Numbers) -> Columns:
    return {"likelihood_at": ybar, "likelihood_width": scale, "likelihood_shape": _t_shape(df)}


def _t_shape(df: Numbers) -> Callable[[NDArray[np.intp], Floats], Floats]:
    return lambda steps, z: np.exp(t_logpdf(z, _rows(df, steps)))


def _plug_in(mu0: Numbers, tau0: Numbers, s: Numbers, n: Numbers, ybar: Numbers) -> Columns:
    shares = compromise(mu0, tau0, np.asarray(s, dtype=float), n, ybar)
    return {"plug_in_at": shares.mean, "plug_in_width": np.where(n > 1, shares.sd, np.nan)}


def _rows(column: Numbers, steps: NDArray[np.intp]) -> Floats:
    return (np.asarray(column)[steps] if np.ndim(column) else np.full(steps.size, column))[:, None]


def _t(name: str, centre: Numbers, scale: Numbers, df: Numbers, level: float) -> Columns:
    scale = np.where(df > 0, scale, np.nan)
    centre, reach = centre + 0 * scale, stdtrit(df, (1 + level) / 2) * scale
    sd = np.where(df > 2, scale * np.sqrt(np.divide(df, df - 2)), np.inf * scale)
    parts = {
        "at": centre,
        "width": scale,
        "shape": _t_shape(df),
        "mean": np.where(df > 1, centre, np.inf * scale),
        "sd": sd,
        "spread": np.where(df > 2, sd, stdtrit(df, 0.75) * scale),
        "cdf": lambda x: stdtr(df, (x - centre) / scale),
        "low": centre - reach,
        "high": centre + reach,
    }
    return {f"{name}_{part}": column for part, column in parts.items()}


def _over_sigma(*columns: Numbers) -> tuple[Floats, Floats, Floats, Floats]:
    """Along a last axis: the weights of values of σ, their squares, and θ's mean and SD given each."""
    mu0, tau0, floor, count, n, ybar = (each[..., None] for each in np.broadcast_arrays(*columns))
    apart = n * (ybar - mu0) ** 2
    low = np.log(floor / count) / 2 - 3
    high = np.log(np.maximum((floor + apart) / count, n * tau0**2)) / 2 + 1 + _NEGLIGIBLE / count
    for _ in range(8):  # close in on where log σ has its mass, or adds to θ's variance
        logs, span = low + (high - low) * _NODES, high - low
        variances = np.exp(2 * logs)
        total = variances + n * tau0**2
        log_share = np.log(variances / total)
        heights = -count * logs - (floor / variances + apart / total - log_share) / 2
        matters = np.any(
            [each > each.max(-1, keepdims=True) - _NEGLIGIBLE for each in (heights, heights + log_share)], 0
        )
        step = span * _NODES[1]
        low = np.where(matters, logs, np.inf).min(-1, keepdims=True) - step
        high = np.where(matters, logs, -np.inf).max(-1, keepdims=True) + step
        if not (np.abs(high - low) < 0.7 * span).any():
            break
    weights, share = softmax(heights, axis=-1), variances / total
    is_resolved = (weights.max(-1, keepdims=True) < 0.4) & (step < 0.6)
    return (
        np.where(is_resolved, weights, np.nan),
        variances,
        share * mu0 + (1 - share) * ybar,
        tau0 * np.sqrt(share),
    )


def _normals(name: str, weights: Floats, means: Floats, sds: Floats, level: float) -> Columns:
    mean = (weights * means).sum(-1)
    offsets = means - mean[..., None]
    sd = np.sqrt((weights * (sds**2 + offsets**2)).sum(-1))
    width = np.hypot(np.exp((weights * np.log(sds)).sum(-1)), (weights * np.abs(offsets)).sum(-1))

    def shape(steps: NDArray[np.intp], z: Floats) -> Floats:
        by = _rows(width, steps)[..., None]
        each, at, wide = (part[steps][:, None] if part.ndim > 1 else part for part in (weights, offsets, sds))
        return np.asarray((each * _bell((by * z[:, None] - at) / wide) * by / wide).sum(-1))

    low, high = (
        mean + sign * _lower_end(weights, sign * offsets, sds, width, (1 - level) / 2) for sign in (1, -1)
    )
    parts = {
        "at": mean,
        "width": width,
        "shape": shape,
        "mean": mean,
        "sd": sd,
        "spread": sd,
        "cdf": lambda x: (weights * ndtr((np.expand_dims(x, -1) - means) / sds)).sum(-1),
        "low": low,
        "high": high,
    }
    return {f"{name}_{part}": column for part, column in parts.items()}


def _bell(z: Floats) -> Floats:
    return np.asarray(np.exp(-z * z / 2) / math.sqrt(2 * math.pi))


def _lower_end(weights: Floats, means: Floats, sds: Floats, width: Floats, tail: float) -> Floats:
    """Newton's method on the Normal score of the sum's cdf, kept within a bracket."""
    shape, target = np.shape(width), ndtri(tail)
    weights, means, sds = (np.reshape(each, (-1, _NODES.size)) for each in (weights, means, sds))
    ends, width = means + target * sds, np.ravel(width)
    low, high = ends.min(-1), ends.max(-1)
    x, open_rows = np.clip(target * width, low, high), np.flatnonzero(width > 0)
    for _ in range(60):
        at = x[open_rows]
        z = (at[:, None] - means[open_rows]) / sds[open_rows]
        score = ndtri((weights[open_rows] * ndtr(z)).sum(-1))
        low[open_rows[score < target]], high[open_rows[score >= target]] = (
            at[score < target],
            at[score >= target],
        )
        step = (target - score) * _bell(score) / (weights[open_rows] * _bell(z) / sds[open_rows]).sum(-1)
        is_inside = (low[open_rows] <= at + step) & (at + step <= high[open_rows])
        x[open_rows] = np.where(is_inside, at + step, (low + high)[open_rows] / 2)
        open_rows = open_rows[~(np.abs(step) < 1e-3 * width[open_rows])]  # the error left is about its square
        if not open_rows.size:
            break
    x[open_rows] = np.nan
    return np.asarray(x.reshape(shape))
