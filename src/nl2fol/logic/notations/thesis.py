"""The notation of Æsøy's data: `A x z ( ( person (x) & calls (x,z) ) -> E a ( dials (x,a) ) )`.

It holds a rule, a rule without its `A`, or a head alone. Bodies and heads are conjunctions of atoms.
"""

import re
from functools import lru_cache
from typing import NoReturn

from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Exists,
    ForAll,
    Formula,
    Implies,
    Term,
    Variable,
    conjunction,
)
from nl2fol.logic.limits import check_length, written_line
from nl2fol.logic.names import name_from_words, words_of_name
from nl2fol.logic.notations.text import tidy

_SIGNS = ("A", "E", "&", "->")  # no name starts with one of these words
_VARIABLE = r"[^\W_]++"
_NAME = re.compile(r"[^()]++")
_ARGUMENTS = re.compile(rf"{_VARIABLE}(?:\s*+,\s*+{_VARIABLE})*+")
_VARIABLES = re.compile(rf"{_VARIABLE}(?:\s++{_VARIABLE})*+")


def render(formula: Formula) -> str:
    if type(formula) is ForAll and type(rule := formula.body) is Implies:
        text = f"A {_variables(formula.variables, ' ')} ( ( {_atoms(rule.left)} ) -> {_head(rule.right)} )"
    elif type(formula) is Implies:
        text = f"{_atoms(formula.left)} -> {_head(formula.right)}"
    else:
        text = _head(formula)
    return written_line(text)


def _head(head: Formula) -> str:
    if type(head) is Exists:
        return f"E {_variables(head.variables, ' ')} ( {_atoms(head.body)} )"
    return _atoms(head)


def _atoms(formula: Formula) -> str:
    texts = []
    for atom in formula.operands if type(formula) is And and len(formula.operands) > 1 else (formula,):
        if type(atom) is not Atom:
            raise Inexpressible("the thesis notation writes only rules made of atoms")
        texts.append(f"{_words(atom.predicate)} ({_variables(atom.terms, ',')})")
    return " & ".join(texts)


def _variables(terms: tuple[Term, ...], separator: str) -> str:
    names = []
    for term in terms:
        if type(term) is Constant:
            raise Inexpressible(f"the thesis notation has no constants, and {term.name!r} is one")
        if type(term) is not Variable:
            raise Inexpressible("the thesis notation has no functions or numbers")
        if not (term.name.isalnum() and term.name.isascii()):
            raise Inexpressible(f"the thesis notation cannot spell the variable {term.name!r}")
        names.append(term.name)
    if not names:
        raise Inexpressible("the thesis notation has no atoms without arguments")
    return separator.join(names)


@lru_cache(maxsize=1 << 16)
def _words(name: str) -> str:
    words = words_of_name(name) or ()
    text = " ".join(words)
    if not _NAME.fullmatch(text) or words[0] in _SIGNS or tidy(text) != text or not text.isprintable():
        raise Inexpressible(f"the thesis notation cannot spell {name!r}; it spells ToHang as 'to hang'")
    return text


def parse(text: str) -> Formula:
    check_length(text)
    return _Parser(tidy(text)).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.advance(0)

    def whole(self) -> Formula:
        if variables := self.quantifier("A"):
            self.expect("(")
            body = self.atoms()
            self.expect(")")
            self.expect("->")
            formula: Formula = ForAll(variables, Implies(body, self.head()))
            self.expect(")")
        else:
            formula = self.head()
            if not isinstance(formula, Exists) and self.take("->"):
                formula = Implies(formula, self.head())
        if self.at < len(self.text):
            self.fail("the end of the rule")
        return formula

    def head(self) -> Formula:
        if not (variables := self.quantifier("E")):
            return self.atoms()
        head = Exists(variables, self.atoms())
        self.expect(")")
        return head

    def quantifier(self, letter: str) -> tuple[Variable, ...]:
        """The variables of `A x y (`, or none where the text goes on otherwise."""
        if self.text[self.at : self.at + 2].rstrip() != letter:
            return ()
        self.take(letter)
        variables = tuple(map(Variable, self.read(_VARIABLES, "a variable").split()))
        self.expect("(")
        return variables

    def atoms(self) -> Formula:
        atoms = [self.atom()]
        while self.take("&"):
            atoms.append(self.atom())
        return conjunction(atoms)

    def atom(self) -> Atom:
        start = self.at
        words = self.read(_NAME, "a predicate").split()
        if words[0] in _SIGNS:
            self.at = start
            self.fail("a predicate")
        self.expect("(")
        names = self.read(_ARGUMENTS, "a variable").split(",")
        self.expect(")")
        return Atom(name_from_words(words), tuple([Variable(name.strip()) for name in names]))

    def read(self, pattern: re.Pattern[str], wanted: str) -> str:
        if not (found := pattern.match(self.text, self.at)):
            self.fail(wanted)
        self.advance(found.end())
        return found[0]

    def take(self, sign: str) -> bool:
        if found := self.text.startswith(sign, self.at):
            self.advance(self.at + len(sign))
        return found

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            self.fail(f"'{sign}'")

    def advance(self, at: int) -> None:
        while self.text[at : at + 1].isspace():
            at += 1
        self.at = at

    def fail(self, wanted: str) -> NoReturn:
        raise ParseError(f"expected {wanted}", self.text, self.at)
