"""One file a page. Each has SETTINGS, what its link may hold beside the scenario, and `show`."""
