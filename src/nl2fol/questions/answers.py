"""The names that answer a question with "who" or "which"."""

from dataclasses import replace
from math import inf

from nl2fol.english.meaning import Individual, own_terms, within
from nl2fol.english.spelling import constant_name
from nl2fol.logic.formula import Constant, Exists, Formula, Not, conjunction, exists, substitute
from nl2fol.questions.theories import Theory, analyses_of, other_readings
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.prover import which_follow
from nl2fol.reasoning.rules import constants_of
from nl2fol.reasoning.verdict import Verdict


def with_answers(found: Verdict, theory: Theory, assume: bool, deadline: Deadline) -> Verdict:
    """`found` says that there is an answer. Raises OutOfTime."""
    asked = [each for each in (theory.goal, *other_readings(theory.conclusion)) if isinstance(each, Exists)]
    soft = dict.fromkeys([*theory.context[1], *(theory.assumptions if assume else ())])
    index = theory.index(soft)
    near = sorted(index.around(map(Not, asked), inf))
    while doubtful := [at for at in index.clash(near, [], deadline) or () if index.formulas[at] in soft]:
        near = [at for at in near if at not in doubtful]
    names = constants_of(*theory.lines.values())
    goals = [conjunction([_said_of(name, each) for each in asked]) for name in names]
    proofs = which_follow([index.formulas[at] for at in near], goals, deadline) if asked else {}
    used = sorted({near[at] for proof in proofs.values() for at in proof})
    ours, written = [index.formulas[at] for at in used if at < 0], _written(theory)
    return (
        replace(
            found,
            answers=tuple(written.get(names[at].name, names[at].name) for at in proofs),
            used=tuple(at for at in used if at >= 0),
            meanings=tuple(ours),
            assumed=theory.assumed(ours) if assume else (),
        )
        if proofs
        else found
    )


def _said_of(name: Constant, question: Exists) -> Formula:
    return substitute(exists(question.variables[1:], question.body), {question.variables[0]: name})


def _written(theory: Theory) -> dict[str, str]:
    """Each constant in the words of the first sentence that has it."""
    found = {"me": "I", "us": "we"}
    for claim in theory.claims.values():
        for analysis in analyses_of(claim):
            for term in (term for each in within(analysis.meaning) for term in own_terms(each)):
                if isinstance(term, Individual) and term.words:
                    name = constant_name(word.text for word in term.words)
                    start, end = term.words[0].start + analysis.shift, term.words[-1].end + analysis.shift
                    text = getattr(claim, "text", "")[max(start, 0) : end]
                    is_same = constant_name(text.split() or "x").lower().endswith(name.lower())
                    found.setdefault(name, text if is_same else " ".join(word.text for word in term.words))
    return found
