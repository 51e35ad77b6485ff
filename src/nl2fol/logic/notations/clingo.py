"""Answer set programs for clingo: first-order logic without equality, as rules with no `not`."""

from nl2fol.logic.clauses import Clause, Rule, Witnesses
from nl2fol.logic.limits import WITNESS_DEPTH
from nl2fol.logic.notations.program import Program, applied, skolem_terms


class Theory(Program):
    header = """\
% Each answer set is a minimal model of the formulas; there is none if they are inconsistent.
% An atom follows from them if it is in every answer set: clingo --enum-mode=cautious.
% An atom that is missing is not thereby false. It is false if adding it leaves no answer set.
"""
    # Terms sort as: names, then fol_witness(1, _), then fol_witness(2, _). So `<` tells a thing's depth.
    about_witnesses = f"""
% A thing that exists but has no name is a Skolem term, fol_witness(DEPTH, _). Their depth is bounded,
% at {WITNESS_DEPTH}, so that grounding ends; change it with -c fol_max_depth=N. What follows within the
% bound is right. Where an answer set holds fol_depth_reached, a greater bound may give more.
#const fol_max_depth = {WITNESS_DEPTH}.
fol_level(1, #inf, fol_witness(1, 0)) :- fol_max_depth > 0.
fol_level(D, fol_witness(D - 1, 0), fol_witness(D, 0)) :- D = 2..fol_max_depth.
fol_beyond(#inf) :- fol_max_depth < 1.
fol_beyond(fol_witness(fol_max_depth, 0)) :- fol_max_depth > 0.
"""
    about_things = "\n% What a variable ranges over when no condition binds it.\n"
    known = "fol_thing"

    def __init__(self) -> None:
        super().__init__(lambda symbol, arity: symbol == "not")

    def check(self, rule: Rule) -> None:
        """Every clause is a rule of clingo's."""

    def declaration(self, symbol: str, arity: int) -> str:
        return f"#defined {symbol}/{arity}.\n"

    def clause(self, clause: Clause) -> str:
        heads = "; ".join(map(self.atom, clause.heads))
        body = ", ".join(map(self.atom, clause.body))
        return f"{heads} :- {body}.\n".lstrip() if body else f"{heads}.\n"

    def witnesses(self, rule: Witnesses, needs: str, has: str, things: list[str]) -> str:
        head = applied(has, things + skolem_terms(rule, things))
        if not things:
            return f"{head} :- {needs}, fol_level(D, #inf, _).\nfol_depth_reached :- {needs}, fol_beyond(#inf).\n"
        some = things[0] if len(things) == 1 else f"({'; '.join(things)})"
        below = ", ".join([f"{thing} < High" for thing in things])
        return (
            f"{head} :- {needs}, fol_level(D, Low, High), {some} >= Low, {below}.\n"
            f"fol_depth_reached :- {needs}, fol_beyond(Low), {some} >= Low.\n"
        )
