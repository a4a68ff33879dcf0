"""Dragging and typing in Firefox and WebKit. Playwright drives only its own builds of those, so this is Selenium."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import bayesapp as ba
from benchmarks import serving

OPENING = {"mu0": 98.6, "tau0": 0.7, "sigma": 1, "n": 20, "ybar": 97.7}
LINES = ".st-key-curves .scatterlayer path.js-line"


@contextmanager
def firefox(require):
    options = webdriver.FirefoxOptions()
    options.binary_location = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    options.add_argument("--headless")
    # Given a driver's path, Selenium looks for none on the internet.
    service = webdriver.FirefoxService(require(shutil.which("geckodriver"), "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(require):
    """It has no headless mode, so it gets a screen that nobody sees."""
    program = require(shutil.which("WebKitWebDriver"), "WebKitGTK's driver")
    xvfb = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with ExitStack() as stack:
        screen = stack.enter_context(
            subprocess.Popen([*xvfb, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True)
        )
        stack.callback(screen.terminate)
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(program, env=environment)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


class Explore:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def read(self, selector, expression):
        """In one step, because a run may replace an element between two."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((each) => each.{expression})"
        return self.driver.execute_script(script, selector)

    def until(self, is_so, what):
        WebDriverWait(self.driver, 30, 0.05).until(lambda _: is_so(), what)

    def settle(self):
        self.until(lambda: self.driver.execute_script(f"return !!({serving.SETTLED})()"), "the page settles")

    def thumb(self, key):
        (text,) = self.read(f".st-key-slider_{key} input[type=range]", "getAttribute('aria-valuetext')")
        return float(text.replace(",", ""))

    def box(self, key):
        return float(self.read(f".st-key-box_{key} input", "value")[0])

    def type(self, key, *keys):
        self.find(f".st-key-box_{key} input").click()
        self.hand().key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).send_keys(*keys).perform()

    def hand(self):
        return ActionChains(self.driver, duration=20)

    def pull(self, element, right):
        """Press on it and move, without letting go."""
        hand = self.hand().click_and_hold(element)
        for _ in range(5):
            hand.move_by_offset(right // 5, 0)
        hand.perform()

    def shapes(self):
        return self.read(LINES, "getAttribute('d')")

    def shows(self, **changes):
        """Whether each number is the posterior's, to half of its last digit."""
        values = OPENING | changes
        prior, data = ba.Normal(values["mu0"], values["tau0"]), ba.Data(int(values["n"]), values["ybar"])
        posterior = ba.update(prior, data, values["sigma"]).posterior
        numbers = posterior.mean, posterior.sd, *posterior.interval()
        return all(
            (texts := self.read(f"[data-live=posterior_{name}]", "textContent"))
            and all(
                abs(float(text) - number) <= 0.501 * 10.0 ** -len(text.partition(".")[2]) for text in texts
            )
            for name, number in zip(("mean", "sd", "low", "high"), numbers, strict=True)
        )

    def keeps(self, **changes):
        """Python has heard of them, and the boxes, the thumbs and the numbers agree."""
        parts = [f"{key}={value:g}&" for key, value in changes.items()]
        self.until(lambda: all(part in self.driver.current_url for part in parts), f"the address has {parts}")
        self.settle()
        self.until(
            lambda: self.shows(**changes) and all(self.box(key) == value for key, value in changes.items()),
            f"the page shows {changes}",
        )


@pytest.fixture(scope="module")
def command():
    with serving.applet() as running:
        yield running


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, require):
    with request.param(require) as started:
        started.set_window_size(1366, 850)
        yield started


@pytest.fixture
def explore(driver, command):
    driver.get(f"{command.url}/?" + "&".join(f"{key}={value}" for key, value in OPENING.items()))
    page = Explore(driver)
    page.settle()
    page.until(lambda: page.shapes() and page.shows(), "the curves are drawn")
    return page


@pytest.mark.parametrize("key", ["mu0", "sigma", "n"])
def test_the_curves_follow_a_slider_before_it_is_let_go(explore, key):
    before = explore.shapes()
    explore.pull(explore.find(f".st-key-slider_{key} div:has(> div > input[type=range])"), 30)
    explore.until(
        lambda: explore.thumb(key) > OPENING[key] and explore.shows(**{key: explore.thumb(key)}),
        "the numbers follow the thumb",
    )
    explore.until(lambda: explore.shapes() != before, "the curves follow the thumb")
    value = explore.thumb(key)
    explore.hand().release().perform()
    explore.keeps(**{key: value})


@pytest.mark.parametrize("key", ["ybar", "tau0", "n"])
def test_the_curves_and_the_slider_follow_a_handle(explore, key):
    before = explore.shapes()
    explore.pull(explore.find(f".st-key-curves .handle[data-moves={key}]"), -25)
    explore.until(
        lambda: explore.thumb(key) < OPENING[key] and explore.shows(**{key: explore.thumb(key)}),
        "the thumb and the numbers follow the handle",
    )
    explore.until(lambda: explore.shapes() != before, "the curves follow the handle")
    value = explore.thumb(key)
    explore.hand().release().perform()
    explore.keeps(**{key: value})


def test_what_is_typed_is_used_after_enter_tab_or_a_click_elsewhere(explore):
    before = explore.shapes()
    explore.type("mu0", "99.1", Keys.ENTER)
    explore.type("ybar", "98.25", Keys.TAB)
    explore.type("tau0", "0.4")
    explore.type("n", "7", Keys.ENTER)
    explore.keeps(mu0=99.1, ybar=98.25, tau0=0.4, n=7)
    assert explore.shapes() != before
    assert (explore.thumb("mu0"), explore.thumb("n")) == (99.1, 7)


def test_text_with_no_enter_is_used_when_a_slider_is_taken(explore):
    explore.type("sigma", "1.5")
    explore.pull(explore.find(".st-key-slider_mu0 div:has(> div > input[type=range])"), -30)
    explore.until(lambda: explore.thumb("mu0") < OPENING["mu0"], "the thumb moves")
    explore.hand().release().perform()
    explore.until(lambda: explore.box("mu0") < OPENING["mu0"], "the box follows")
    explore.settle()
    explore.keeps(sigma=1.5, mu0=explore.thumb("mu0"))
