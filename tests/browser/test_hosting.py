"""deploy/nginx.conf, run for real in front of two replicas, and the applet in a course page's frame."""

from contextlib import ExitStack

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import serving
from benchmarks.against_baseline import LAPTOP
from benchmarks.sizes import sample_file

# A course page that frames whatever address follows its "?", as the manual's iframe does.
COURSE = """location = /course/week3.html {
    default_type text/html;
    return 200 '<iframe src="$args" title="Bayesian updating" width="100%" height="740"></iframe>';
}"""
# A proxy that serves the applet under a path of its own, which the replicas do not know.
HUB = """location /user/ada/ {
    proxy_pass http://bayesapp/bayes/;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $bayesapp_connection;
}"""
UPLOAD = "/bayes/data?mu0=45&tau0=8&sigma=10&n=1&ybar=0&df=4&source=upload&embed=true"


@pytest.fixture(scope="module")
def site(require):
    require(serving.NGINX, "nginx")
    with serving.behind_nginx(COURSE + HUB) as (front, replicas):
        yield front, replicas


@pytest.fixture
def room(site):
    """The site over plain http, under a name that is not this computer's."""
    return f"http://applet.test:{site[0].port}"


@pytest.fixture
def visit(browser, site):
    """Open an address as a new visitor, in the frame of a course page if its host is given."""
    with ExitStack() as contexts:

        def open_frame(address, *, inside=""):
            page = contexts.enter_context(browser.new_context(viewport=LAPTOP)).new_page()
            page.goto(f"http://{inside}:{site[0].port}/course/week3.html?{address}" if inside else address)
            return settled(page.frames[-1])

        yield open_frame


def settled(frame):
    frame.wait_for_timeout(300)
    frame.wait_for_function(serving.SETTLED, timeout=60_000)
    return frame


def shared_link(frame):
    frame.get_by_text("Share", exact=True).click()
    return frame.locator("[data-testid=stPopoverBody] code")


def upload_and_download(frame, rows):
    content = sample_file(rows)
    frame.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )
    expect(frame.locator(".st-key-box_n input")).to_have_value(str(rows))
    frame.get_by_role("link", name="Compute", exact=True).click()
    settled(frame).get_by_text("Code for R", exact=True).click()
    with frame.page.expect_download() as download:
        frame.get_by_role("button", name="Download values.txt").click()
    values = np.loadtxt(download.value.path())
    assert np.array_equal(values, np.loadtxt(content.splitlines(), delimiter=",", skiprows=1)[:, 1])


def test_an_upload_and_a_download_work_under_a_base_path(visit, room):
    frame = visit(room + UPLOAD)
    upload_and_download(frame, 100_000)
    assert "/bayes/compute?" in frame.url


def test_the_base_path_needs_no_last_slash(visit, room):
    assert visit(f"{room}/bayes?example=iq").url.startswith(f"{room}/bayes/?")


def test_uploads_and_downloads_work_in_a_frame_on_another_site(visit, room):
    """With no route cookie each request goes to either replica, so a fault would show in half the visits."""
    for _ in range(6):
        frame = visit(room + UPLOAD, inside="course.test")
        upload_and_download(frame, 10_000)
        assert "bayesapp_route" not in [each["name"] for each in frame.page.context.cookies()]
        frame.page.close()


@pytest.mark.parametrize(
    "inside", ["", "applet.test", "course.test"], ids=["alone", "same origin", "other site"]
)
def test_on_plain_http_share_gives_a_link_that_can_be_copied_and_opened(visit, room, inside):
    frame = visit(f"{room}/bayes/learn?example=iq&embed=true", inside=inside)
    assert not frame.evaluate("isSecureContext")
    link = shared_link(frame)
    expect(link).to_contain_text(f"{room}/bayes/learn?mu0=100&")
    address, button = link.text_content(), frame.get_by_role("button", name="Copy")
    expect(button).to_be_in_viewport(ratio=1)
    frame.wait_for_function(
        "(button) => button.checkVisibility({ opacityProperty: true, visibilityProperty: true })",
        arg=button.element_handle(),
    )
    button.click()
    expect(frame.get_by_role("button", name="Copied")).to_be_visible()

    elsewhere = frame.page.context.new_page()
    elsewhere.set_content("<textarea></textarea>")
    elsewhere.locator("textarea").press("ControlOrMeta+v")
    expect(elsewhere.locator("textarea")).to_have_value(address)
    expect(visit(address).locator("nav [aria-current]")).to_have_text("Learn")


def test_share_keeps_a_path_that_only_the_proxy_knows(visit, room):
    link = shared_link(visit(f"{room}/user/ada/check?example=births"))
    expect(link).to_contain_text(f"{room}/user/ada/check?")


@pytest.mark.skipif(not psutil.LINUX, reason="it reads what Linux counts for a process")
def test_visitors_from_one_address_are_spread_and_each_stays_put(browser, site):
    front, replicas = site

    def served():
        return [psutil.Process(each.process.pid).io_counters().read_chars for each in replicas]

    def replica_of(visitor):
        before = served()
        assert visitor.request.get(f"{front.url}/bayes/index.html").ok  # a replica reads that file to answer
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
