"""deploy/nginx.conf, run for real in front of two replicas."""

from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import serving
from benchmarks.sizes import sample_file


@pytest.fixture(scope="module")
def site(require):
    require(serving.NGINX, "nginx")
    with serving.behind_nginx() as (front, replicas):
        yield front, replicas


def test_an_upload_and_a_download_work_under_a_base_path(tab, site):
    visitor = (
        tab("/bayes?mu0=45&tau0=8&sigma=10&n=1&ybar=0", origin=site[0].url).click("Data").click("Upload")
    )
    expect(visitor.upload("a.csv", sample_file(100_000)).page.locator(".headline")).to_contain_text("100,000")
    visitor.click("Compute").click("Change the scenario").page.get_by_label("Data: its kind").select_option(
        "t"
    )
    visitor.settle().click("R and JAGS")
    assert "/bayes/compute?" in visitor.page.url
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("button", name="Download values.txt").click()
    assert len(Path(download.value.path()).read_text().split()) == 100_000


@pytest.mark.skipif(not psutil.LINUX, reason="it reads what Linux counts for a process")
def test_visitors_from_one_address_are_spread_and_each_stays_put(browser, site):
    front, replicas = site

    def served():
        return [psutil.Process(each.process.pid).io_counters().read_chars for each in replicas]

    def replica_of(visitor):
        before = served()
        assert visitor.request.get(f"{front.url}/bayes/").ok  # the replica reads index.html to answer
        gains = [after - was for after, was in zip(served(), before, strict=True)]
        return gains.index(max(gains))

    chosen = []
    for _ in range(24):
        with browser.new_context() as visitor:
            chosen.append({replica_of(visitor) for _ in range(4)})
    assert set(map(frozenset, chosen)) == {frozenset([0]), frozenset([1])}


def test_scripts_are_compressed_and_cached(tab, site):
    visitor = tab("/bayes/", origin=site[0].url)
    plotly = next(url for url in visitor.requests if "PlotlyChart" in url and url.endswith(".js"))
    for replica in site[1]:
        psutil.Process(replica.process.pid).suspend()
    try:
        again = visitor.page.evaluate(
            "(url) => fetch(url, {cache: 'no-store'}).then((answer) => Object.fromEntries(answer.headers))",
            plotly,
        )
    finally:
        for replica in site[1]:
            psutil.Process(replica.process.pid).resume()
    assert again["content-encoding"] == "gzip"
    assert "immutable" in again["cache-control"]
