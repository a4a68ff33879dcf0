"""The same model, to run in R with JAGS."""

from bayesapp.report.jags import VALUES_FILE, jags_script, needs_values_file, values_file
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.copying import copyable
from bayesapp.ui.state.actions import Download, action
from bayesapp.ui.state.address import Address, Options


@action("values_file")
def _download_values(address: Address, _: str) -> Download:
    return Download(VALUES_FILE, values_file(address.scenario.fit), "text/plain")


ACTIONS = (_download_values,)


def show(scenario: Scenario, options: Options) -> None:
    fit = scenario.fit
    script = jags_script(fit, scenario.seed)
    text.lead(
        "Copy this into R. It needs JAGS and the rjags package, and prints a summary like that of “Long walks”."
    )
    copyable(script)
    if needs_values_file(fit):
        widgets.button(f"Download {VALUES_FILE}", _download_values)
    if note := fit.model.jags(fit.prior, fit.data).note:
        text.aside(note)
