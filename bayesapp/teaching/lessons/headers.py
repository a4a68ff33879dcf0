"""The TOML between two lines of +++."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from bayesapp.teaching.lessons.faults import Findings
from bayesapp.teaching.lessons.markup import FENCE, Block, Line

_TYPE_NAMES = {str: "text in quotation marks", list: "a list", int | float: "a number"}
_CURLY = "“”„‘’"
_CURLY_TEXT = re.compile(rf"(\s*\w+\s*=\s*)[{_CURLY}](.*)[{_CURLY}\"']\s*")
_PLACE_IN_TOML = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass(frozen=True)
class Header:
    values: dict[str, Any]  # those that are sound
    lines: list[Line]

    def line(self, key: str) -> int:
        """Where the key is given, or else where the header starts."""
        given = (each for each in self.lines if each.text.partition("=")[0].strip(" \t\"'") == key)
        return next(given, self.lines[0]).number


def read_header(
    block: Block, types: Mapping[str, Any], required: Collection[str], findings: Findings
) -> Header:
    close = [line.text.strip() for line in block.lines].index(FENCE, 1)
    inside, header = block.lines[1:close], Header({}, block.lines[:close])
    try:
        given = tomllib.loads("\n".join(_straightened(line.text) for line in inside))
    except tomllib.TOMLDecodeError as error:
        place = _PLACE_IN_TOML.search(str(error))
        line = inside[int(place[1] or 0) - 1 if place else -1]
        advice = 'Write each line as key = "text", with straight quotation marks.'
        findings.fault(line.number, f"Its header is not TOML. {_PLACE_IN_TOML.sub('', str(error))}. {advice}")
        return header
    for key, value in given.items():
        if key not in types:
            findings.fault(header.line(key), f"Its header can have {', '.join(types)}, but not “{key}”.")
        elif not isinstance(value, types[key]):
            findings.fault(header.line(key), f"In its header, {key} must be {_TYPE_NAMES[types[key]]}.")
        else:
            header.values[key] = value
    if missing := [key for key in required if key not in given]:
        findings.fault(block.number, f"Its header lacks {' and '.join(missing)}.")
    return header


def _straightened(line: str) -> str:
    """Editors curl the quotation marks around a value. Those inside it are the author's."""
    if found := _CURLY_TEXT.fullmatch(line):
        return found[1] + json.dumps(found[2], ensure_ascii=False)
    return re.sub(f"[{_CURLY}]", '"', line) if re.match(r"\s*\w+\s*=\s*\[", line) else line
