"""How large a formula may be. Past a limit, readers raise ParseError and writers Inexpressible."""

from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import Formula, arguments, children

MAX_LENGTH = 20_000  # characters of one formula in a notation
MAX_DEPTH = 100  # levels of connectives and quantifiers, and levels of brackets
MAX_TERM_DEPTH = 50  # levels of functions and arithmetic
MAX_NUMERAL = 50  # digits of a number, on each side of its point
MAX_DIGITS = 9  # of a counting quantifier's number
MAX_COUNT = 100  # a counting quantifier's number, where a format spells it out with equality
MAX_SIZE = 100_000  # connectives and atoms of one formula in an export, counting spelt out
MAX_ARITY = 1_000  # arguments of a predicate in Prolog and clingo
SORT_WINDOW = 1_000  # formulas that SMT-LIB and TPTP look at together to tell numbers from things
WITNESS_DEPTH = 2  # of Skolem terms in Prolog and clingo; whoever runs the file can change it
MANY_EXISTENTIALS = 1_000  # past this many in a theory, clingo's depth is 1

TOO_LONG = f"the formula is longer than the limit of {MAX_LENGTH:,} characters"
TOO_DEEP = f"the formula is nested deeper than the limit of {MAX_DEPTH} levels"
TERM_TOO_DEEP = f"a term is nested deeper than the limit of {MAX_TERM_DEPTH} levels"
TOO_LONG_A_NUMERAL = f"a number is longer than the limit of {MAX_NUMERAL} digits"
TOO_MANY_DIGITS = f"the number is longer than the limit of {MAX_DIGITS} digits"
TOO_LARGE = f"written out, the formula is larger than the limit of {MAX_SIZE:,} parts"


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise ParseError(TOO_LONG, text, MAX_LENGTH)


def written_line(text: str) -> str:
    """A printer's whole text, unless it is too long to be read back."""
    if len(text) > MAX_LENGTH:
        raise Inexpressible(TOO_LONG)
    return text


def written_number(number: int | str) -> str:
    """A count as text, unless it is too long to be read back."""
    if isinstance(number, int) and number >= 10**MAX_DIGITS:
        raise Inexpressible(TOO_MANY_DIGITS)
    return str(number)


def too_deep(formula: Formula) -> bool:
    level = [formula]
    for _ in range(MAX_DEPTH + 1):
        level = [child for node in level for child in children(node)]
    return bool(level)


def terms_too_deep(atomic: Formula) -> bool:
    level = arguments(atomic)
    for _ in range(MAX_TERM_DEPTH + 1):
        if not (level := tuple([inner for term in level for inner in arguments(term)])):
            return False
    return True
