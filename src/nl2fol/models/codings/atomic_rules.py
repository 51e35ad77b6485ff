"""ATOMIC rules as tokens, with everything left out that follows from the rest.

`∀x ∀a (Person(x) ∧ Call(x, a) ∧ Dentist(a) → Wait(x))` is `#1 [xa] #3 [a] [→] #5 [x]`. An atom is its name,
then its variables; variables alone repeat the last name. The quantifiers and `Person` atoms are derived:
a variable belongs to the innermost body, head, negation or alternative that holds all its uses,
but the event's persons are always universal.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Exists,
    ForAll,
    Formula,
    Implies,
    Not,
    Or,
    Variable,
    conjunction,
    exists,
    for_all,
    without_quantifiers,
)
from nl2fol.logic.names import name_from_words, words_of_name
from nl2fol.models.codings.pointers import Pointing, Spelling, Unencodable
from nl2fol.models.codings.source_words import Words

_THEN, _NOT, _EITHER, _OR, _END = "[→]", "[¬]", "[(]", "[∨]", "[)]"


@dataclass(slots=True)
class _Scope:
    """A conjunction before its variables are bound. A list holds alternatives; a scope is negated."""

    parts: list["Atom | _Scope | list[_Scope]"]
    uses: Counter[str]


@dataclass(frozen=True)
class RuleCoding:
    spelling: Spelling
    order: str
    """The variables, in the order that a quantifier lists them."""
    people: str
    """The variables that get a `Person` atom."""
    quantifiers: bool = True

    def write(self, rule: Formula, words: Words) -> list[str]:
        rule = rule.body if isinstance(rule, ForAll) else rule
        if not isinstance(rule, Implies):
            raise Unencodable("the formula is not a rule")
        relation = next(at for at, word in enumerate(words) if word.isupper() and not word[-1].isdigit())
        pointing = Pointing(self.spelling, words)
        return [
            *self._write_half(rule.left, pointing, 0, relation),
            _THEN,
            *self._write_half(rule.right, pointing, relation, len(words)),
        ]

    def _write_half(self, half: Formula, pointing: Pointing, start: int, end: int) -> Iterator[str]:
        items = list(_flatten(half))
        atoms = [item for item in items if isinstance(item, Atom)]
        implied = {name for atom in atoms if atom.predicate != "Person" for name in _letters(atom)}
        last = None
        for item in items:
            if isinstance(item, str):
                yield item
                continue
            letters = "".join(_letters(item))
            if item.predicate == "Person" and letters in self.people and letters in implied:
                continue
            if item.predicate != last:
                name = words_of_name(item.predicate) or ()
                yield from ["=person"] if name == ("person",) else pointing.write(name, start, end)
            last = item.predicate
            yield f"[{letters}]"

    def read(self, tokens: Sequence[str], words: Words) -> Formula:
        body, head = self._scopes(tokens, words)
        total = body.uses + head.uses
        universal = {each for each in body.uses if each in self.people or not _is_inner(each, body, total)}
        rule = for_all(
            self._variables(universal),
            Implies(self._conjoin(body, universal, set(), total), self._close(head, universal, total)),
        )
        return rule if self.quantifiers else without_quantifiers(rule)

    def _scopes(self, tokens: Sequence[str], words: Words) -> tuple[_Scope, _Scope]:
        halves = [_Scope([], Counter())]
        stack = halves[:]
        name, start = "", 0
        for at, token in enumerate(tokens):
            if self.spelling.is_word(token):
                continue
            if token[1].isascii() and token[1].isalpha():
                name = name_from_words(self.spelling.read(tokens[start:at], words)) if at > start else name
                if not name:
                    raise ValueError("an atom has no name")
                stack[-1].parts.append(Atom(name, _terms(token[1:-1])))
                for scope in stack:
                    scope.uses.update(token[1:-1])
            elif at > start:
                raise ValueError("a name has no arguments")
            else:
                _nest(token, stack, halves)
            start = at + 1
        if start < len(tokens) or len(stack) != 1 or len(halves) != 2:
            raise ValueError("the rule is incomplete")
        return halves[0], halves[1]

    def _close(self, scope: _Scope, bound: set[str], total: Counter[str]) -> Formula:
        own = {letter for letter in scope.uses if letter not in bound and not _is_inner(letter, scope, total)}
        return exists(self._variables(own), self._conjoin(scope, own, bound, total))

    def _conjoin(self, scope: _Scope, own: set[str], bound: set[str], total: Counter[str]) -> Formula:
        people = [Atom("Person", _terms(letter)) for letter in self.people if letter in own]
        parts: list[Formula] = [*people]
        for part in scope.parts:
            if isinstance(part, _Scope):
                parts.append(Not(self._close(part, bound | own, total)))
            elif isinstance(part, list):
                if len(part) < 2:
                    raise ValueError("an 'or' has one side")
                parts.append(Or(tuple(self._close(side, bound | own, total) for side in part)))
            elif part.predicate != "Person" or part not in people:
                parts.append(part)
        if not parts:
            raise ValueError("a part of the rule is empty")
        return conjunction(parts)

    def _variables(self, letters: set[str]) -> tuple[Variable, ...]:
        return _terms("".join(sorted(letters, key=self.order.index)))


def _flatten(formula: Formula) -> Iterator[Atom | str]:
    match formula:
        case Atom():
            yield formula
        case Exists(_, body):
            yield from _flatten(body)
        case And(operands):
            for operand in operands:
                yield from _flatten(operand)
        case Not(operand):
            yield from (_NOT, *_flatten(operand), _END)
        case Or(operands):
            for index, operand in enumerate(operands):
                yield from (_OR if index else _EITHER, *_flatten(operand))
            yield _END
        case _:
            raise Unencodable("the formula is not a rule")


def _nest(token: str, stack: list[_Scope], halves: list[_Scope]) -> None:
    """Open or close a scope, as a connective token says."""
    scope = _Scope([], Counter())
    if token == _THEN and len(stack) == 1:
        halves.append(scope)
        stack[0] = scope
    elif token in (_NOT, _EITHER):
        stack[-1].parts.append(scope if token == _NOT else [scope])
        stack.append(scope)
    elif token == _OR and len(stack) > 1 and isinstance(sides := stack[-2].parts[-1], list):
        sides.append(scope)
        stack[-1] = scope
    elif token == _END and len(stack) > 1:
        stack.pop()
    else:
        raise ValueError("its brackets do not match")


def _is_inner(letter: str, scope: _Scope, total: Counter[str]) -> bool:
    """Whether one negation or alternative within the scope holds every use of the variable."""
    for part in scope.parts:
        if not isinstance(part, Atom):
            for inner in part if isinstance(part, list) else [part]:
                if inner.uses[letter] == total[letter]:
                    return True
    return False


@lru_cache(maxsize=1 << 10)
def _terms(letters: str) -> tuple[Variable, ...]:
    return tuple(map(Variable, letters))


def _letters(atom: Atom) -> list[str]:
    letters = [term.name for term in atom.terms if isinstance(term, Variable | Constant)]
    if len(letters) < len(atom.terms):
        raise Unencodable("a rule has no functions or numbers")
    return letters
