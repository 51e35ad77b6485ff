"""From a meaning to a first-order formula with readable names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations, count
from typing import NamedTuple

from nl2fol.english import meaning as m
from nl2fol.english.spelling import constant_name, function_words, name_of, predicate_name
from nl2fol.english.words import Word
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Formula,
    Function,
    Iff,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    Xor,
    conjunction,
    conjuncts,
    disjunction,
    exists,
    for_all,
)

IN_CASE = "InCase"
"""Ends the name of what holds in one of the cases of a modal verb, which is its last argument."""
_LETTERS = "xyzuvw"


class Scope(NamedTuple):
    terms: Mapping[m.Term, Term]
    case: Variable | None = None

    def fresh(self, taken: frozenset[str] = frozenset()) -> Variable:
        used = {each.name for each in (*self.terms.values(), self.case) if isinstance(each, Variable)} | taken
        names = (letter + str(number or "") for number in count() for letter in _LETTERS)
        return Variable(next(name for name in names if name not in used))

    def binding(self, referent: m.Term) -> tuple[Variable, "Scope"]:
        variable = self.fresh()
        # A referent that is bound again hides its first variable, whose letter must stay taken.
        hidden = {m.Referent(-2, len(self.terms)): self.terms[referent]} if referent in self.terms else {}
        return variable, self._replace(terms={**self.terms, **hidden, referent: variable})  # type: ignore[dict-item]


TOP = Scope({})


@dataclass
class Writer:
    """Writes formulas, and keeps what each name stands for."""

    named: dict[tuple[str, int], tuple[m.Meaning, bool]] = field(default_factory=dict)
    """By predicate and arity: its meaning, and whether it is of a case."""
    quantities: dict[tuple[m.Quantity, bool], None] = field(default_factory=dict)
    spellings: list[tuple[str, list[Word] | m.Words]] = field(default_factory=list)

    def formula(self, meaning: m.Meaning, scope: Scope = TOP, unfold: bool = False) -> Formula:
        """With `unfold`, the outermost quantifier is written out even if it could join a name."""
        match meaning:
            case m.Predication() | m.Modal():
                return self.atom(meaning, scope)
            case m.Quantified():
                return (
                    self.atom(meaning, scope)
                    if not unfold and is_folded(meaning)
                    else self._quantified(meaning, scope)
                )
            case m.Measure():
                return self._measure(meaning, scope)
            case m.Same(left, right):
                return Equal(self.term(left, scope), self.term(right, scope))
            case m.Negation(content):
                return _not(self.formula(content, scope))
            case m.Conditional(word, condition, main):
                supposed, claimed = self.formula(condition, scope), self.formula(main, scope)
                if word == "if":
                    return _implies(supposed, claimed)
                return (Iff if word == "iff" else Implies)(claimed, supposed)
            case m.Junction(word, members):
                if not members:
                    raise ValueError("it says nothing that a formula could hold")
                return _joined(word, [self.formula(each, scope) for each in members])

    def term(self, term: m.Term, scope: Scope) -> Term:
        if term in scope.terms:
            return scope.terms[term]
        if isinstance(term, m.Referent):
            raise ValueError("a pronoun stands for something that is out of its reach; repeat the noun")
        name = constant_name(word.text for word in term.words)
        self.spellings.append((name, term.words))
        return Constant(name)

    def atom(self, meaning: m.Meaning, scope: Scope) -> Atom:
        words, terms = name_of(meaning)
        name = predicate_name(word.text for word in words) + IN_CASE * bool(scope.case)
        arguments = (*(self.term(each, scope) for each in terms), *([scope.case] if scope.case else ()))
        self.named.setdefault((name, len(arguments)), (meaning, bool(scope.case)))
        self.spellings.append((name, words))
        return Atom(name, arguments)

    def function(self, quantity: m.Quantity, scope: Scope) -> Function:
        words = function_words(quantity)
        name = constant_name(word.text for word in words) + IN_CASE * bool(scope.case)
        self.quantities[quantity, bool(scope.case)] = None
        self.spellings.append((name, words))
        return Function(name, (self.term(quantity.owner, scope), *([scope.case] if scope.case else ())))

    def _measure(self, measure: m.Measure, scope: Scope) -> Formula:
        left = self.function(measure.quantity, scope)
        self.spellings.append((left.name, [each for each in measure.wording if isinstance(each, Word)]))
        right: Term = Number(measure.value)
        if measure.other:
            other: Term = self.function(measure.other, scope)
            other = other if measure.factor == 1 else Arithmetic("×", Number(measure.factor), other)
            gap = Number(abs(measure.value))
            right = Arithmetic("+" if measure.value > 0 else "-", other, gap) if measure.value else other
        return Equal(left, right) if measure.relation == "=" else Compare(measure.relation, left, right)

    def _quantified(self, meaning: m.Quantified, scope: Scope) -> Formula:
        variable, inside = scope.binding(meaning.referent)
        # What a thing is does not depend on the case: "must not feed animals" is about real animals.
        kind = [self.formula(each, inside._replace(case=None)) for each in m.conjuncts(meaning.restrictor)]
        body = [self.formula(meaning.scope, inside)] if meaning.scope != m.TRUE else []
        if (
            not (kind + body)
            or (not body and meaning.word != "some")
            or (not kind and meaning.word == "only")
        ):
            raise ValueError("it says nothing that a formula could hold")
        if meaning.word == "every":
            return for_all([variable], _implies(_joined("and", kind), body[0]) if kind else body[0])
        if meaning.word == "only":
            return for_all([variable], Implies(body[0], _joined("and", kind)))
        whole = _joined("and", kind + body)
        return Count(*meaning.count, variable, whole) if meaning.count else exists([variable], whole)


def is_folded(some: m.Quantified) -> bool:
    """Whether it is one name, like `OwnsDog`: a plain object that only one predication refers to."""
    core: m.Meaning = some
    while isinstance(core, m.Quantified) and core.folds:
        core = core.scope
    if not isinstance(core, m.Predication) or core is some:
        return False
    uses = [each for each in m.own_terms(core) if each == some.referent]
    is_plain = not any(isinstance(each, m.Measure) for each in m.within(some.restrictor)) or any(
        part.role == "time" for part in core.parts if some.referent in part.pieces
    )
    return len(uses) == 1 and core.subject != some.referent and is_plain


def _not(formula: Formula) -> Formula:
    return formula.operand if isinstance(formula, Not) else Not(formula)


def _implies(left: Formula, right: Formula) -> Formula:
    if isinstance(right, Implies):
        return Implies(_joined("and", [left, right.left]), right.right)
    return Implies(left, right)


def _joined(word: str, members: list[Formula]) -> Formula:
    if word == "and":
        return conjunction([*dict.fromkeys(each for member in members for each in conjuncts(member))])
    if word == "or":
        return disjunction(
            [each for member in members for each in (member.operands if isinstance(member, Or) else [member])]
        )
    if len(members) == 2:
        return Xor(*members)
    return And((Or(tuple(members)), *(Not(And(pair)) for pair in combinations(members, 2))))
