"""What the Prolog and clingo exports share: clauses as text, and the things that variables range over."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar

from nl2fol.logic.clauses import Clause, Clausifier, Helper, Rule, Witnesses, variables_of
from nl2fol.logic.formula import Atom, Formula, Term, Variable
from nl2fol.logic.notations.symbols import OWN_PREFIX, Symbols, lower_identifier
from nl2fol.logic.notations.text import comment


def applied(symbol: str, arguments: Sequence[str]) -> str:
    return f"{symbol}({', '.join(arguments)})" if arguments else symbol


def skolem_terms(rule: Witnesses, things: Sequence[str]) -> list[str]:
    """A term for each variable. It holds its depth `D` and the things that it depends on."""
    functions = [f"{variable.name.lower()}_{rule.number}" for variable in rule.variables]
    return [f"fol_witness(D, {applied(function, things)})" for function in functions]


class Program(ABC):
    """A `Theory` of rules. The helpers that only some theories need come at the end."""

    header: ClassVar[str]
    about_things: ClassVar[str]  # defines fol_thing from fol_known, which lists every thing

    def __init__(self, reserved: Callable[[str, int | None], bool]) -> None:
        self.symbols = Symbols(lower_identifier, reserved, overloading=True)
        self._clausifier = Clausifier(self.check)
        self._header = self.header
        self._existentials = 0
        self._predicates: dict[tuple[str, int], None] = {}
        self._undeclared: list[tuple[str, int]] = []
        self._ranges_over_things = False

    @abstractmethod
    def check(self, rule: Rule) -> None:
        """Raise Inexpressible for a rule that the format cannot hold."""

    @abstractmethod
    def declaration(self, symbol: str, arity: int) -> str: ...

    @abstractmethod
    def clause(self, clause: Clause) -> str: ...

    @abstractmethod
    def witnesses(self, rule: Witnesses, needs: str, has: str, things: list[str]) -> str:
        """The rules for `has` and for `fol_depth_reached`, given the atom that `needs` it of `things`."""

    @abstractmethod
    def bound(self, existentials: int) -> str:
        """What states and enforces the bound on Skolem terms, in a theory with this many `∃`."""

    def add(self, formula: Formula, source: str | None = None) -> str:
        text = "".join(map(self._rule, self._clausifier.rules(formula)))
        opening, self._header = self._header, ""
        notes = [entry.note("%") for entry in self.symbols.take_new()]
        declarations = [self.declaration(*predicate) for predicate in self._undeclared]
        self._undeclared.clear()
        return "".join([opening, "\n", *notes, *declarations, comment("%", source), text])

    def close(self) -> str:
        things = self._things() if self._ranges_over_things else ""
        return self._header + things + self.bound(self._existentials)

    def _things(self) -> str:
        constants = [symbol for (_, arity), symbol in self.symbols.table.items() if arity is None]
        lines = [f"fol_known({constant}).\n" for constant in constants or ["fol_anything"]]
        for symbol, arity in self._predicates:
            for place in range(arity):
                arguments = ["_"] * place + ["X"] + ["_"] * (arity - place - 1)
                lines.append(f"fol_known(X) :- {applied(symbol, arguments)}.\n")
        heading = "\n% What a variable ranges over when no condition binds it.\n"
        return "".join([heading, self.about_things, *lines])

    def atom(self, atom: Atom, unused: frozenset[str] = frozenset()) -> str:
        terms = [self._term(term) for term in atom.terms]
        return applied(self._predicate(atom), ["_" if term in unused else term for term in terms])

    def _rule(self, rule: Rule) -> str:
        if isinstance(rule, Clause):
            return self.clause(self._ranged(rule))
        self._existentials += 1
        things = [f"X{place + 1}" for place in range(len(rule.needs.terms))]
        needs = applied(self._predicate(rule.needs), things)
        return self.witnesses(rule, needs, self._predicate(rule.has), things)

    def _ranged(self, clause: Clause) -> Clause:
        """The clause with every variable in its body, so that all that it derives is ground."""
        bound = {variable.name for variable in variables_of(clause.body)}
        loose = dict.fromkeys([each for each in variables_of(clause.heads) if each.name not in bound])
        self._ranges_over_things |= bool(loose)
        return Clause(clause.heads, (*clause.body, *[Helper("thing", (variable,)) for variable in loose]))

    def _predicate(self, atom: Atom) -> str:
        arity = len(atom.terms)
        own = isinstance(atom, Helper)
        symbol = OWN_PREFIX + atom.predicate if own else self.symbols.of(atom.predicate, arity)
        if (symbol, arity) not in self._predicates and symbol != "fol_thing":
            self._predicates[symbol, arity] = None
            self._undeclared.append((symbol, arity))
        return symbol

    def _term(self, term: Term) -> str:
        return term.name if isinstance(term, Variable) else self.symbols.of(term.name)
