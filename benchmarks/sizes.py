"""Every API call and every page, from small samples to the largest. Each cell is σ known / heavy tails / σ unknown."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count
from urllib.parse import parse_qsl, urlencode, urlsplit

import numpy as np
from playwright.sync_api import Page

import bayesapp as ba
from bayesapp.compute.checks.replicates import standard_replicates
from bayesapp.compute.coverage import coverage
from bayesapp.ui import budgets
from bayesapp.ui.pages import PAGES, load_page
from benchmarks.against_baseline import LAPTOP
from benchmarks.report import print_table
from benchmarks.serving import SETTLED, applet, chromium

SIZES = (10, 1_000, 10_000, 200_000)
_HEADER = [f"n = {n:,}" for n in SIZES]
_CALLS: dict[str, Callable[[ba.Fit], object]] = {
    "update": lambda fit: ba.Fit(fit.prior, fit.data, fit.model),
    "predictive.interval": lambda fit: fit.model.prediction(fit.posterior).interval(),
    "plot, plot_predictive": lambda fit: (fit.plot(), fit.plot_predictive()),
    "one_at_a_time": ba.one_at_a_time,
    "Checks": lambda fit: ba.Checks(fit, replicates=budgets.replicates(fit.data.n)).every_statistic(),
    "bayes_table": lambda fit: ba.bayes_table(fit, 5000, 0, 100),
    "direct_draws": lambda fit: ba.direct_draws(fit, 100_000).interval(),
    "difference": lambda fit: ba.difference(fit.posterior, fit.posterior).interval(),
    "mcmc": lambda fit: ba.mcmc(fit).verdict,
    "tests, Bayes factor": lambda fit: (
        ba.confidence_interval(fit),
        ba.t_test(fit, 50),
        ba.log10_bayes_factor(fit, 50),
    ),
    "coverage": lambda fit: coverage(fit.prior, fit.model, fit.data.n, 10, theta=50),
}
UPLOAD = "data?mu0=45&tau0=8&sigma=10&n=1&ybar=0&source=upload"
# Follow an address as Back does, and time the run and the drawing. The menu's links show whose run it is.
_GO = f"""async ([address, seed]) => {{
  const frame = () => new Promise(requestAnimationFrame), start = performance.now();
  const isDone = () => document.querySelector(`.st-key-nav a[href*="seed=${{seed}}&"]`) && ({SETTLED})();
  history.pushState({{}}, "", `${{address}}&seed=${{seed}}`);
  dispatchEvent(new PopStateEvent("popstate"));
  while (!isDone() && performance.now() - start < 60000) await frame();
  await frame();
  return performance.now() - start;
}}"""


def sample_file(n: int, seed: int = 0) -> bytes:
    """Simulated, skewed and rounded."""
    values = 30 + np.random.default_rng([n, seed]).gamma(4, 5, n)
    return ("id,value\n" + "".join(f"{row},{value:.3f}\n" for row, value in enumerate(values, 1))).encode()


def upload(page: Page, url: str, content: bytes) -> float:
    """Milliseconds from choosing the file to seeing its histogram."""
    page.goto(f"{url}/{UPLOAD}")
    page.wait_for_function(SETTLED)
    start = time.perf_counter()
    page.set_input_files(
        "input[type=file]", {"name": "sample.csv", "mimeType": "text/csv", "buffer": content}
    )
    page.wait_for_function(f"() => location.search.includes('data=own') && ({SETTLED})()", timeout=60_000)
    return 1000 * (time.perf_counter() - start)


def _measure(work: Callable[[], object]) -> tuple[str, float]:
    """Milliseconds, and then in a second run the megabytes at the peak."""
    try:
        standard_replicates.cache_clear()
        tracemalloc.start()
        work()
        peak = tracemalloc.get_traced_memory()[1] / 1e6
    except ba.InputError:
        return "refused", 0
    finally:
        tracemalloc.stop()
    standard_replicates.cache_clear()
    start = time.perf_counter()
    work()
    return f"{1000 * (time.perf_counter() - start):,.0f}", peak


def api() -> None:
    files = [sample_file(n) for n in SIZES]
    samples = [ba.read_data(file, "value") for file in files]
    fits = [
        [ba.update(ba.Normal(45, 8), sample, *model) for model in ([10], [10, 4], [])] for sample in samples
    ]
    results = {"read_data": [[_measure(partial(ba.read_data, file, "value"))] for file in files]}
    for name, call in _CALLS.items():
        call(fits[0][1])  # imports are not what is measured
        results[name] = [[_measure(partial(call, fit)) for fit in pair] for pair in fits]
    rows = [
        [
            f"`{name}`",
            *(" / ".join(ms for ms, _ in cell) for cell in cells),
            round(max(mb for cell in cells for _, mb in cell)),
        ]
        for name, cells in results.items()
    ]
    print_table(["API, ms", *_HEADER, "Peak MB"], rows)


def every_view(query: str) -> dict[str, str]:
    """Each view's name, and its address with this scenario but for the seed."""
    scenario = urlencode([(key, text) for key, text in parse_qsl(query) if key not in ("seed", "source")])
    addresses: dict[str, str] = {}
    for page in PAGES:
        views = [view for each in load_page(page).SETTINGS if each.key == "view" for view in each.options]
        address = f"/{page * (page != PAGES[0])}?{scenario}"
        addresses |= {f"{page}: {view}": f"{address}&view={view}" for view in views} or {page: address}
    return addresses


def in_each_model(address: str) -> tuple[str, str, str]:
    return address, address + "&df=4", address.replace("sigma=10", "sigma=unknown")


def pages() -> None:
    rows: dict[str, list[str]] = {}
    seeds = count(2)  # a new one each time, so that nothing is cached
    with applet() as server, chromium() as browser:
        for n in (SIZES[0], *SIZES):  # the first round loads the libraries, and is dropped
            with browser.new_page(viewport=LAPTOP) as page:
                rows.setdefault("upload", []).append(f"{upload(page, server.url, sample_file(n)):,.0f}")
                for name, address in every_view(urlsplit(page.url).query).items():
                    if name.endswith("worksheet"):  # its seed is in no link, so there is none to wait for
                        continue
                    times = [page.evaluate(_GO, [each, next(seeds)]) for each in in_each_model(address)]
                    rows.setdefault(name, []).append(" / ".join(f"{ms:,.0f}" for ms in times))
    print_table(["Page, ms", *_HEADER], [[name, *cells[1:]] for name, cells in rows.items()])
