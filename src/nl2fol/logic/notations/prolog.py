"""SWI-Prolog programs: Horn rules, tabled so that cyclic ones end."""

from collections import Counter
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import ClassVar

from nl2fol.logic.clauses import Clause, Witnesses, variables_of
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.limits import WITNESS_DEPTH
from nl2fol.logic.notations.program import Program, Writer, applied, skolem_terms

_CHOICE = "a choice (∨ or ⊕ in a conclusion, ¬ or ∀ in a condition)"
_BOUND = f"""
% A thing that exists but has no name is a Skolem term, fol_witness(DEPTH, _). So that queries end,
% their depth is bounded at {WITNESS_DEPTH}, by fol_max_depth below. What follows within the bound is right.
% If the query fol_depth_reached succeeds, a greater bound may give more.
fol_max_depth({WITNESS_DEPTH}).
fol_level(Things, D) :- fol_deepest(Things, Below), fol_max_depth(Max), Below < Max, D is Below + 1.
fol_deepest([], 0).
fol_deepest([X|Xs], D) :- fol_deepest(Xs, R), ( X = fol_witness(Own, _) -> D is max(Own, R) ; D = R ).
"""


@cache
def reserved_words() -> frozenset[str]:
    """The names of SWI-Prolog's built-in predicates, hooks and operators."""
    return frozenset(files(__package__).joinpath("prolog_reserved.txt").read_text("ascii").split())


class Theory(Program):
    header = """\
:- encoding(utf8).
:- multifile fol_depth_reached/0.
% A query that succeeds follows from the formulas. One that fails does not follow; it need not be false.
"""
    signs: ClassVar = {"≤": "=<", "≥": ">=", "=": "=:=", "≠": "=\\=", "×": "*", "/": "rdiv"}
    about_things = "fol_thing(X) :- ( nonvar(X) -> true ; fol_known(X) ).\n:- table fol_known/1.\n"

    def __init__(self) -> None:
        super().__init__(lambda symbol, arity: arity is not None and symbol in reserved_words())

    def declaration(self, symbol: str, arity: int) -> str:
        # `multifile` lets clauses lie apart, in this file or the user's, and lets there be none.
        return f":- table {symbol}/{arity}. :- multifile {symbol}/{arity}.\n"

    def number(self, value: Fraction) -> str:
        return str(value).replace("/", "r")  # exact, which a float is not

    def clause(self, clause: Clause, writer: Writer) -> str:
        if len(clause.heads) != 1:
            needed = _CHOICE if clause.heads else "negation"
            raise Inexpressible(f"Prolog holds only Horn rules, and this needs {needed}; clingo can hold it")
        atoms = (*clause.heads, *clause.body)
        uses = Counter([variable.name for variable in variables_of(atoms)])
        unused = frozenset([name for name, count in uses.items() if count == 1])
        head, *body = [writer.atom(atom, unused) for atom in atoms]
        return f"{head} :- {', '.join(body)}.\n" if body else f"{head}.\n"

    def witnesses(self, rule: Witnesses, needs: str, has: str, things: list[str]) -> str:
        # The terms are built last, from ground things: in the head they could unify into cyclic terms.
        made = {f"W{place + 1}": term for place, term in enumerate(skolem_terms(rule, things))}
        making = ", ".join([f"{variable} = {term}" for variable, term in made.items()])
        listed = f"[{', '.join(things)}]"
        return (
            f"{applied(has, [*things, *made])} :- {needs}, fol_level({listed}, D), {making}.\n"
            f"fol_depth_reached :- {needs}, \\+ fol_level({listed}, _).\n"
        )

    def bound(self, existentials: int) -> str:
        return _BOUND if existentials else ""
