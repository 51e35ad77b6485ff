"""Text to tree, by precedence climbing."""

from functools import cached_property
from typing import cast

from nl2fol.logic.formula import (
    And,
    Comparison,
    Count,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
    exists,
    for_all,
)
from nl2fol.logic.limits import MAX_DEPTH, MAX_DIGITS, TOO_DEEP, TOO_MANY_DIGITS, check_length, too_deep
from nl2fol.logic.notations.text import tidy
from nl2fol.logic.notations.unicode.cursor import END
from nl2fol.logic.notations.unicode.scopes import Scopes
from nl2fol.logic.notations.unicode.terms import TermParser
from nl2fol.logic.notations.unicode.textbook import as_textbooks, split_bound
from nl2fol.logic.notations.unicode.tokens import (
    COMPARISONS,
    STRENGTH,
    WEAKEST,
    name_of,
    quantifier,
)
from nl2fol.logic.numerals import numeral_value


def parse(text: str) -> Formula:
    check_length(text)
    return _Parser(tidy(text)).whole()


class _Parser(TermParser):
    """`weakest` is the weakest connective that a method may take; `depth` counts the nodes above it."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.brackets = 0

    def whole(self) -> Formula:
        formula = self.formula(WEAKEST, 0)
        if self.tokens[self.at :] == [".", END]:  # a full stop may end the formula
            self.at += 1
        if self.tokens[self.at] == ")":
            self.fail("this bracket closes nothing")
        if self.tokens[self.at] != END:
            self.expected("a connective")
        if len(self.tokens) > MAX_DEPTH and too_deep(formula):  # a chain of ⊕ deepens without recursion
            self.fail(TOO_DEEP, 0)
        return as_textbooks([split_bound(formula)])[0] if self.has_letters else formula

    def formula(self, weakest: int, depth: int) -> Formula:
        return self.continued(self.operand(weakest, depth), weakest, depth)

    def continued(self, left: Formula, weakest: int, depth: int) -> Formula:
        while (strength := STRENGTH.get(sign := self.tokens[self.at], 0)) >= weakest:
            if sign in "∧∨":
                operands = [left]
                while self.take(sign):
                    operands.append(self.formula(strength + 1, depth + 1))
                left = (And if sign == "∧" else Or)(tuple(operands))
            elif self.take("→"):
                left = Implies(left, self.formula(strength, depth + 1))
            else:
                self.at += 1
                left = (Xor if sign == "⊕" else Iff)(left, self.formula(strength + 1, depth + 1))
        return left

    def operand(self, weakest: int, depth: int) -> Formula:
        if depth > MAX_DEPTH:
            self.fail(TOO_DEEP)
        token = self.tokens[self.at]
        if self.relates and (self.starts_relation(self.at) or self.starts_negative_number()):
            return self.relation()
        if token == "(":
            return self.bracketed(depth)
        if token == "¬":
            self.at += 1
            return Not(self.operand(max(weakest, STRENGTH["∧"]), depth + 1))
        return self.quantified(weakest, depth) if quantifier(token) else self.atom()

    def starts_negative_number(self) -> bool:
        """A dash is also "not", as in `-a = b`."""
        after = self.at + 1
        if self.written[self.at] != "-" or not self.starts_relation(after) or self.equates_names(after):
            return False
        if numeral_value(self.written[after]) is None:
            self.fail("this dash may be 'not' or a minus; write ¬, or put the term in brackets")
        return True

    def bracketed(self, depth: int) -> Formula:
        opening = self.at
        self.brackets += 1
        if self.brackets > MAX_DEPTH:
            self.fail(TOO_DEEP)
        self.at += 1
        formula = self.formula(WEAKEST, depth)
        self.close(opening, "a connective")
        self.brackets -= 1
        return formula

    def quantified(self, weakest: int, depth: int) -> Formula:
        prefix = self.prefix()
        outer = self.bound
        self.bound = outer | {each.name: each for _, each in prefix if name_of(each.name) == each.name}
        unbracketed = self.tokens[self.at] != "("
        body = self.operand(weakest, depth + 1)
        if unbracketed and self.tokens[self.at] in STRENGTH:
            names = self.bound.keys() - outer.keys()
            reach = self.scopes.reach(names, self.at, self.brackets, min(weakest, STRENGTH["∧"]))
            body = self.continued(body, reach, depth + 1)
        self.bound = outer
        for sign, variable in reversed(prefix):
            body = _bind(sign, variable, body)
        return body

    def prefix(self) -> list[tuple[str, Variable]]:
        prefix = []
        while found := quantifier(self.tokens[self.at]):
            sign, variables = found
            if len(sign.lstrip("∃≥≤<>=")) > MAX_DIGITS:
                self.fail(TOO_MANY_DIGITS)
            if len(sign) > 1 and len(variables) > 1:
                self.fail("a counting quantifier takes one variable")
            prefix += [(sign, Variable(self.name(token, "a variable"))) for token in variables]
            self.at += 1
        return prefix

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self.tokens)


def _bind(sign: str, variable: Variable, body: Formula) -> Formula:
    if len(sign) == 1:
        return (for_all if sign == "∀" else exists)((variable,), body)
    comparison = sign[1:].rstrip("0123456789")
    number = int(sign[1 + len(comparison) :])
    return Count(cast(Comparison, COMPARISONS[comparison]), number, variable, body)
