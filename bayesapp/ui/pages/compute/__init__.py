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
        "grid": "Grid",
        "draws": "Direct draws",
        "steps": "MCMC steps",
        "mcmc": "MCMC results",
        "gibbs": "Gibbs",
        "jags": "R and JAGS",
    },
)
SETTINGS = (VIEW, *grid.SETTINGS, *direct.SETTINGS, *chains.SETTINGS)
ACTIONS = (*grid.ACTIONS, *in_r.ACTIONS)
_VIEWS = {
    "grid": grid.show,
    "draws": direct.show,
    "steps": chains.show_steps,
    "mcmc": chains.show_results,
    "gibbs": sweeps.show,
    "jags": in_r.show,
}


def show(scenario: Scenario, options: Options) -> None:
    with frame.page("The posterior without the formula", VIEW, scenario):
        _VIEWS[options[VIEW]](scenario, options)
