"""Exact numbers as text: `17`, `0.05`, `1/3`."""

import re
from fractions import Fraction

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.limits import MAX_NUMERAL, TOO_LONG_A_NUMERAL

_NUMERAL = re.compile(rf"[0-9]{{1,{MAX_NUMERAL}}}(?:\.[0-9]{{1,{MAX_NUMERAL}}})?")


def numeral_value(name: str) -> Fraction | None:
    """The number that a name such as `42.195` spells, or None."""
    return Fraction(name) if _NUMERAL.fullmatch(name) else None


def numeral(value: Fraction) -> str:
    """A decimal where that is exact, and otherwise a fraction. Raises Inexpressible."""
    if max(abs(value.numerator), value.denominator) >= 10 ** (2 * MAX_NUMERAL):
        raise Inexpressible(TOO_LONG_A_NUMERAL)
    places = next((n for n in range(MAX_NUMERAL + 1) if 10**n % value.denominator == 0), None)
    if places is None:
        text = str(abs(value))
    else:
        digits = str(int(abs(value) * 10**places)).zfill(places + 1)
        text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    if not all(map(_NUMERAL.fullmatch, text.split("/"))):
        raise Inexpressible(TOO_LONG_A_NUMERAL)
    return f"-{text}" if value < 0 else text


def decimal_parts(value: Fraction) -> list[str]:
    """Without the sign, one decimal with a point, or else a dividend and a divisor."""
    return [part if "." in part else f"{part}.0" for part in numeral(abs(value)).split("/")]
