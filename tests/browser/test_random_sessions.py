"""Random typing, dragging, clicking, changes of page and Back, against a plain model of what was entered."""

import os
import random
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

SEEDS = range(int(os.environ.get("BAYESAPP_SESSIONS", "8")))
OPENING = {"mu0": 98.6, "tau0": 0.7, "sigma": 1, "n": 2, "ybar": 97.7}
TEXTS = {
    "mu0": ["98.6", "97", "170", "-3,5"],
    "tau0": ["0.7", "10", "0.25"],
    "sigma": ["1", "7", "0,5"],
    "n": ["2", "12", "30", "208"],
    "ybar": ["97.7", "98", "176.2"],
}
# What a thumb shows as a pointer moves it. A reply may move it too, or replace the slider under the hand.
WATCH = """() => {
  let hasMoved = false;
  for (const type of ["pointerdown", "pointermove"]) addEventListener(type, () => (hasMoved = true), true);
  new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      if (!hasMoved || !target.closest("[data-dragging]") || target.ariaValueText === oldValue) continue;
      window.dragged = [target.closest("[class*=st-key-slider_]").className.match(/slider_(\\w+)/)[1],
        target.ariaValueText];
      hasMoved = false;
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["aria-valuetext"], attributeOldValue: true });
}"""
TRAVEL = (
    "(by) => new Promise((done) => { navigation.addEventListener('navigatesuccess', "
    "() => setTimeout(done, 20), { once: true }); history.go(by); })"
)


@dataclass
class Entered:
    """Each entry makes a new state. Back and Forward move among them."""

    states: list = field(default_factory=lambda: [OPENING | {"page": "explore"}])
    at: int = 0
    draft: tuple | None = None
    refused: dict = field(default_factory=dict)
    zoomed: bool = False  # Explore's own setting, which only an address of Explore holds

    @property
    def now(self):
        return self.states[self.at]

    def enter(self, **changes):
        self.finish()
        self.zoomed = changes.get("zoomed", self.zoomed)
        self.refused = {key: text for key, text in self.refused.items() if key not in changes}
        self.states[self.at + 1 :] = [self.now | changes | {"zoomed": self.zoomed}]
        self.at += 1

    def finish(self):
        if self.draft:
            (key, text), self.draft = self.draft, None
            if text == "1o":
                self.enter()
                self.refused[key] = text
            else:
                self.enter(**{key: float(text.replace(",", "."))})

    def travel(self, by):
        self.at, self.draft, self.refused = self.at + by, None, {}
        if self.now["page"] == "explore":
            self.zoomed = self.now.get("zoomed", False)


