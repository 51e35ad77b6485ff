"""The notation of Æsøy's data: `A x z ( ( person (x) & calls (x,z) ) -> E a ( dials (x,a) ) )`."""

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import And, Atom, Exists, ForAll, Formula, Implies
from nl2fol.logic.names import words_of_name


def render(formula: Formula) -> str:
    match formula:
        case Atom(predicate, terms) if words := words_of_name(predicate):
            return f"{' '.join(words)} ({','.join([term.name for term in terms])})"
        case And(operands):
            return " & ".join(map(render, operands))
        case ForAll(variables, Implies(body, head)):
            return f"A {' '.join([v.name for v in variables])} ( ( {render(body)} ) -> {render(head)} )"
        case Implies(body, head):
            return f"{render(body)} -> {render(head)}"
        case Exists(variables, body):
            return f"E {' '.join([v.name for v in variables])} ( {render(body)} )"
    raise Inexpressible("the thesis notation writes only rules made of atoms")
