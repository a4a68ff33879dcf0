"""Numbers as people write them: either decimal mark, grouped thousands, typographic signs."""

import re

_TO_ASCII = str.maketrans(
    dict.fromkeys("−–‐‑‒－", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u202f", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | {"’": "'", "．": ".", "，": ",", "＋": "+"}
)


def _pattern(mark: str, other: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?P<gap>[{other} '])\d{{3}}(?:(?P=gap)\d{{3}})*"
    lakhs = rf"[1-9]\d?(?:[{other}]\d\d)+[{other}]\d{{3}}" if other == "," else "(?!)"
    digits = rf"(?:\d+|{thousands}|{lakhs})(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(rf"(?:[+-] ?)?(?:{digits})(?:[eE][+-]?\d+)?")


_WITH_POINT = _pattern(".", ",")
_WITH_COMMA = _pattern(",", ".")


def tidy(text: str) -> str:
    """The text with typographic minus signs, spaces and apostrophes made plain."""
    return (text if text.isascii() else text.translate(_TO_ASCII)).strip()


def readings(text: str) -> tuple[float | None, float | None]:
    """What tidy text means if the decimal mark is a point, and if it is a comma; None for no number."""
    if text.isdecimal():
        return (whole := float(text)), whole
    with_point, with_comma = _WITH_POINT.fullmatch(text), _WITH_COMMA.fullmatch(text)
    if not (with_point or with_comma):
        return None, None
    bare = text.replace(" ", "").replace("'", "")
    return (
        float(bare.replace(",", "")) if with_point else None,
        float(bare.replace(".", "").replace(",", ".")) if with_comma else None,
    )


def quoted(text: str) -> str:
    """The text in quotation marks, cut short enough for a message."""
    return f"“{text if len(text) <= 40 else text[:40] + '…'}”"
