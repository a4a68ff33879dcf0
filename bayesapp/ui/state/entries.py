"""What a visitor did, applied once each and in order. docs/architecture.md says why it works this way."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from bayesapp.compute.errors import InputError
from bayesapp.scenario.link import SCENARIO_SETTINGS, SavedScenario
from bayesapp.scenario.scenario import OwnData
from bayesapp.ui.controls.shared import DATASET, EXAMPLE, SHARED_ACTIONS, turn_page
from bayesapp.ui.guard import logged
from bayesapp.ui.pages import PAGES, load_page
from bayesapp.ui.state import holding
from bayesapp.ui.state.actions import Action, Control, Download
from bayesapp.ui.state.address import Address

GO = "go"  # to a whole address, as a link or Back does
CHANGE = "change"  # several controls at once, given as a query
PIECE = "piece"  # of a file, which changes nothing on screen
RESTORE = "restore"  # values that the tab held, and that the address needs
_LONGEST_TRAIL = 200


class Entry(NamedTuple):
    """`page` is the one that was on screen, which the server may have left already."""

    number: int
    page: str
    key: str
    text: str
    by_slider: bool = False


class Refusal(NamedTuple):
    text: str
    cause: str
    in_use: str


def controls_of(page: str) -> dict[str, Control]:
    module = load_page(page)
    controls: list[Control] = [
        *SCENARIO_SETTINGS.values(),
        *SHARED_ACTIONS,
        *module.SETTINGS,
        *module.ACTIONS,
    ]
    return {each.key: each for each in controls}


@dataclass
class Ledger:
    """The entries that have reached an address, and what came of them."""

    address: Address
    # The browser addresses its entries to this, so a restarted server never replays old ones.
    token: str = field(default_factory=lambda: secrets.token_hex(4))
    applied: int = 0
    refusals: dict[tuple[str, str], Refusal] = field(default_factory=dict)
    downloads: dict[int, Download] = field(default_factory=dict)
    # The address after each entry. Back can return to one that the address bar never had time to show.
    _trail: dict[int, tuple[str, str]] = field(default_factory=dict)
    _to_hold: dict[str, str] = field(default_factory=dict)  # for the tab, which has yet to hear of them
    _held: OwnData | None = None

    def arrive(self, page: str, query: str) -> None:
        """At the address that came with a request. Forward must lead to the first one, whatever came after."""
        self._trail.setdefault(0, (page, query))
        self.address.follow(page, query)

    def apply(self, entries: Sequence[Entry]) -> list[Entry]:
        """Return those that were new."""
        new = [entry for entry in entries if entry.number > self.applied]
        if new:  # the browser sends only once it has heard the last reply
            self.downloads.clear()
            self._to_hold.clear()
            self.address.stored.unsent.clear()
        for entry in new:
            self._trail.setdefault(self.applied, (self.address.page, self.address.query))
            self._to_hold[f"{self.token}.{self.applied}"] = "{}?{}".format(*self._trail[self.applied])
            if len(self._trail) > _LONGEST_TRAIL:
                del self._trail[next(iter(self._trail))]
            self.applied = entry.number
            if entry.key == GO:
                self._go(entry.text)
            elif entry.key == RESTORE:
                self._restore(entry.text)
            else:
                for key, text in (
                    parse_qsl(entry.text, True) if entry.key == CHANGE else [(entry.key, entry.text)]
                ):
                    with logged(lambda said: setattr(self.address, "notices", [said])):
                        self._enter(entry.page, key, text)
            self._hold_values()
        return new

    def _hold_values(self) -> None:
        scenario = self.address.scenario
        if (own := scenario.own) and own is not self._held:
            self._held, self._to_hold[holding.name_of(own)] = own, holding.pack(own)
        if own and scenario.has_own_values and scenario.n < own.data.n:
            self._to_hold[holding.name_in_link(scenario)] = holding.name_of(own)

    def _restore(self, text: str) -> None:
        address = self.address
        try:
            self._held = own = holding.unpack(text)
        except InputError as error:
            address.notices = [error.on_screen]
            return
        if (restored := replace(address.scenario, own=own)).has_own_values:
            address.scenario = restored.knowing(own)
            load_page("data").return_to(address, own)

    def _go(self, text: str) -> None:
        """To a relative address. After its # may come the token and number of an entry to return to."""
        url = urlsplit(text)
        page, (token, _, number) = url.path.rpartition("/")[2], url.fragment.partition(".")
        given = page if page in PAGES else PAGES[0], url.query
        self.address.follow(*self._trail.get(int(number), given) if token == self.token else given)
        self.refusals.clear()

    def _enter(self, page: str, key: str, text: str) -> None:
        control, address = controls_of(page).get(key), self.address
        if control is None:
            return
        place = "" if key in SCENARIO_SETTINGS else page, key
        address.notices = []
        if control is not turn_page:
            address.parting_notice = ""
        try:
            if isinstance(control, Action):
                self._act(control, page, text)
            elif key in SCENARIO_SETTINGS:
                address.scenario = address.scenario.entered(key, control.read(text))
            else:
                address.options[page].chosen[control] = control.read(text)
        except InputError as error:
            if not control.label:
                address.notices = [error.on_screen]
            else:
                self.refusals[place] = Refusal(text, error.cause, self.in_use(page, control))
            return
        address.as_given = None
        self.refusals.pop(place, None)
        for (home, other), refusal in list(self.refusals.items()):
            is_reset = control in (EXAMPLE, DATASET) and not home
            if is_reset or refusal.in_use != self.in_use(home, controls_of(home or page)[other]):
                del self.refusals[home, other]

    def _act(self, control: Action, page: str, text: str) -> None:
        if self.refused_on(page).keys() & control.reads:
            raise InputError("Mend the marked box first.")
        if download := control.effect(self.address, text):
            self.downloads[self.applied] = download

    def in_use(self, page: str, control: Control) -> str:
        if isinstance(control, Action):
            return control.shown(self.address) if control.shown else ""
        shared = control.key in SCENARIO_SETTINGS
        value = self.address.scenario[control.key] if shared else self.address.options[page][control]
        return "" if value is None else control.write(value)

    def refused_on(self, page: str) -> dict[str, Refusal]:
        return {key: refusal for (home, key), refusal in self.refusals.items() if home in ("", page)}

    def reply(self) -> dict[str, Any]:
        """What every control should show, now that these entries are in."""
        self._hold_values()
        page, stored = self.address.page, self.address.stored
        controls, refused = controls_of(page), self.refused_on(page)
        values = {
            key: self.in_use(page, each)
            for key, each in controls.items()
            if (each.shown if isinstance(each, Action) else not isinstance(each, SavedScenario))
        }
        messages = {
            key: [
                controls[key].label,
                each.cause + (each.in_use and f" Still in use: {each.in_use}."),
            ]
            for key, each in refused.items()
        }
        return {
            "token": self.token,
            "applied": self.applied,
            "page": page,
            "values": values | {key: each.text for key, each in refused.items()},
            "refused": messages,
            "links": {each: self.address.query_of(each) for each in PAGES},
            "hold": dict(self._to_hold),
            "wants": holding.wanted_by(self.address.scenario),
            "store": dict(stored.unsent),
            "recalls": getattr(load_page(page), "RECALLS", False) and not stored.is_recalled,
            "downloads": [{"number": number, **each._asdict()} for number, each in self.downloads.items()],
        }
