"""The one interface that closed forms, grids and sets of draws all offer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LEVEL

Floats: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = float | Floats
T = TypeVar("T", float, Numbers)  # for a formula that serves one scenario or an array of them

# Even steps for a Normal, and ever longer ones into a heavy tail.
_KEY_PROBABILITIES = ndtr(np.linspace(-7, 7, 57))
_HIGHEST_LEVEL = 0.999999999  # past it, a tail found by quadrature has no digits left


class Distribution(ABC):
    """A distribution on the real line.

    A subclass gives `mean`, `sd`, `_logpdf`, `_cdf` and `_quantile`, the last three on arrays.
    The public methods take a number or an array and answer in kind.
    """

    is_proper: ClassVar[bool] = True

    if TYPE_CHECKING:

        @property
        def mean(self) -> float: ...
        @property
        def sd(self) -> float: ...

    @property
    def has_moments(self) -> bool:
        """False where asking for `mean` or `sd` raises InputError."""
        return True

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
        """The probability of a value between low and high."""
        below = self.cdf(low), self.cdf(high)
        if low > high:
            raise InputError("The lower value must not be above the upper one.")
        # Subtract in the nearer tail, where small probabilities keep their digits.
        return max(self.sf(low) - self.sf(high) if below[0] > 0.5 else below[1] - below[0], 0.0)

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """The central interval that holds this much probability."""
        tail = (1 - LEVEL.check(level)) / 2
        if level > _HIGHEST_LEVEL:
            raise InputError(f"For this model the interval level (level) can be at most {_HIGHEST_LEVEL}.")
        low, high = self._quantile(np.array([tail, 1 - tail]))
        return float(low), float(high)

    def sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self._quantile(rng.random(size))

    def widened(self, factor: float) -> "Distribution":
        """The same prior stretched about its centre."""
        raise InputError("This prior has no width that can be changed.")

    def key_points(self) -> Floats:
        """Sorted points that span the mass, with a smooth density between each and the next."""
        return self._quantile(_KEY_PROBABILITIES)

    @property
    def modes(self) -> tuple[float, ...]:
        """Where the density peaks. The median stands in for the one peak of a symmetric family."""
        return (self.quantile(0.5),)


def _in_kind(function: Callable[[Floats], Floats], x: Any) -> Numbers:
    try:
        points = np.asarray(x, dtype=float)
    except (TypeError, ValueError):
        points = np.asarray(np.nan)
    if np.isnan(points).any():
        raise InputError("A distribution is evaluated at a number or a list of numbers, with none missing.")
    result = function(np.atleast_1d(points))
    return result if points.ndim else float(result[0])
