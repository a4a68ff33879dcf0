"""How would I get the posterior without the formula?"""

from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice
from bayesapp.ui import frame
from bayesapp.ui.pages.compute import chains, direct, grid, in_r, sweeps
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view",
    "View",
    "grid",
    {
        "grid": "Bayes table",
        "draws": "Random draws",
        "steps": "A random walk",
        "mcmc": "Long walks",
        "gibbs": "Two unknowns",
        "jags": "Code for R",
    },
)
SETTINGS = (VIEW, *grid.SETTINGS, *direct.SETTINGS, *chains.SETTINGS)
ACTIONS = (*grid.ACTIONS, *in_r.ACTIONS)
_VIEWS = {
    "grid": ("Can a table give the posterior, with no formula?", grid.show),
    "draws": ("How well do random draws describe the posterior?", direct.show),
    "steps": ("How does a random walk find the posterior?", chains.show_steps),
    "mcmc": ("Have the walks of MCMC found the posterior?", chains.show_results),
    "gibbs": ("How does a Gibbs sampler find both θ and σ?", sweeps.show),
    "jags": ("How would I run this in R, with JAGS?", in_r.show),
}


def show(scenario: Scenario, options: Options) -> None:
    question, show_view = _VIEWS[options[VIEW]]
    with frame.page(question, VIEW, scenario):
        show_view(scenario, options)
