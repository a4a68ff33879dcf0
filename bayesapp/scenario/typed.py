"""A typed number that may be a little sum, such as 1/5 or sqrt(0.25)."""

import ast
import math
import operator
import re

from simpleeval import InvalidExpression, SimpleEval

from bayesapp.compute.errors import InputError, quoted
from bayesapp.compute.parameters import in_message
from bayesapp.reading.numbers import readings, tidy

_LONGEST = 100
_IS_FORMULA = re.compile(r"[/*^(×÷√]|[\d.] *[-+]")
_SPELLINGS = str.maketrans({"×": "*", "÷": "/", "^": "**", "√": "sqrt"})
# The power is of floats, so it cannot take long.
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
# A number straight before a bracket is left out, or Python would warn that it cannot be called.
_ALLOWED = re.compile(r"(?!.*[\d.)] *\()(?:[\d.e ()*/+-]|sqrt|log|exp)+")


def parse_formula(text: str, *, whole: bool = False) -> float:
    plain = tidy(text)
    if not _IS_FORMULA.search(plain):
        return parse_number(text, whole=whole)
    if re.search(r"\d,\d", plain):
        raise InputError(
            f"In a sum such as {quoted(plain)}, write numbers with a decimal point and no commas."
        )
    formula = plain.lower().translate(_SPELLINGS)
    try:
        if len(formula) > _LONGEST or not _ALLOWED.fullmatch(formula):
            raise SyntaxError
        functions = {"sqrt": math.sqrt, "log": math.log, "exp": math.exp}
        number = float(SimpleEval(_OPERATORS, functions, names={}).eval(formula))
    except (SyntaxError, InvalidExpression, TypeError):
        raise InputError(f"{quoted(plain)} is not a number, or a sum such as 1/5 or sqrt(0.25).") from None
    except (ArithmeticError, ValueError):
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{quoted(plain)} does not work out to a number.")
    return float(f"{number:.15g}")  # so that 0.1 + 0.2 is 0.3


def parse_number(text: str, *, whole: bool = False) -> float:
    """Read one typed number. `whole` says that a count is expected, which settles 3,400 and 3.400."""
    plain = tidy(text)
    with_point, with_comma = readings(plain)
    number = with_comma if with_point is None else with_point
    if number is None:
        raise InputError(f"{quoted(plain)} is not a number." if plain else "Type a number.")
    if with_comma is not None and with_comma != number:
        # 12.000 may be a count of 12, with a decimal point as the page writes it. 12,000 is as it writes 12000.
        if whole and ("," in plain or not number.is_integer()):
            return max(number, with_comma, key=abs)
        if whole or "," in plain:
            raise InputError(
                f"{quoted(plain)} could mean {in_message(number)} or {in_message(with_comma)}. "
                "Type the one that you mean."
            )
    if not math.isfinite(number):
        raise InputError(f"{quoted(plain)} is too large.")
    return number
