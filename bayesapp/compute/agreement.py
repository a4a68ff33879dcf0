"""How people with different priors come to agree."""

from dataclasses import dataclass

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.models.conjugate import compromise


@dataclass(frozen=True)
class Beliefs:
    """Normal curves: a row for each person and, for posteriors, a column for each sample."""

    means: Floats
    sds: Floats

    def after(self, sigma: float, n: Floats, ybar: Floats) -> "Beliefs":
        shares = compromise(self.means[:, None], self.sds[:, None], np.asarray(sigma), n, ybar)
        return Beliefs(np.asarray(shares.mean), np.asarray(shares.sd))
