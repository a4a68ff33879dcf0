"""Bayes' rule by brute force, from a link's numbers. It uses SciPy, and nothing of the applet's."""

from functools import cached_property

import numpy as np
from scipy import special, stats

UNKNOWN = ("unknown", "guess", "conjugate")
_STRETCH = np.sinh(np.linspace(-16, 16, 2401))


class Curve:
    """A density that is known up to a constant, summed over narrow cells about each (centre, scale) in `places`."""

    def __init__(self, log_density, places, points=None):
        self.log_density, self.is_discrete = log_density, points is not None
        if self.is_discrete:
            self._weigh(np.array(points), 1)
            return
        self._cut(places)
        lower, middle, upper = np.interp([0.25, 0.5, 0.75], self._below, self.edges)
        self._cut([*places, (middle, (upper - lower) / 2)])

    def _cut(self, places):
        self.edges = np.unique([centre + scale * _STRETCH for centre, scale in places])
        self._weigh((self.edges[1:] + self.edges[:-1]) / 2, np.diff(self.edges))
        self._below = np.append(0, np.cumsum(self.mass))

    def _weigh(self, x, widths):
        logs = self.log_density(x) + np.log(widths)
        self.x, self.log_area = x, special.logsumexp(logs)
        self.mass = np.exp(logs - self.log_area)

    def logpdf(self, x):
        return self.log_density(np.asarray(x, dtype=float)) - self.log_area

    def cdf(self, x):
        return self.mass[self.x <= x].sum() if self.is_discrete else np.interp(x, self.edges, self._below)

    def between(self, low, high):
        if self.is_discrete:
            return self.mass[(low <= self.x) & (self.x <= high)].sum()
        return self.cdf(high) - self.cdf(low)

    def quantile(self, p):
        return self.x[np.searchsorted(np.cumsum(self.mass), p)]

    def has_moment(self, order):
        """A tail like θ^-k has the moments below k - 1."""
        near, far = self.log_density(np.array([1e12, 1e13]))
        return far == -np.inf or (near - far) / np.log(10) > order + 1.01

    @property
    def mean(self):
        return self.mass @ self.x if self.has_moment(1) else None

    @property
    def sd(self):
        return np.sqrt(self.mass @ (self.x - self.mean) ** 2) if self.has_moment(2) else None

    @property
    def spread(self):
        return self.sd or (self.quantile(0.75) - self.quantile(0.25)) / 2

    @property
    def peaks(self):
        heights = np.concatenate([[-np.inf], self.log_density(self.x), [-np.inf]])
        return self.x[(heights[1:-1] > heights[:-2]) & (heights[1:-1] >= heights[2:])]


