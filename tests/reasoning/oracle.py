"""Second opinions, apart from the prover's search: Z3 on a plain export, and a naive evaluator."""

from itertools import product

import z3

from nl2fol.logic.formula import And, Atom, Count, Equal, Exists, ForAll, Iff, Implies, Not, Or, Variable, Xor
from nl2fol.logic.notations import open_theory


def satisfiable(formulas):
    """None where Z3 gives up."""
    theory, solver = open_theory("smtlib"), z3.SimpleSolver()
    solver.set(timeout=200)
    solver.from_string("".join(map(theory.add, formulas)) + theory.close().removesuffix("(check-sat)\n"))
    return {"sat": True, "unsat": False}.get(str(solver.check()))


def holds(formula, model):
    """The formula's truth in a counter-model. A name that is not listed may stand for any thing."""
    first_name = {name: names[0] for names in model.things for name in names}
    things = [names[0] for names in model.things]
    facts = {(fact.predicate, *[term.name for term in fact.terms]) for fact in model.facts}

    def thing(term, scope):
        return scope[term] if isinstance(term, Variable) else first_name.get(term.name, things[0])

    def value(node, scope):
        match node:
            case Atom(predicate, terms):
                return (predicate, *[thing(term, scope) for term in terms]) in facts
            case Equal(left, right):
                return thing(left, scope) == thing(right, scope)
            case Not(operand):
                return not value(operand, scope)
            case And(operands) | Or(operands):
                return (all if isinstance(node, And) else any)(value(each, scope) for each in operands)
            case Implies(left, right):
                return not value(left, scope) or value(right, scope)
            case Iff(left, right) | Xor(left, right):
                return (value(left, scope) == value(right, scope)) == isinstance(node, Iff)
            case ForAll(variables, body) | Exists(variables, body):
                rows = product(things, repeat=len(variables))
                values = (value(body, scope | dict(zip(variables, row, strict=True))) for row in rows)
                return (all if isinstance(node, ForAll) else any)(values)
            case Count(comparison, number, variable, body):
                found = sum(value(body, scope | {variable: each}) for each in things)
                return {"≥": found >= number, "≤": found <= number, "=": found == number}[comparison]

    return value(formula, {})
