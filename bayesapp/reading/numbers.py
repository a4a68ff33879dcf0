"""Numbers as people write them: either decimal mark, grouped thousands, typographic signs."""

import re

_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_TO_ASCII = str.maketrans("−–‐‑‒－’．，＋\xa0\u2007\u2009\u200a\u202f", "------'.,+     ", _INVISIBLE)


def _pattern(mark: str, other: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?P<gap>[{other} '])\d{{3}}(?:(?P=gap)\d{{3}})*"
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if other == "," else ""
    digits = rf"(?:\d+|{thousands}{lakhs})(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(rf"(?:[+-] ?)?(?:{digits})(?:[eE][+-]?\d+)?")


_WITH_POINT, _WITH_COMMA = _pattern(".", ","), _pattern(",", ".")


def tidy(text: str) -> str:
    """The text with typographic minus signs, spaces and apostrophes made plain."""
    return (text if text.isascii() else text.translate(_TO_ASCII)).strip()


def readings(text: str) -> tuple[float | None, float | None]:
    """What tidy text means if the decimal mark is a point, and if it is a comma; None for no number."""
    bare = text.replace(" ", "").replace("'", "")
    with_point = float(bare.replace(",", "")) if _WITH_POINT.fullmatch(text) else None
    with_comma = float(bare.replace(".", "").replace(",", ".")) if _WITH_COMMA.fullmatch(text) else None
    return with_point, with_comma
