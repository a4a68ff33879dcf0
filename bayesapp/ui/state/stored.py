"""What a visitor's browser keeps from one visit to the next. The server has a copy only during the visit."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass
class Stored:
    """Texts by name. Each is written alone, so that two tabs do not undo each other."""

    texts: dict[str, str] = field(default_factory=dict)
    unsent: dict[str, str] = field(default_factory=dict)
    is_recalled: bool = False

    def recall(self, texts: Mapping[str, object]) -> None:
        self.texts = {name: text for name, text in texts.items() if isinstance(text, str)} | self.texts
        self.is_recalled = True

    def hear(self, changes: Mapping[str, object]) -> None:
        """Of what another tab has written or removed since."""
        self.texts |= {name: text if isinstance(text, str) else "" for name, text in changes.items()}

    def __getitem__(self, name: str) -> str:
        return self.texts.get(name, "")

    def __setitem__(self, name: str, text: str) -> None:
        """An empty text removes it."""
        self.texts[name] = self.unsent[name] = text
