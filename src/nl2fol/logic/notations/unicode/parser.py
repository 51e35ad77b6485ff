"""Text to tree, by precedence climbing."""

import re
from functools import cached_property
from typing import NoReturn, cast

from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import (
    And,
    Atom,
    Comparison,
    Constant,
    Count,
    Equal,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Term,
    Variable,
    Xor,
    exists,
    for_all,
)
from nl2fol.logic.limits import MAX_DEPTH, MAX_DIGITS, TOO_DEEP, TOO_MANY_DIGITS, check_length, too_deep
from nl2fol.logic.notations.text import tidy
from nl2fol.logic.notations.unicode.scopes import Scopes
from nl2fol.logic.notations.unicode.tokens import (
    COMPARISONS,
    FREE_LETTERS,
    QUOTED,
    SIGNS,
    STRENGTH,
    TOKEN,
    WEAKEST,
    name_of,
    quantifier,
)

_END = ""


def parse(text: str) -> Formula:
    check_length(text)
    return _Parser(tidy(text)).whole()


class _Parser:
    """`weakest` is the weakest connective that a method may take; `depth` counts the nodes above it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.written = [*TOKEN.findall(text), _END]
        self.tokens = [SIGNS.get(token, token) for token in self.written]
        self.at = 0
        self.brackets = 0
        self.bound: dict[str, Variable] = {}  # the variables in scope that can be written bare

    def whole(self) -> Formula:
        formula = self.formula(WEAKEST, 0)
        if self.tokens[self.at :] == [".", _END]:  # a full stop may end the formula
            self.at += 1
        if self.tokens[self.at] == ")":
            self.fail("this bracket closes nothing")
        if self.tokens[self.at] != _END:
            self.expected("a connective")
        if len(self.tokens) > MAX_DEPTH and too_deep(formula):  # a chain of ⊕ deepens without recursion
            self.fail(TOO_DEEP, 0)
        return formula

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
        if token == "(":
            return self.bracketed(depth)
        if token == "¬":
            self.at += 1
            return Not(self.operand(max(weakest, STRENGTH["∧"]), depth + 1))
        return self.quantified(weakest, depth) if quantifier(token) else self.atomic()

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

    def close(self, opening: int, alternative: str) -> None:
        closing = ")" if self.written[opening] == "(" else "]"
        if self.tokens[self.at] == _END:
            self.fail("this bracket is never closed", opening)
        if self.written[self.at] != closing:
            self.expected(f"{alternative} or '{closing}'")
        self.at += 1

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

    def atomic(self) -> Formula:
        token = self.tokens[self.at]
        if token != _END and self.tokens[self.at + 1] in ("=", "≠"):
            return self.equation()
        predicate = self.name(self.written[self.at], "a formula")
        if token in self.bound:
            self.fail(f"{token} is a variable here, so it cannot be a predicate")
        self.at += 1
        opening = self.at
        if not self.take("("):
            return Atom(predicate)
        terms = [self.argument()]
        while self.take(","):
            terms.append(self.argument())
        self.close(opening, "','")
        if self.tokens[self.at] in ("=", "≠"):
            self.fail("function terms are not supported", opening - 1)
        return Atom(predicate, tuple(terms))

    def equation(self) -> Formula:
        left = self.term()
        sign = self.tokens[self.at]
        self.at += 1
        equal = Equal(left, self.term())
        return equal if sign == "=" else Not(equal)

    def argument(self) -> Term:
        """A term, or a constant of several words, as in FOLIO's `Superhero(captain marvel)`."""
        start = self.at
        term = self.term()
        if self.tokens[self.at] in ",)" or not self.is_word(start):
            return term
        while self.is_word(self.at):
            self.at += 1
        return Constant(" ".join(self.written[start : self.at]))

    def is_word(self, at: int) -> bool:
        token = self.tokens[at]
        return len(token) > 1 and name_of(token) == token and token not in self.bound

    def term(self) -> Term:
        token = self.written[self.at]
        term: Term
        if token in self.bound:
            term = self.bound[token]
        elif token in FREE_LETTERS or token.startswith("?"):
            term = Variable(self.name(token.removeprefix("?"), "a variable"))
        else:
            term = Constant(self.name(token, "a variable or a constant"))
        self.at += 1
        if self.tokens[self.at] == "(":
            self.fail("function terms are not supported", self.at - 1)
        return term

    def name(self, token: str, wanted: str) -> str:
        if (name := name_of(token)) is not None:
            return name
        if re.fullmatch(QUOTED, token, re.DOTALL):
            self.fail('the escapes in a quoted name are \\", \\\\ and \\u{HEX}')
        if token.startswith('"'):
            self.fail("this quote is never closed")
        if token in ("∀", "∃"):
            self.fail(f"expected a variable after {token}", self.at + 1)
        self.expected(wanted)

    def take(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        self.at += found
        return found

    def expected(self, wanted: str) -> NoReturn:
        found = self.written[self.at]
        self.fail(f"expected {wanted} but found {repr(found[:30]) if found else 'the end'}")

    def fail(self, reason: str, at: int | None = None) -> NoReturn:
        starts = [*(token.start() for token in TOKEN.finditer(self.text)), len(self.text.rstrip())]
        raise ParseError(reason, self.text, starts[self.at if at is None else at])


def _bind(sign: str, variable: Variable, body: Formula) -> Formula:
    if len(sign) == 1:
        return (for_all if sign == "∀" else exists)((variable,), body)
    comparison = sign[1:].rstrip("0123456789")
    number = int(sign[1 + len(comparison) :])
    return Count(cast(Comparison, COMPARISONS[comparison]), number, variable, body)
