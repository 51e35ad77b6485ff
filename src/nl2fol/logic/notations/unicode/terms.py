"""The parser's lower half: terms, and the atoms, equations and comparisons that hold them.

A bare numeral is a number where it is compared or calculated with, and a name elsewhere: `Born(ann, 1990)`.
"""

import re
from fractions import Fraction
from typing import cast

from nl2fol.logic.formula import (
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Equal,
    Formula,
    Function,
    Not,
    Number,
    Operator,
    Relation,
    Term,
    Variable,
)
from nl2fol.logic.limits import MAX_NUMERAL, MAX_TERM_DEPTH, TERM_TOO_DEEP, terms_too_deep
from nl2fol.logic.notations.unicode.cursor import END, Cursor
from nl2fol.logic.notations.unicode.textbook import SHAPE, Letters
from nl2fol.logic.notations.unicode.tokens import FREE_LETTERS, OPERATORS, RELATIONS, name_of
from nl2fol.logic.numerals import numeral_value

_AFTER_A_TERM = frozenset({*RELATIONS, *OPERATORS, "−"})
_AFTER_A_NAME = frozenset({"(", "¬", "−", *OPERATORS})  # where the name is only the start of a term
_SPACES = "put spaces around + and -, or quotes around a name that holds them"


class TermParser(Cursor):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.bound: dict[str, Variable] = {}  # the variables in scope that can be written bare
        self.has_letters = False
        self.relates = not RELATIONS.isdisjoint(self.tokens)

    def starts_relation(self, at: int) -> bool:
        """Whether an equation or a comparison starts here, and not an atom or a bracketed formula."""
        if self.written[at] in ("+", "−"):
            return True
        if self.tokens[at] != "(":
            if (name := name_of(self.written[at].removeprefix("?"))) is None:
                return False
            at += 1
            if name.endswith("+") and name_of(self.written[at]):
                return True
        if self.tokens[at] == "(":
            at = self.past_bracket.get(at, at)
        return self.tokens[at] in _AFTER_A_TERM or self.written[at] == "-"

    def equates_names(self, at: int) -> bool:
        """Whether the relation that starts here is as simple as `a = b`."""
        if self.tokens[at] == END or self.tokens[at + 1] not in ("=", "≠"):
            return False
        return self.tokens[at + 2] == END or (self.is_name(at) and self.is_name(at + 2))

    def is_name(self, at: int) -> bool:
        return self.tokens[at] not in _AFTER_A_NAME and self.tokens[at + 1] not in _AFTER_A_NAME

    def relation(self) -> Formula:
        start = self.at
        read = self.named if self.equates_names(start) else self.sum
        left = read()
        if (sign := self.tokens[self.at]) not in RELATIONS:
            self.expected("a comparison")
        self.at += 1
        right = read()
        if self.tokens[self.at] in RELATIONS:
            self.fail("comparisons do not chain; join them with ∧")
        formula = Equal(left, right) if sign in "=≠" else Compare(cast(Relation, sign), left, right)
        if terms_too_deep(formula):
            self.fail(TERM_TOO_DEEP, start)
        return Not(formula) if sign == "≠" else formula

    def atom(self) -> Formula:
        start, token = self.at, self.tokens[self.at]
        predicate = self.name(self.written[start], "a formula")
        if token in self.bound:
            self.fail(f"{token} is a variable here, so it cannot be a predicate")
        self.at += 1
        if not self.take("("):
            if SHAPE.fullmatch(token):
                self.has_letters = True
                return Atom(Letters(predicate))
            return Atom(predicate)
        terms = [self.argument()]
        while self.take(","):
            terms.append(self.argument())
        self.close(start + 1, "','")
        atom = Atom(predicate, tuple(terms))
        if self.at - start > MAX_TERM_DEPTH and terms_too_deep(atom):
            self.fail(TERM_TOO_DEEP, start)
        return atom

    def argument(self) -> Term:
        """A term, or a constant of several words, as in FOLIO's `Superhero(captain marvel)`."""
        start = self.at
        if self.tokens[start] != END and not self.is_name(start):
            return self.sum()
        term = self.named()
        if self.tokens[self.at] in ",)" or not self.is_word(start):
            return term
        while self.is_word(self.at):
            self.at += 1
        if self.at == start + 1 and self.written[start].endswith("+"):
            self.fail(_SPACES, start)
        return Constant(" ".join(self.written[start : self.at]))

    def is_word(self, at: int) -> bool:
        token = self.tokens[at]
        return len(token) > 1 and name_of(token) == token and token not in self.bound

    def named(self) -> Term:
        token = self.written[self.at]
        term: Term
        if token in self.bound:
            term = self.bound[token]
        elif token in FREE_LETTERS or token.startswith("?"):
            term = Variable(self.name(token.removeprefix("?"), "a variable"))
        else:
            term = Constant(self.name(token, "a variable or a constant"))
        self.at += 1
        return term

    def sum(self, depth: int = 0, weakest: int = 1) -> Term:
        left = self.factor(depth)
        while (strength := OPERATORS.get(operator := self.operator(), 0)) >= weakest:
            self.at += 1
            left = Arithmetic(cast(Operator, operator), left, self.sum(depth, strength + 1))
        return left

    def operator(self) -> str:
        return "-" if self.written[self.at] in ("-", "−") else self.tokens[self.at]

    def factor(self, depth: int) -> Term:
        if depth > MAX_TERM_DEPTH + 1:
            self.fail(TERM_TOO_DEEP)
        start, token = self.at, self.written[self.at]
        if (sign := self.operator()) in ("+", "-"):
            self.at += 1
            term = self.factor(depth + 1)
            if isinstance(term, Number):
                return Number(-term.value) if sign == "-" else term
            return Arithmetic(cast(Operator, sign), Number(Fraction(0)), term)
        if self.take("("):
            term = self.sum(depth + 1)
            self.close(start, "an operator")
            return term
        self.check_spaced()
        if token != END and self.tokens[start + 1] == "(":
            return self.function(depth)
        if token[:1].isdecimal() and (token not in self.bound or token.isdigit()):
            return self.number()
        return self.named()

    def check_spaced(self) -> None:
        """`x-1` is one name, and taking it for one among numbers would be a silent mistake."""
        if re.fullmatch(r"\w.*[-+].*", self.written[self.at]) and name_of(self.written[self.at]):
            self.fail(_SPACES)

    def function(self, depth: int) -> Function:
        start, token = self.at, self.written[self.at]
        if token in self.bound or token[0].isdecimal():
            self.fail(f"{token[:30]} cannot be a function; write × to multiply")
        name, terms = self.name(token, "a term"), list[Term]()
        self.at += 2
        while not terms or self.take(","):
            self.check_spaced()
            alone = self.tokens[self.at] == END or self.is_name(self.at)
            terms.append(self.named() if alone else self.sum(depth + 1))
        self.close(start + 1, "','")
        return Function(name, tuple(terms))

    def number(self) -> Number:
        """`1/3` with no spaces is one number, unless it is itself a divisor."""
        start = self.at
        if (value := numeral_value(self.written[start])) is None:
            self.fail(f"a number is up to {MAX_NUMERAL} digits and any decimals, with no unit or exponent")
        self.at += 1
        before = [token for token in self.tokens[max(0, start - 2) : start] if token not in ("¬", "−", "+")]
        if self.written[self.at] == "/" and before[-1:] != ["/"]:
            divisor = numeral_value(self.written[start + 2])
            if divisor and self.starts[start + 2] == self.starts[start] + len(self.written[start]) + 1:
                self.at += 2
                return Number(value / divisor)
        return Number(value)