class Reference:
    """`given` has a link's keys, with `model` for the model, and another such dictionary as `earlier`."""

    def __init__(self, given):
        self.earlier = Reference(given["earlier"]) if given["prior"] == "earlier" else None
        if self.earlier and not self.earlier.is_unknown and given["model"] == "conjugate":
            first, self.earlier = self.earlier.posterior, None  # a Normal, which the model ties to σ
            given = given | {"prior": "normal", "mu0": first.mean, "tau0": first.sd}
        self.given, self.n, self.ybar = given, given["n"], given["ybar"]
        self.is_unknown = given["model"] in UNKNOWN
        self.places = [(given["mu0"], given["tau0"]), (self.ybar, given["sigma"] / max(self.n, 1) ** 0.5)]
        self.places += [(given[key], given["tau0"]) for key in ("low", "high", "mu1") if key in given]
        self.places += self.earlier.places if self.earlier else []
        self.points = given.get("thetas")

    def log_prior(self, x):
        g = self.given
        if g["model"] == "conjugate" and not self.earlier:
            return stats.t.logpdf(x, g["nu0"], g["mu0"], g["tau0"])
        with np.errstate(divide="ignore"):
            return {
                "normal": lambda: stats.norm.logpdf(x, g["mu0"], g["tau0"]),
                "flat": lambda: 0 * x,
                "uniform": lambda: np.log((g["low"] <= x) & (x <= g["high"]), dtype=float),
                "cauchy": lambda: stats.cauchy.logpdf(x, g["mu0"], g["tau0"]),
                "mixture": lambda: np.logaddexp(
                    np.log(g["weight"]) + stats.norm.logpdf(x, g["mu0"], g["tau0"]),
                    np.log(1 - g["weight"]) + stats.norm.logpdf(x, g["mu1"], g["tau1"]),
                ),
                "discrete": lambda: np.log(np.equal.outer(x, g["thetas"]) @ np.array(g["weights"], float)),
                "earlier": lambda: self.earlier.log_joint(x),
            }[g["prior"]]()

    def sigma_before(self, x):
        """Given θ = x, σ² is scaled inverse-χ² with this count and sum of squares."""
        g = self.given
        if self.earlier and self.earlier.is_unknown:
            return self.earlier.sigma_after(x)
        count, squares = g.get("nu0", 0), g.get("nu0", 0) * g.get("sigma0", 0) ** 2 + 0 * x
        if g["model"] == "conjugate":
            return count + 1, squares + (g["sigma0"] / g["tau0"] * (x - g["mu0"])) ** 2
        return count, squares

    def sigma_after(self, x):
        count, squares = self.sigma_before(x)
        return count + self.n, squares + max(self.n - 1, 0) * self.given["s"] ** 2 + self.n * (
            self.ybar - x
        ) ** 2

    def log_likelihood(self, x):
        g = self.given
        if not self.n:
            return 0 * x
        if self.is_unknown:
            (before, squares_before), (after, squares) = self.sigma_before(x), self.sigma_after(x)
            return (special.xlogy(before, squares_before) - after * np.log(squares)) / 2
        if g["model"] == "t":
            squares = np.subtract.outer(x, g["values"]) ** 2 / (g["sigma"] ** 2 * (g["df"] - 2))
            return -(g["df"] + 1) / 2 * np.log1p(squares).sum(axis=-1)
        return -self.n * (self.ybar - x) ** 2 / (2 * g["sigma"] ** 2)

    def log_joint(self, x):
        return self.log_prior(x) + self.log_likelihood(x)

    @cached_property
    def prior(self):
        return Curve(self.log_prior, self.places, self.points)

    @cached_property
    def likelihood(self):
        return Curve(self.log_likelihood, self.places)

    @cached_property
    def posterior(self):
        return Curve(self.log_joint, self.places, self.points)

    def predictive_cdf(self, y):
        g, theta = self.given, self.posterior
        if self.is_unknown:
            count, squares = self.sigma_after(theta.x)
            return theta.mass @ special.stdtr(count, (y - theta.x) / np.sqrt(squares / count))
        if g["model"] == "t":
            return theta.mass @ special.stdtr(g["df"], (y - theta.x) / g["sigma"] / np.sqrt(1 - 2 / g["df"]))
        return theta.mass @ special.ndtr((y - theta.x) / g["sigma"])

    def sigma_cdf(self, sigma):
        count, squares = self.sigma_after(self.posterior.x)
        return self.posterior.mass @ special.chdtrc(count, squares / max(sigma, 1e-100) ** 2)

    def sigma_moment(self, order):
        """None where it is infinite."""
        count, squares = self.sigma_after(self.posterior.x)
        if count <= order or (self.n and not self.posterior.has_moment(order)):
            return None
        if self.given["model"] == "conjugate" and not self.posterior.has_moment(order):
            return None
        ratio = np.exp(special.gammaln((count - order) / 2) - special.gammaln(count / 2))
        return ratio * self.posterior.mass @ (squares / 2) ** (order / 2)

    def log10_factor(self, null):
        evidence = self.posterior.log_area - self.prior.log_area
        return (evidence - self.log_likelihood(np.array(null))) / np.log(10)

    def credible_rate(self, theta, level):
        """With σ known: the share of 200 equally likely sample means whose interval holds θ."""
        se = self.given["sigma"] / self.n**0.5
        prior = Curve(self.log_prior, [*self.places, (theta, se / 10)], self.points)
        means, x = theta + se * special.ndtri((np.arange(200) + 0.5) / 200), prior.x
        widths = 1 if self.points else np.diff(prior.edges)
        logs = self.log_prior(x) + np.log(widths) - np.subtract.outer(means, x) ** 2 / (2 * se**2)
        mass, tail = special.softmax(logs, axis=1), (1 - level) / 2
        return np.mean((mass[:, x <= theta].sum(axis=1) >= tail) & (mass[:, x >= theta].sum(axis=1) > tail))
