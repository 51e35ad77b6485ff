"""Answer set programs for clingo: first-order logic without equality, as rules with no `not`."""

from collections import Counter
from fractions import Fraction
from typing import ClassVar

from nl2fol.logic.clauses import Clause, Witnesses, variables_of
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.limits import MANY_EXISTENTIALS, WITNESS_DEPTH
from nl2fol.logic.notations.program import Passage, Program, Writer, applied, skolem_terms

# Terms sort as: names, then fol_witness(1, _), then fol_witness(2, _). So `<` tells a thing's depth.
_BOUND = """
% A thing that exists but has no name is a Skolem term, fol_witness(DEPTH, _). So that grounding ends,
% their depth is bounded at {depth}: a term that deep gets no witness and no choice of its own. Change the
% bound with -c fol_max_depth=N. What follows within it is right. Where an answer set holds
% fol_depth_reached, a greater bound may give more.
#const fol_max_depth = {depth}.
#const fol_bound = fol_witness(fol_max_depth, 0).
fol_level(1, #inf, fol_witness(1, 0)).
fol_level(D, fol_witness(D - 1, 0), fol_witness(D, 0)) :- D = 2..fol_max_depth.
"""
_NO_BOUND = "\n% There are no Skolem terms, so every thing is within the bound.\n#const fol_bound = #sup.\n"
_DIRECT_HEADS = 20
_LARGEST = 2**31 - 1


class Theory(Program):
    header = """\
% Each answer set is a minimal model of the formulas; there is none if they are inconsistent.
% An atom follows from them if it is in every answer set: clingo --enum-mode=cautious.
% An atom that is missing is not thereby false. It is false if adding it leaves no answer set.
"""
    signs: ClassVar = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "is": "="}
    about_things = "fol_thing(X) :- fol_known(X).\n"

    def __init__(self) -> None:
        super().__init__(lambda symbol, arity: symbol == "not")
        self._heads: Counter[tuple[str, int]] = Counter()
        self._has_choices = False

    def declaration(self, symbol: str, arity: int) -> str:
        return f"#defined {symbol}/{arity}.\n"

    def value_declaration(self, symbol: str, arity: int) -> str:
        things = [f"X{place}" for place in range(1, arity)]
        two_values = ", ".join([applied(symbol, [*things, value]) for value in "MN"])
        return f"{super().value_declaration(symbol, arity)}:- {two_values}, M < N.\n"

    def sign(self, sign: str) -> str:
        if sign == "/":
            raise Inexpressible("clingo's division rounds; prolog can hold it")
        return super().sign(sign)

    def number(self, value: Fraction) -> str:
        if value.denominator != 1 or abs(value) > _LARGEST:
            raise Inexpressible(f"clingo has only whole numbers up to {_LARGEST:,}; prolog can hold others")
        return str(value)

    def clause(self, clause: Clause, writer: Writer) -> str:
        if not clause.body:
            return f"{'; '.join(map(writer.atom, clause.heads))}.\n"
        heads = "; ".join(map(writer.head, clause.heads))
        body = list(map(writer.atom, clause.body))
        if len(clause.heads) > 1:
            body += [f"{each.name} < fol_bound" for each in dict.fromkeys(variables_of(clause.heads))]
        return f"{heads} :- {', '.join(body)}.\n".lstrip()

    def passage(self, passage: Passage, lines: list[str]) -> str:
        self._has_choices |= "< fol_bound" in passage.template
        return super().passage(passage, lines)

    def head(self, name: str, arity: int, lines: list[str]) -> str:
        """A common head goes through one helper.

        clingo links each rule that derives a predicate to each rule that uses it. For ATOMIC's `Person`
        that is hundreds of millions of links.
        """
        symbol = self.symbols.of(name, arity)
        self._heads[symbol, arity] += 1
        rules = self._heads[symbol, arity]
        if rules <= _DIRECT_HEADS:
            return symbol
        funnel = f"fol_to_{symbol}"
        if rules == _DIRECT_HEADS + 1:
            things = [f"X{place + 1}" for place in range(arity)]
            lines.append(f"{applied(symbol, things)} :- {applied(funnel, things)}.\n")
        return funnel

    def witnesses(self, rule: Witnesses, needs: str, has: str, things: list[str]) -> str:
        level = "D = 1"
        if things:
            some = things[0] if len(things) == 1 else f"({'; '.join(things)})"
            level = ", ".join(["fol_level(D, Low, High)", f"{some} >= Low", *[f"{t} < High" for t in things]])
        found = applied(has, [*things, *[f"W{place + 1}" for place in range(len(rule.variables))]])
        return (
            f"{applied(has, things + skolem_terms(rule, things))} :- {needs}, {level}.\n"
            f"fol_depth_reached :- {found}, W1 > fol_bound.\n"
        )

    def bound(self, existentials: int) -> str:
        if not existentials:
            return _NO_BOUND if self._has_choices else ""
        return _BOUND.format(depth=WITNESS_DEPTH if existentials <= MANY_EXISTENTIALS else 1)
