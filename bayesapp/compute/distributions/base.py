"""The one interface that closed forms, grids and sets of draws all offer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias, TypeVar, cast, overload

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from bayesapp.compute.distributions.peaks import find_peaks
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.parameters import LARGEST_COUNT, LEVEL, Parameter, spell

if TYPE_CHECKING:
    from bayesapp.compute.distributions.likelihood import Likelihood
    from bayesapp.compute.distributions.sigma import SigmaGivenTheta

Floats: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = float | Floats
T = TypeVar("T", float, Numbers)  # for a formula that serves one scenario or an array of them

# Even steps for a Normal, and ever longer ones into a heavy tail.
_KEY_PROBABILITIES = ndtr(np.linspace(-7, 7, 57))
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(5)
_SIZE = Parameter("size", "The number of draws", "", 0, LARGEST_COUNT, whole=True)
_FACTOR = Parameter("factor", "The factor", "", low=0, ends_allowed=False)
_HIGHEST_LEVEL = 0.999999999  # past it, a tail found by quadrature has no digits left


class Jags(NamedTuple):
    """Lines of a JAGS model, and the numbers that they name."""

    lines: str
    numbers: Mapping[str, Numbers]
    note: str = ""  # for a reader who compares it with a book
    starts: Mapping[str, float] | None = None  # for its unknowns, if they are not just θ
    watched: tuple[str, ...] = ()  # what to summarise beside θ


class Distribution(ABC):
    """A distribution on the real line.

    A subclass gives `mean`, `sd`, `_logpdf`, `_cdf` and `_quantile`, the last three on arrays.
    The public methods take a number or an array and answer in kind.
    """

    is_proper: ClassVar[bool] = True
    is_discrete: ClassVar[bool] = False
    why_not_a_prior: ClassVar[str] = ""

    if TYPE_CHECKING:

        @property
        def mean(self) -> float: ...
        @property
        def sd(self) -> float: ...

    @property
    def has_moments(self) -> bool:
        """False where asking for `sd` raises InputError."""
        return True

    @property
    def has_mean(self) -> bool:
        return self.has_moments

    @property
    def sigma_given_theta(self) -> "SigmaGivenTheta | None":
        """What is known of σ, if this is a belief about θ that was formed with σ unknown."""
        return None

    @property
    def spread(self) -> float:
        """The SD or, for a distribution that has none, half the distance between the quartiles."""
        if self.has_moments:
            return self.sd
        low, high = self.interval(0.5)
        return max((high - low) / 2, math.ulp(high))

    @property
    def support(self) -> tuple[float, float]:
        return -np.inf, np.inf

    @abstractmethod
    def _logpdf(self, x: Floats) -> Floats: ...
    @abstractmethod
    def _cdf(self, x: Floats) -> Floats: ...
    @abstractmethod
    def _quantile(self, p: Floats) -> Floats: ...

    def _sf(self, x: Floats) -> Floats:
        return 1 - self._cdf(x)

    @overload
    def logpdf(self, x: float) -> float: ...
    @overload
    def logpdf(self, x: Floats) -> Floats: ...
    def logpdf(self, x: Numbers) -> Numbers:
        if isinstance(x, float) and abs(x) < 1e100:  # a Markov chain asks for one at a time
            return float(self._logpdf(cast(Floats, x)))
        return _in_kind(self._logpdf, x)

    @overload
    def pdf(self, x: float) -> float: ...
    @overload
    def pdf(self, x: Floats) -> Floats: ...
    def pdf(self, x: Numbers) -> Numbers:
        return _in_kind(lambda points: np.exp(self._logpdf(points)), x)

    @overload
    def cdf(self, x: float) -> float: ...
    @overload
    def cdf(self, x: Floats) -> Floats: ...
    def cdf(self, x: Numbers) -> Numbers:
        """The probability of a value below x."""
        return _in_kind(self._cdf, x)

    @overload
    def sf(self, x: float) -> float: ...
    @overload
    def sf(self, x: Floats) -> Floats: ...
    def sf(self, x: Numbers) -> Numbers:
        """The probability of a value above x."""
        return _in_kind(self._sf, x)

    @overload
    def quantile(self, p: float) -> float: ...
    @overload
    def quantile(self, p: Floats) -> Floats: ...
    def quantile(self, p: Numbers) -> Numbers:
        def checked(probabilities: Floats) -> Floats:
            if ((probabilities < 0) | (probabilities > 1)).any():
                raise InputError("A quantile's probability p must be from 0 to 1.")
            return self._quantile(probabilities)

        return _in_kind(checked, p)

    def between(self, low: float, high: float) -> float:
        """The probability of a value from low to high."""
        for end in (low, high):
            must_be(Real, end, "Each end of a range must be a number")
        below = self.below(low), self.cdf(high)
        if low > high:
            raise InputError("The lower value must not be above the upper one.")
        # Subtract in the nearer tail, where small probabilities keep their digits.
        return max(
            self.sf(low) - self.sf(high) if below[0] > 0.5 and not self.is_discrete else below[1] - below[0],
            0.0,
        )

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """The central interval that holds this much probability."""
        level = LEVEL.check(level)
        tail = (1 - level) / 2
        if level > _HIGHEST_LEVEL:
            raise InputError(f"For this model the interval level can be at most {_HIGHEST_LEVEL}.")
        # A page asks for one interval many times, and finding a quantile can be most of its work.
        found: dict[float, tuple[float, float]] = self.__dict__.setdefault("_intervals", {})
        if level not in found:
            low, high = self._quantile(np.array([tail, 1 - tail]))
            found[level] = float(low), float(high)
        return found[level]

    def below(self, x: float) -> float:
        """The probability of a value strictly below x, which for a discrete distribution is less than `cdf`."""
        return self.cdf(math.nextafter(x, -math.inf) if self.is_discrete else x)

    def sample(self, size: int, rng: np.random.Generator) -> Floats:
        must_be(np.random.Generator, rng, "rng must be a generator such as numpy.random.default_rng(1)")
        return self._sample(_SIZE.count(size), rng)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self._quantile(rng.random(size))

    def key_points(self) -> Floats:
        """Sorted points that span the mass, with a smooth density between each and the next."""
        return self._quantile(_KEY_PROBABILITIES)

    def quadrature(self, edges: Floats) -> tuple[Floats, Floats]:
        """Nodes and weights for averaging over this distribution, a row of each for each row of sorted edges."""
        nodes = edges[:, :-1, None] + np.diff(edges)[..., None] * (_NODES + 1) / 2
        shape = _WEIGHTS * self.rough_pdf(nodes) + np.finfo(float).tiny
        # Each cell gets its exact mass, so that a spike between the nodes is not lost.
        below, above = self.cdf(edges), self.sf(edges)
        masses = np.where(below[:, 1:] < 0.5, np.diff(below), -np.diff(above)).clip(0)
        weights = masses[..., None] * shape / shape.sum(axis=2, keepdims=True)
        return nodes.reshape(len(edges), -1), weights.reshape(len(edges), -1)

    def few_key_points(self, most: int) -> Floats:
        points = self.key_points()
        return np.append(points[: -1 : math.ceil(points.size / most)], points[-1])

    def rough_pdf(self, x: Floats) -> Floats:
        """The density to about five figures where it matters, which some can give much more cheaply."""
        return self.pdf(x)

    @cached_property
    def modes(self) -> tuple[float, ...]:
        """Where the density peaks, in order."""
        return tuple(map(float, self._modes()))

    @cached_property
    def peak(self) -> float:
        """The density at the highest mode."""
        return math.exp(max(map(self.logpdf, self.modes)))

    def _modes(self) -> Iterable[float]:
        points = self.key_points()
        for peak in find_peaks(self._logpdf(points), self._cdf(points)):
            near, best = points, peak
            for _ in range(6):  # each round is eight times as fine
                low, high = near.take([best - 1, best + 1], mode="clip")
                near = np.append(np.linspace(low, near[best], 9)[:-1], np.linspace(near[best], high, 9))
                best = self._logpdf(near).argmax()
            yield near[best]

    @property
    def part_weights(self) -> Sequence[float]:
        """The probability of each part, if it is made of several."""
        return ()

    def plus(self, noise: "Distribution") -> "Distribution | None":
        """The distribution of this plus independent noise, if it has a better way than quadrature."""
        return None

    # What follows is asked of a distribution when it serves as a prior.

    def updated(self, likelihood: "Likelihood") -> "Distribution | None":
        """The posterior, if this prior has a better way to it than an adaptive grid."""
        return None

    def widened(self, factor: float) -> "Distribution":
        """The same prior stretched about its centre."""
        return self._widened(_FACTOR.check(factor))

    def _widened(self, factor: float) -> "Distribution":
        raise InputError("This prior has no width that can be changed.")

    def jags(self) -> Jags:
        """θ's prior in JAGS."""
        raise InputError("JAGS needs a prior that has a formula, and this one has none.")


