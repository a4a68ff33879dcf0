"""How much data a posterior of a given width needs."""


def n_for_sd(tau0: float, sigma: float, posterior_sd: float) -> float:
    """The data must supply the precision that the prior lacks. The result is not yet rounded up."""
    return sigma**2 * (1 / posterior_sd**2 - 1 / tau0**2)
