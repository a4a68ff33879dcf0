"""One file or folder a page.

Each has SETTINGS, what its link may hold beside the scenario; ACTIONS, what its other controls do; and
`show(scenario, options)`. It may have IN_MENU, some HTML for the end of the menu; IS_LIVE, if it always
begins with a `live_part`; RECALLS, if it reads what the browser has stored; and `confined(link)`, the settings
that must stay in the address of one view.
"""

from importlib import import_module
from keyword import iskeyword
from types import ModuleType

PAGES = ("explore", "learn", "data", "check", "compute", "compare", "class")


def load_page(name: str) -> ModuleType:
    """A page's libraries load only if it is opened."""
    return import_module(f"{__name__}.{name}{'_' * iskeyword(name)}")
