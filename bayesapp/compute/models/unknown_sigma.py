"""Normal observations whose SD is unknown too."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, cast

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.families import Flat, Normal, StudentT
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import Posterior
from bayesapp.compute.distributions.sigma import PredictionOverSigma, SigmaGivenTheta, SigmaPosterior
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.models import sigma_sweep
from bayesapp.compute.models.base import Model, Sweep
from bayesapp.compute.models.conjugate import standard_error
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import LARGEST_COUNT, SIGMA, SMALLEST_SD, YBAR, N, Parameter, S, spell

GUESS = Parameter(
    "sigma0", "Guess at σ, σ₀", "How much you expect individuals to vary", low=SMALLEST_SD, kind="sd"
)
WORTH = Parameter("nu0", "Its worth ν₀", "In observations", low=0, high=LARGEST_COUNT, kind="sd")
_FEWEST_DF = 0.1  # with fewer, the ends of an interval pass the largest float
_NO_POSTERIOR = (
    "With σ unknown there is no posterior until two values differ. "
    "Add data, give a guess at σ, or take σ as known."
)


@dataclass(frozen=True)
class JointT(StudentT):
    """θ, where θ and σ together have the conjugate form. A flat prior leads to it too."""

    given: SigmaGivenTheta

    @classmethod
    def of(cls, given: SigmaGivenTheta) -> "JointT":
        df = given.count - 1
        return cls(given.centre, math.sqrt(given.floor / (df * given.weight)), df, given)

    @property
    def sigma_given_theta(self) -> SigmaGivenTheta:
        return self.given

    def updated(self, likelihood: Likelihood) -> Distribution | None:
        follows = isinstance(likelihood, IntegratedLikelihood) and likelihood.before == self.given
        return JointT.of(cast(IntegratedLikelihood, likelihood).after) if follows else None

    def _widened(self, factor: float) -> "JointT":
        return JointT.of(replace(self.given, weight=self.given.weight / factor**2))

    def jags(self) -> Jags:
        lines = "theta ~ dnorm(mu0, kappa0 * precision)\nprecision ~ dgamma(nu0 / 2, nu0 * sigma0^2 / 2)"
        sigma0 = math.sqrt(self.given.floor / self.df)
        return Jags(
            lines, {"mu0": self.centre, "kappa0": self.given.weight, "nu0": self.df, "sigma0": sigma0}
        )


@dataclass(frozen=True)
class IntegratedLikelihood(Likelihood):
    """The likelihood of θ with σ integrated out, for data that took σ from `before` to `after`."""

    before: SigmaGivenTheta
    after: SigmaGivenTheta

    @property
    def sigma_given_theta(self) -> SigmaGivenTheta:
        return self.after

    def log(self, theta: Floats, anchor: float) -> Floats:
        return self.after.log_area(theta) - self.before.log_area(theta)

    def key_points(self) -> Floats:
        after = self.after
        n = after.weight - self.before.weight
        ybar = after.centre + self.before.weight / n * (after.centre - self.before.centre)
        # About the data, and about where all the data so far put θ.
        sigma = math.sqrt(after.floor / after.count)
        return np.append(
            ybar + sigma / math.sqrt(n) * _SPREAD, after.centre + sigma / math.sqrt(after.weight) * _SPREAD
        )

    def _scaled(self) -> Distribution:
        if not self.before.weight:
            return JointT.of(self.after)
        n = self.after.count - self.before.count
        if n < 1.5:
            raise InputError("The likelihood of one value has an infinite area here, so it cannot be scaled.")
        return _HeavyTailed(self, n - 1)

    def pooled(self, other: Likelihood) -> Likelihood | None:
        follows = isinstance(other, IntegratedLikelihood) and other.before == self.after
        return IntegratedLikelihood(self.before, cast(IntegratedLikelihood, other).after) if follows else None


_SPREAD = np.sinh(np.linspace(-4, 4, 41))


class _HeavyTailed(Posterior):
    """A scaled likelihood whose tails are those of a t."""

    def __init__(self, likelihood: Likelihood, df: float) -> None:
        super().__init__(Flat(), likelihood)
        self._df = round(df)

    @property
    def has_mean(self) -> bool:
        return self._df > 1

    @property
    def has_moments(self) -> bool:
        return self._df > 2


@dataclass(frozen=True)
class UnknownSigma(Model):
    """With nothing given, p(σ) ∝ 1/σ. A `guess` at σ counts as `worth` observations, 1 by default.

    With `conjugate`, a Normal prior's SD holds only if σ is the guess, and grows with σ, as in Hoff's chapter 5.
    """

    guess: float | None = None
    worth: float | None = None
    conjugate: bool = False
    label = "σ unknown"
    parameters: ClassVar[tuple[Parameter, ...]] = ()
    summary = (S, N, YBAR)
    sigma_is_unknown = True
    fewest_for_interval = 2
    sd_key = S.key

    def __post_init__(self) -> None:
        must_be(bool, self.conjugate, "conjugate must be True or False")
        worth = replace(WORTH, key="worth").check(
            int(self.guess is not None) if self.worth is None else self.worth
        )
        if self.guess is None and (worth or self.conjugate):
            raise InputError(
                "A worth, and the conjugate form, need a guess at σ: UnknownSigma(guess=..., worth=...)."
            )
        object.__setattr__(self, "worth", worth)
        object.__setattr__(
            self, "guess", None if self.guess is None else replace(GUESS, key="guess").check(self.guess)
        )

    @classmethod
    def summarised(cls, values: Mapping[str, Any]) -> Data:
        return Data(values[N.key], values[YBAR.key], values[S.key])

    @classmethod
    def suggested(cls, sd: float, n: int) -> dict[str, float]:
        return {S.key: sd}

    @property
    def name(self) -> str:
        return "σ unknown" + ", conjugate" * self.conjugate

    @property
    def python(self) -> str:
        given = f"guess={spell(self.guess)}, worth={spell(self.worth or 0)}" if self.guess else ""
        return f"sigma=ba.UnknownSigma({given}{', conjugate=True' * self.conjugate})"

    def _given(self, theta: Distribution | None) -> SigmaGivenTheta:
        """An earlier posterior has counted the guess already."""
        worth = self.worth or 0
        return (theta and theta.sigma_given_theta) or SigmaGivenTheta(worth, worth * (self.guess or 0) ** 2)

    def _proper(self, theta: Distribution, lacking: str) -> SigmaGivenTheta:
        if (given := self._given(theta)).count < _FEWEST_DF:
            raise InputError(
                f"With no data and no guess at σ, or one that is worth so little, there is no {lacking}."
            )
        return given

    def marginal_prior(self, prior: Distribution) -> Distribution:
        if not self.conjugate or prior.sigma_given_theta:
            return prior
        if not isinstance(prior, Normal) or (self.worth or 0) < _FEWEST_DF:
            raise InputError(
                f"The conjugate form needs a Normal prior, and a guess at σ that is worth at least {_FEWEST_DF}."
            )
        given = self._given(None)
        return JointT.of(
            SigmaGivenTheta(
                given.count + 1, given.floor, given.floor / given.count * prior.precision, prior.mean
            )
        )

    def likelihood(self, data: Data, prior: Distribution | None = None) -> IntegratedLikelihood:
        before = self._given(prior)
        after = before.after(data)
        if not after.floor > 0 or after.count < 1 + _FEWEST_DF:
            raise InputError(_NO_POSTERIOR)
        return IntegratedLikelihood(before, after)

    def fewest_values(self, prior: Distribution, values: Floats) -> int:
        return 1 if self._given(prior).count >= _FEWEST_DF else int(np.argmax(values != values[0])) + 1

    def noise(self, sd: float) -> Normal:
        return Normal(0, sd, derived=True)

    def prediction(self, theta: Distribution, m: int = 1) -> Distribution:
        if isinstance(theta, JointT):
            return StudentT(theta.centre, theta.scale * math.sqrt(1 + theta.given.weight / m), theta.df)
        given = self._proper(theta, "prediction")
        if not theta.is_proper:
            return predictive(theta, self.noise(1))  # which says why there is none
        return PredictionOverSigma.over(theta, given, m)

    def sigma_posterior(self, theta: Distribution) -> Distribution:
        if isinstance(theta, JointT):
            return SigmaPosterior(theta.df, np.array([theta.given.floor]), np.ones(1))
        return SigmaPosterior.over(theta, self._proper(theta, "posterior for σ"))

    def usual_sigma(self, data: Data) -> float:
        return data.sd_or_zero or self.guess or 1

    def draw_sigmas(self, theta: Distribution, thetas: Floats, rng: np.random.Generator) -> Floats:
        return self._proper(theta, "σ to draw").draw(thetas, rng)

    def draws_sigma(self, prior: Distribution) -> bool:
        return self._given(prior).count >= 1

    def plug_in(self, data: Data) -> KnownSigma | None:
        return KnownSigma(data.sd) if data.n > 1 and SIGMA.low <= data.sd <= SIGMA.high else None

    def sampling_distribution(self, data: Data) -> StudentT:
        if not data.squares:
            raise InputError("The t interval and the t test need at least two values that differ.")
        return StudentT(data.mean, data.sd / math.sqrt(data.n), data.n - 1)

    def studies(self, thetas: Floats, sigmas: Floats, n: int, rng: np.random.Generator) -> Iterator[Data]:
        means, sds = (
            rng.normal(thetas, standard_error(sigmas, n)),
            sigmas * np.sqrt(rng.chisquare(n - 1, thetas.size) / (n - 1)),
        )
        return (Data(n, mean, max(sd, SMALLEST_SD)) for mean, sd in zip(means, sds, strict=True))

    def confidence_rate(self, level: float) -> float:
        return level

    def credible_rate(self, prior: Distribution, n: int, theta: float, level: float) -> float | None:
        """With nothing known of θ or σ, it is the t interval."""
        return None if prior.is_proper or self.worth else level

    def sweep(self, prior: Distribution) -> Sweep | None:
        if self.conjugate:
            return sigma_sweep.conjugate if isinstance(prior, Normal) else None
        return (
            sigma_sweep.independent
            if isinstance(prior, Normal)
            else None
            if prior.is_proper
            else sigma_sweep.flat
        )

    def jags(self, prior: Distribution, data: Data) -> Jags:
        lines, numbers, usual = [], dict[str, float](), self.usual_sigma(data)
        starts = {"precision": usual**-2}
        if self.worth and not prior.sigma_given_theta:
            lines.append("precision ~ dgamma(nu0 / 2, nu0 * sigma0^2 / 2)")
            numbers |= {"nu0": self.worth, "sigma0": self.guess or 0}
        elif not prior.sigma_given_theta:
            if data.n == 0:
                self._proper(prior, "σ for JAGS to draw")
            lines += [
                "log_sigma ~ dunif(-60, 60)  # p(sigma) is proportional to 1 / sigma",
                "precision <- exp(-2 * log_sigma)",
            ]
            starts = {"log_sigma": math.log(usual)}
        lines.append("sigma <- 1 / sqrt(precision)")
        if data.n:
            lines.append("ybar ~ dnorm(theta, n * precision)")
            numbers |= {"n": data.n, "ybar": data.mean}
        if data.n > 1:
            lines.append("squares ~ dgamma((n - 1) / 2, precision / 2)  # (n - 1) s^2")
            # A gamma has no density at 0, and so little as this is the same to every digit.
            numbers["squares"] = data.squares or 1e-30 * usual**2
        return Jags("\n".join(lines), numbers, starts=starts, watched=("sigma",))


class GuessedSigma(UnknownSigma):
    label = "σ unknown, with a guess"
    parameters = (GUESS, WORTH)
    sd_key = GUESS.key

    @classmethod
    def suggested(cls, sd: float, n: int) -> dict[str, float]:
        return super().suggested(sd, n) | {GUESS.key: float(f"{sd:.1g}"), WORTH.key: 1.0}


class ConjugateSigma(GuessedSigma):
    label = "σ unknown, conjugate form"

    @classmethod
    def from_parameters(cls, *values: float) -> Model:
        return cls(values[0], values[1], conjugate=True)
