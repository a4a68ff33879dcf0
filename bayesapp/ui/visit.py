"""One visitor's state. The address bar holds all of it but an upload."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar, cast

import streamlit as st

from bayesapp.compute.data import Data
from bayesapp.compute.fit import Fit
from bayesapp.scenario.examples import EXAMPLES, OPENING, example_scenario
from bayesapp.scenario.link import SCENARIO_SETTINGS, read_link, write_link
from bayesapp.scenario.ranges import Range, slider_ranges
from bayesapp.scenario.scenario import OWN_DATA, Scenario
from bayesapp.scenario.settings import Setting
from bayesapp.scenario.wording import NO_STORY, Wording

V = TypeVar("V")


@dataclass(frozen=True)
class OwnData:
    name: str
    data: Data
    file: str = ""


@dataclass
class Visit:
    scenario: Scenario = field(default_factory=lambda: example_scenario(OPENING))
    own: OwnData | None = None
    notices: list[str] = field(default_factory=list)
    ranges: dict[str, Range] = field(default_factory=dict)
    page: str = ""
    # What a page keeps between runs. It goes when the visitor leaves the page.
    scratch: dict[str, Any] = field(default_factory=dict)
    _settings: tuple[Setting[Any], ...] = ()
    _options: dict[str, Any] = field(default_factory=dict)
    _address: list[tuple[str, str]] | None = None
    _edited: bool = False
    # How each page was left, so that the menu leads back to the same view.
    _left: dict[str, dict[Setting[Any], str]] = field(default_factory=dict)
    _overwritten: dict[str, deque[object]] = field(default_factory=dict)
    _doubtful: list[Callable[[], None]] = field(default_factory=list)

    def follow_address(self, page: str, settings: Iterable[Setting[Any]]) -> None:
        """Write the address if a control was used, and otherwise read it if it has changed."""
        params = st.query_params
        doubtful, self._doubtful = self._doubtful, []
        if len(doubtful) == 1 and not self._edited:
            doubtful[0]()
        if page != self.page:
            self._left[self.page] = self._chosen()
            self.page, self._settings, self.scratch = page, tuple(settings), {}
            self._address, self._edited = None, False
        address = [(key, text) for key in params for text in params.get_all(key)]
        if self._edited:
            self._address = list(self.query().items())
            if address != self._address:
                params.from_dict(self._address)
            self._edited = False
        elif address != self._address:
            link = read_link(address, self._settings)
            self.scenario, self._options, self.notices = link.scenario, link.options, link.notices
            self.ranges, self._address = slider_ranges(self.scenario, self.ranges), address

    def _chosen(self) -> dict[Setting[Any], str]:
        return {each: each.write(self[each]) for each in self._settings if self[each] != each.default}

    def options_of(self, page: str) -> dict[str, str]:
        chosen = self._chosen() if page == self.page else self._left.get(page, {})
        return {setting.key: text for setting, text in chosen.items()}

    def query(self) -> dict[str, str]:
        return write_link(self.scenario) | self.options_of(self.page)

    def note_overwritten(self, control: str, value: object) -> None:
        self._overwritten.setdefault(control, deque(maxlen=16)).append(value)

    def report(self, control: str, value: object, apply: Callable[[Any], None]) -> None:
        """A control has a new value, or else the browser is a change behind and has sent an old one again.

        A visitor uses one control at a time. So an old value counts only if it is the run's one change.
        """
        if value in self._overwritten.get(control, ()):
            self._doubtful.append(partial(apply, value))
        else:
            apply(value)

    def __getitem__(self, setting: Setting[V]) -> V:
        if setting.key in SCENARIO_SETTINGS:
            return cast(V, getattr(self.scenario, setting.key))
        return cast(V, self._options.get(setting.key, setting.default))

    def touch(self) -> None:
        """A control was used. The address that came with it may be a change behind, so ours stands."""
        self._edited, self.notices = True, []

    def set(self, setting: Setting[V], value: V, *, by_slider: bool = False) -> None:
        self.touch()
        if setting.key not in SCENARIO_SETTINGS:
            self._options[setting.key] = value
            return
        changes: dict[str, Any] = {setting.key: value}
        self.scenario = replace(self.scenario, **changes)
        if not by_slider:  # a slider that changed its range would jump from under the thumb
            self.ranges = slider_ranges(self.scenario, self.ranges)

    def change(self, **changes: Any) -> None:
        self.touch()
        self.scenario = replace(self.scenario, **changes)
        self.ranges = slider_ranges(self.scenario, self.ranges)

    def start(self, scenario: Scenario) -> None:
        """Move to another story. Only the visitor's level, seed and choice of view come along."""
        self.touch()
        self.scenario = replace(scenario, level=self.scenario.level, seed=self.scenario.seed)
        self.ranges = slider_ranges(self.scenario, {})
        for setting in self._settings:
            if setting.in_units:
                self._options.pop(setting.key, None)
        self._left = {
            page: {setting: text for setting, text in chosen.items() if not setting.in_units}
            for page, chosen in self._left.items()
        }

    def use_own(self, own: OwnData) -> None:
        """Let the visitor's values set n and ȳ. The prior and σ stay as they are."""
        self.own = own
        self.start(replace(self.scenario, example="", data=OWN_DATA, n=own.data.n, ybar=own.data.mean))

    def remember(self, name: str, inputs: Hashable, compute: Callable[[], V]) -> V:
        """The latest result under this name, computed again only if its inputs have changed."""
        if name not in self.scratch or self.scratch[name][0] != inputs:
            self.scratch.pop(name, None)
            self.scratch[name] = inputs, compute()
        return cast(V, self.scratch[name][1])

    @property
    def sample(self) -> Data:
        return self.scenario.sample(self.own.data if self.own else None)

    @property
    def has_own_values(self) -> bool:
        return self.own is not None and self.sample is self.own.data

    @property
    def model(self) -> Hashable:
        """Everything that the fit depends on, as an input to `remember`."""
        return replace(self.scenario, level=0.5, seed=0), self.own

    def fit(self) -> Fit:
        return self.remember(
            "fit", self.model, lambda: self.scenario.fit(self.own.data if self.own else None)
        )

    @property
    def wording(self) -> Wording:
        if self.own and self.has_own_values:
            return Wording(self.own.name, "the next value")
        return EXAMPLES[self.scenario.example].wording if self.scenario.example else NO_STORY


def this_visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    return cast(Visit, st.session_state["visit"])
