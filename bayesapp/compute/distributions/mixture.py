"""A prior that is one of several, each with its own probability."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from scipy.special import log_softmax

from bayesapp.compute.distributions.base import Distribution, Floats, Jags, Numbers, Prior
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.discrete import log_shares
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import log_evidence, posterior
from bayesapp.compute.distributions.sigma import SigmaGivenTheta
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LARGEST, MU0, TAU0, Parameter, spell

_WEIGHT = Parameter(
    "weight", "Weight of the first", "The chance that the first part is right", 0, 1, kind="share"
)


class Mixture(Prior):
    """`Mixture([Normal(3, 2), Normal(0, 100)], [0.8, 0.2])`. The weights need not sum to 1."""

    label = "Mixture"
    parameters = (
        replace(MU0, label="First mean μ₀"),
        replace(TAU0, label="First SD τ₀"),
        replace(MU0, key="mu1", label="Second mean μ₁", help="Your guess if the first is wrong"),
        replace(TAU0, key="tau1", label="Second SD τ₁"),
        _WEIGHT,
    )

    def __init__(self, parts: Iterable[Distribution], weights: Iterable[float]) -> None:
        self.parts = tuple(parts) if isinstance(parts, Iterable) else ()
        if not self.parts or not all(isinstance(part, Distribution) for part in self.parts):
            raise InputError("A mixture needs a list of priors, such as [Normal(3, 2), Normal(0, 100)].")
        for part in self.parts:
            if part.why_not_a_prior or not part.is_proper or part.is_discrete:
                raise InputError(part.why_not_a_prior or "A part of a mixture cannot be flat or discrete.")
        if len({part.sigma_given_theta for part in self.parts}) > 1:
            raise InputError("The parts of a mixture cannot hold different beliefs about an unknown σ.")
        # Kept as logs: a part that is all but ruled out can come back with later data.
        self._log_weights = log_shares(weights, len(self.parts), "parts")

    @classmethod
    def from_parameters(cls, *values: float) -> Self:
        mu0, tau0, mu1, tau1, weight = values
        return cls([Normal(mu0, tau0), Normal(mu1, tau1)], [weight, 1 - weight])

    @classmethod
    def suggested(cls, mu0: float, tau0: float, sigma: float, ybar: float) -> dict[str, float]:
        """The present prior, with a wide second part in case it is wrong."""
        return {"mu1": mu0, "tau1": min(float(f"{5 * tau0:.3g}"), LARGEST), "weight": 0.8}

    @classmethod
    def python(cls, *values: float) -> str:
        parts = f"{Normal.python(*values[:2])}, {Normal.python(*values[2:4])}"
        return f"ba.Mixture([{parts}], [{spell(values[4])}, 1 - {spell(values[4])}])"

    @classmethod
    def parameters_of(cls, distribution: Distribution) -> tuple[float, ...] | None:
        if not (
            isinstance(distribution, Mixture) and [type(part) for part in distribution.parts] == [Normal] * 2
        ):
            return None
        first, second = distribution.parts
        return first.mean, first.sd, second.mean, second.sd, float(distribution.weights[0])

    def __repr__(self) -> str:
        return f"Mixture({list(self.parts)!r}, {self.weights.tolist()!r})"

    def _of(self, parts: Iterable[Distribution], log_factors: Numbers = 0.0) -> "Mixture":
        other = Mixture.__new__(Mixture)
        other.parts, other._log_weights = (
            tuple(parts),
            np.asarray(log_softmax(self._log_weights + log_factors)),
        )
        return other

    @property
    def weights(self) -> Floats:
        return np.exp(self._log_weights)

    @property
    def part_weights(self) -> Sequence[float]:
        return list(self.weights)

    @property
    def has_moments(self) -> bool:
        return all(part.has_moments for part in self.parts)

    @property
    def mean(self) -> float:
        return float(self.weights @ [part.mean for part in self.parts])

    @property
    def sd(self) -> float:
        return math.sqrt(self.weights @ [part.sd**2 + (part.mean - self.mean) ** 2 for part in self.parts])

    @property
    def sigma_given_theta(self) -> SigmaGivenTheta | None:
        return self.parts[0].sigma_given_theta

    @property
    def support(self) -> tuple[float, float]:
        return min(part.support[0] for part in self.parts), max(part.support[1] for part in self.parts)

    def _logpdf(self, x: Floats) -> Floats:
        logs = [weight + part._logpdf(x) for weight, part in zip(self._log_weights, self.parts, strict=True)]
        return np.asarray(np.logaddexp.reduce(logs))

    def _cdf(self, x: Floats) -> Floats:
        return np.average([part._cdf(x) for part in self.parts], 0, self.weights)

    def _sf(self, x: Floats) -> Floats:
        return np.average([part._sf(x) for part in self.parts], 0, self.weights)

    def _quantile(self, p: Floats) -> Floats:
        """By bisection: it lies between the parts' own quantiles."""
        ends = [part._quantile(p) for part, weight in zip(self.parts, self.weights, strict=True) if weight]
        low, high = (
            np.where(p == 1, np.max(ends, 0), np.min(ends, 0)),
            np.where(p == 0, np.min(ends, 0), np.max(ends, 0)),
        )
        tolerance = 1e-11 * min(part.spread for part in self.parts)
        while (((middle := (low + high) / 2) > low + tolerance) & (middle < high)).any():
            is_low = self._cdf(middle) < p
            low, high = np.where(is_low, middle, low), np.where(is_low, high, middle)
        return np.asarray(middle)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        chosen, draws = rng.choice(len(self.parts), size, p=self.weights), np.empty(size)
        for place, (part, stream) in enumerate(zip(self.parts, rng.spawn(len(self.parts)), strict=True)):
            draws[chosen == place] = part.sample(int(np.count_nonzero(chosen == place)), stream)
        return draws

    def key_points(self) -> Floats:
        points = np.sort(np.concatenate([part.key_points() for part in self.parts]))
        return np.compress(
            np.append(True, np.diff(points) > 1e-6 * min(part.spread for part in self.parts)), points
        )

    def rough_pdf(self, x: Floats) -> Floats:
        return np.average([part.rough_pdf(x) for part in self.parts], 0, self.weights)

    def plus(self, noise: Distribution) -> "Mixture":
        return self._of(predictive(part, noise) for part in self.parts)

    def updated(self, likelihood: Likelihood) -> "Mixture":
        """Each part is updated by itself, and gains weight as it predicted the data."""
        parts, anchor = (
            [posterior(part, likelihood) for part in self.parts],
            likelihood.anchor_within(self.support),
        )
        pairs = zip(self.parts, parts, strict=True)
        return self._of(
            parts, np.array([log_evidence(before, likelihood, after, anchor) for before, after in pairs])
        )

    def _widened(self, factor: float) -> "Mixture":
        return self._of(part.widened(factor) for part in self.parts)

    def jags(self) -> Jags:
        if not all(isinstance(part, Normal) for part in self.parts):
            raise InputError("The JAGS script of a mixture needs parts that are all Normal.")
        means, sds = np.array([(part.mean, part.sd) for part in self.parts]).T
        lines = "part ~ dcat(weights)\ntheta ~ dnorm(means[part], 1 / sds[part]^2)"
        return Jags(lines, {"weights": self.weights, "means": means, "sds": sds})