class Hurried:
    """A visitor who waits for a page to open, and for nothing else."""

    def __init__(self, visitor, rng, by_touch):
        self.visitor, self.page, self.rng, self.by_touch = visitor, visitor.page, rng, by_touch
        self.model, self.has_turned = Entered(), False

    def press(self, target):
        (target.tap if self.by_touch else target.click)()

    def reach_controls(self):
        if self.has_turned:
            self.visitor.settle()
        self.has_turned = False

    def type(self):
        self.reach_controls()
        key = self.rng.choice(list(TEXTS))
        text, ending = self.rng.choice([*TEXTS[key] * 2, "1o"]), self.rng.choice(["Enter", "Tab", None])
        if self.model.draft and self.model.draft[0] != key:
            self.model.finish()
        self.press(self.visitor.box(key))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text, delay=self.rng.choice([0, 60]))
        self.model.draft = key, text
        if ending:
            self.page.keyboard.press(ending)
            self.model.finish()
        return key, text, ending

    def drag(self):
        self.reach_controls()
        key, reach = self.rng.choice(list(TEXTS)), self.rng.choice([-12, 12])
        x, y = self.page.wait_for_function(
            """(key) => {
              const box = document.querySelector(`.st-key-slider_${key} input`)
                ?.parentElement.parentElement.getBoundingClientRect();
              window.dragged = null;
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            arg=key,
        ).json_value()
        if self.by_touch:
            for kind, step in (("touchStart", 0), ("touchMove", 2), ("touchMove", 3)):
                self.visitor.touch(kind, (x + step * reach, y))
            self.visitor.painted()
            self.visitor.touch("touchEnd")
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + 3 * reach, y, steps=3)
            self.page.mouse.up()
        self.visitor.painted()
        self.page.evaluate(
            "document.activeElement.blur()"
        )  # in case the press missed, and left a box as it was
        self.model.finish()
        if dragged := self.page.evaluate("dragged"):
            self.model.enter(**{dragged[0]: float(dragged[1].replace(",", ""))})
        return key, dragged

    def zoom(self):
        if self.model.now["page"] != "explore":
            return self.turn()
        self.reach_controls()
        self.press(self.page.get_by_text("Zoom"))
        self.model.enter(zoomed=self.page.get_by_role("checkbox", name="Zoom").is_checked())
        return self.model.zoomed

    def turn(self):
        page = self.rng.choice(["explore", "explore", "compare", "compute"])
        self.has_turned |= page != self.model.now["page"]
        self.press(self.page.get_by_role("link", name=page.title(), exact=True))
        self.model.enter(page=page)
        return page

    def travel(self):
        model, page = self.model, self.model.now["page"]
        ways = [-1, -1] * (model.at > 0) + [1] * (model.at + 1 < len(model.states))
        if not ways:
            return self.type()
        by = self.rng.choice(ways)
        self.page.evaluate(TRAVEL, by)
        model.travel(by)
        self.has_turned |= page != model.now["page"]
        return by


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_ends_on_what_was_entered(far_tab, seed):
    rng, by_touch = random.Random(seed), seed % 4 >= 2
    delay = (0, rng.choice([0.02, 0.25, 0.5, 0.5]))
    visitor = far_tab(delay=delay, fast_reruns=bool(seed % 2), touch=by_touch, seed=seed)
    visitor.page.evaluate(WATCH)
    hurried = Hurried(visitor, rng, by_touch)
    for _ in range(3):
        for _ in range(10):
            (act,) = rng.choices(
                [hurried.type, hurried.drag, hurried.zoom, hurried.turn, hurried.travel], [8, 4, 2, 1, 3]
            )
            print(act.__name__, act())
            visitor.page.wait_for_timeout(rng.choice([0, 0, 50, 300]))
        visitor.page.keyboard.press("Enter") if hurried.model.draft else None
        hurried.model.finish()
        hurried.has_turned = True
        hurried.reach_controls()
        assert_shows(visitor, hurried.model)


def assert_shows(visitor, model):
    now, query = model.now, visitor.query
    assert (urlsplit(visitor.page.url).path.strip("/") or "explore") == now["page"]
    assert {key: float(query.get(key, OPENING[key])) for key in OPENING} == {key: now[key] for key in OPENING}
    for key in OPENING:
        expect(visitor.box(key)).to_have_value(model.refused.get(key, f"{now[key]:.12g}"))
        expect(visitor.box(key)).to_have_attribute("aria-invalid", str(key in model.refused).lower())
        expect(visitor.thumb(key)).to_have_attribute("aria-valuetext", f"{now[key]:,.12g}")
    if now["page"] != "explore":
        return
    assert visitor.page.get_by_role("checkbox", name="Zoom").is_checked() == model.zoomed == ("show" in query)
    prior, data = now["tau0"] ** -2, now["n"] / now["sigma"] ** 2
    mean, sd = (prior * now["mu0"] + data * now["ybar"]) / (prior + data), (prior + data) ** -0.5
    shown = [float(text) for text in visitor.page.locator(".headline b").all_inner_texts()[:2]]
    assert shown == pytest.approx([mean, sd], abs=0.051 * sd)
    expect(visitor.page.locator(".chart")).to_have_count(1)