class Prior(Distribution):
    """A family that a page can offer. Its controls, link and code all follow from `parameters`."""

    label: ClassVar[str]
    parameters: ClassVar[tuple[Parameter, ...]] = ()

    @classmethod
    def from_parameters(cls, *values: Any) -> Distribution:
        return cls(*values)

    @classmethod
    def parameters_of(cls, distribution: Distribution) -> tuple[Any, ...] | None:
        """The values that give this distribution, if it is a posterior that has stayed in the family."""
        return None

    @classmethod
    def suggested(cls, mu0: float, tau0: float, sigma: float, ybar: float) -> dict[str, Any]:
        """Where its own parameters start, when the family is first chosen in such a scenario."""
        return {}

    @classmethod
    def python(cls, *values: Any) -> str:
        """The call that makes it from those parameters."""
        written = (
            f"[{', '.join(map(spell, each))}]" if isinstance(each, tuple) else spell(each) for each in values
        )
        return f"ba.{cls.__name__}({', '.join(written)})"


def _in_kind(function: Callable[[Floats], Floats], x: Any) -> Numbers:
    try:
        points = np.asarray(x, dtype=float)
    except (TypeError, ValueError, OverflowError):
        points = np.asarray(np.nan)
    if np.isnan(points).any():
        raise InputError("A distribution is evaluated at a number or a list of numbers, with none missing.")
    result = function(np.atleast_1d(points))
    return result if points.ndim else float(result[0])
