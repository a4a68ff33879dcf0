"""Where a visitor is: a page, the scenario, and each page's own settings."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast
from urllib.parse import parse_qsl, urlencode

from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import OPENING, example_scenario
from bayesapp.scenario.link import read_link, write_link
from bayesapp.scenario.scenario import OwnData, Scenario
from bayesapp.scenario.settings import Setting
from bayesapp.ui.pages import load_page
from bayesapp.ui.state.stored import Stored

V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Private(Generic[V]):
    """Something that a page keeps out of its link. Unless it `lasts`, it goes when the visitor leaves the page."""

    name: str
    lasts: bool = False


@dataclass
class Options:
    """One page's settings."""

    chosen: dict[Setting[Any], Any] = field(default_factory=dict)
    private: dict[Private[Any], Any] = field(default_factory=dict)

    def __getitem__(self, setting: Setting[V]) -> V:
        return cast(V, self.chosen.get(setting, setting.default))

    def get(self, setting: Setting[V | None], otherwise: V) -> V:
        """For a setting that may be left blank."""
        value = self[setting]
        return otherwise if value is None else value

    def kept(self, key: Private[V]) -> V | None:
        return self.private.get(key)

    def written(self) -> dict[str, str]:
        return {each.key: each.write(value) for each, value in self.chosen.items() if value != each.default}

    def drop_units(self) -> None:
        self.chosen = {each: value for each, value in self.chosen.items() if not each.in_units}


def _confined(page: str, link: Mapping[str, str]) -> list[Setting[Any]]:
    """A page's `confined` gives the settings whose values only this view's own address may hold."""
    module = load_page(page)
    return list(module.confined(link)) if hasattr(module, "confined") else []


@dataclass
class Address:
    page: str = ""
    scenario: Scenario = field(default_factory=lambda: example_scenario(OPENING))
    # Each page's, so that the menu leads back to the view that was left.
    options: defaultdict[str, Options] = field(default_factory=lambda: defaultdict(Options))
    notices: list[str] = field(default_factory=list)
    # A link stays as it was given, faults and all, until something is changed.
    as_given: str | None = ""
    # A notice for the next page, about something that failed on this one. The visitor may leave too soon to see it.
    parting_notice: str = ""
    is_naming: bool = False  # the boxes for the visitor's own words are open
    shared_values: OwnData | None = (
        None  # those that the visitor has chosen to put in the link that Share gives
    )
    stored: Stored = field(default_factory=Stored, compare=False)
    # Their values, by key. They go when the page is left, and so does their view.
    confined: dict[str, Any] = field(default_factory=dict)
    _set_aside: Scenario | None = None  # what the visitor had set before a look at a bundled set

    _link: tuple[Scenario | None, str] = field(default=(None, ""), compare=False)

    def follow(self, page: str, query: str) -> None:
        settings, pairs = load_page(page).SETTINGS, parse_qsl(query, keep_blank_values=True)
        confined = _confined(page, dict(reversed(pairs)))  # a key's first value counts
        link = read_link(pairs, [*settings, *confined])
        self.turn_to(page)
        self.confined = {each.key: link.options.get(each.key, each.default) for each in confined}
        self.scenario, self.notices, self.as_given = (
            link.scenario.knowing(self.scenario.own),
            link.notices,
            query,
        )
        self.options[page].chosen = {
            each: link.options[each.key] for each in settings if each.key in link.options
        }

    def turn_to(self, page: str) -> None:
        if self.confined:
            self.options[self.page].chosen, self.confined = {}, {}
        if page != self.page:
            left = self.options[self.page]
            left.private = {key: value for key, value in left.private.items() if key.lasts}
            self.notices, self.parting_notice = [self.parting_notice] * bool(self.parting_notice), ""
        self.page = page

    def start(self, scenario: Scenario) -> None:
        """Move to another story. Only the visitor's level, seed, own values and choices of view come along."""
        if scenario.data not in DATASETS:
            self._set_aside = None
        elif self.scenario.by_visitor and self.scenario.data not in DATASETS:
            self._set_aside = self.scenario
        self.scenario = replace(
            scenario, level=self.scenario.level, seed=self.scenario.seed, own=self.scenario.own
        )
        for options in self.options.values():
            options.drop_units()

    def use(self, own: OwnData) -> None:
        present, self._set_aside, earlier = self.scenario, None, self._set_aside
        if earlier and present.example in DATASETS and not present.by_visitor:
            present = replace(earlier, level=present.level, seed=present.seed)
        self.scenario = present.using(own)

    @property
    def has_private_data(self) -> bool:
        return bool(self.scenario.own) or any(options.private for options in self.options.values())

    def query_of(self, page: str, confined: Mapping[str, Any] = {}) -> str:
        written = self.options[page].written()
        if self.confined and page == self.page:
            own = {
                each.key: each.write(confined.get(each.key, each.default))
                for each in _confined(page, written)
            }
            return urlencode(write_link(self.scenario) | written | own)
        if self._link[0] is not self.scenario:  # a run asks for it once for each page
            self._link = self.scenario, urlencode(write_link(self.scenario))
        return "&".join(filter(None, [self._link[1], urlencode(written)]))

    @property
    def query(self) -> str:
        return self.query_of(self.page, self.confined) if self.as_given is None else self.as_given
