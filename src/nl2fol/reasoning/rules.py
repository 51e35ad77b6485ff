"""A formula as the rules that it states, each with one case and one conclusion."""

from itertools import chain, islice, product
from typing import NamedTuple

from nl2fol.logic.formula import (
    And,
    Constant,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    conjunction,
    for_all,
    terms_of,
)

_MOST_CASES = 32


class Rule(NamedTuple):
    variables: tuple[Variable, ...]
    conditions: tuple[Formula, ...]
    head: Formula

    @property
    def is_fact(self) -> bool:
        return not (self.variables or self.conditions)

    @property
    def formula(self) -> Formula:
        body = Implies(conjunction(self.conditions), self.head) if self.conditions else self.head
        return for_all(self.variables, body)


def rules_of(formula: Formula) -> list[Rule]:
    match formula:
        case And(operands):
            return [rule for operand in operands for rule in rules_of(operand)]
        case ForAll(variables, body):
            return [rule._replace(variables=(*variables, *rule.variables)) for rule in rules_of(body)]
        case Iff(left, right):
            return rules_of(Implies(left, right)) + rules_of(Implies(right, left))
        case Implies(left, right):
            pairs = product(cases_of(left), rules_of(right))
            return [rule._replace(conditions=(*case, *rule.conditions)) for case, rule in pairs]
        case Not(Exists(variables, And((*first, last)))):
            return rules_of(ForAll(variables, Implies(conjunction(first), negation(last))))
    return [Rule((), (), formula)]


def cases_of(formula: Formula) -> list[tuple[Formula, ...]]:
    """The ways in which it can hold. With too many, it stays whole."""
    match formula:
        case Or(operands):
            found = [case for operand in operands for case in cases_of(operand)]
        case And(operands):
            choices = islice(product(*map(cases_of, operands)), _MOST_CASES + 1)
            found = [tuple(chain(*choice)) for choice in choices]
        case Not(And(operands) | Or(operands) as denied):
            found = cases_of((Or if isinstance(denied, And) else And)(tuple(map(negation, operands))))
        case _:
            found = [(formula,)]
    return found if len(found) <= _MOST_CASES else [(formula,)]


def negation(formula: Formula) -> Formula:
    return formula.operand if isinstance(formula, Not) else Not(formula)


def is_rule(formula: Formula) -> bool:
    return not all(rule.is_fact for rule in rules_of(formula))


def constants_of(*formulas: Formula) -> list[Constant]:
    return [*{term: None for each in formulas for term in terms_of(each) if isinstance(term, Constant)}]
