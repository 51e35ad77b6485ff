"""Units of measure as people write them, and how they convert."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from nl2fol.english import lexicon
from nl2fol.english.closed_words import table

if TYPE_CHECKING:
    import pint

DIMENSIONS = table(
    duration="millisecond second minute hour day week fortnight",
    months="month year decade century",
    weight="milligram gram kilogram tonne ounce lb stone",
    length="millimeter centimeter meter kilometer inch foot yard mile",
    size="byte kilobyte megabyte gigabyte terabyte",
    volume="milliliter liter gallon",
    area="acre hectare",
    speed="mph kph knot",
    temperature="celsius fahrenheit",
    money="dollar pound euro yen cent penny",
    other="percent point time degree ton business_day working_day",
)
"""Units of one dimension convert, but money does not, and nor does `other`."""
_SPELLINGS = table(
    millisecond="ms msec",
    second="sec secs",
    minute="min mins",
    hour="hr hrs h",
    day="calendar_day",
    year="yr yrs",
    milligram="mg",
    gram="g gramme",
    kilogram="kg kilo kgs",
    ounce="oz",
    lb="lbs lbs.",
    millimeter="mm millimetre",
    centimeter="cm centimetre",
    meter="m metre",
    kilometer="km kilometre",
    foot="ft",
    kilobyte="kb",
    megabyte="mb",
    gigabyte="gb",
    terabyte="tb",
    milliliter="ml millilitre",
    liter="litre",
    kph="km/h",
    celsius="°c degree_celsius",
    fahrenheit="°f degree_fahrenheit",
    dollar="$ usd",
    pound="£ gbp",
    euro="€ eur",
    yen="¥",
    penny="pence",
    percent="% per_cent",
)
_BASES = table(second="duration", month="months", kilogram="weight", meter="length", byte="size")
_BASES |= table(liter="volume", hectare="area", kph="speed", celsius="temperature")
MONTHS_A_YEAR = Fraction(12)
_COUNTED = {"cent": ("dollar", Fraction(1, 100)), "penny": ("pound", Fraction(1, 100))}
_COUNTED |= {
    name: ("month", years * MONTHS_A_YEAR) for name, years in (("year", 1), ("decade", 10), ("century", 100))
}


def unit_of(words: list[str]) -> str:
    """The unit that these lower-case words spell, or nothing."""
    for spelling in (" ".join(words), " ".join(map(lexicon.singular, words))):
        if unit := _SPELLINGS.get(spelling) or spelling * (spelling in DIMENSIONS):
            return unit
    return ""


def conversion(unit: str) -> tuple[str, Fraction, Fraction] | None:
    """The dimension's base unit, and the factor and the offset that give an amount in it."""
    if unit in _COUNTED:
        return *_COUNTED[unit], Fraction(0)
    if not (base := _BASES.get(DIMENSIONS.get(unit, ""))):
        return None
    if unit == base:
        return base, Fraction(1), Fraction(0)
    zero, one = (_registry().Quantity(Fraction(amount), unit).to(base).magnitude for amount in (0, 1))
    return base, Fraction(one - zero).limit_denominator(10**12), Fraction(zero).limit_denominator(10**12)


@cache
def _registry() -> "pint.UnitRegistry":
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
