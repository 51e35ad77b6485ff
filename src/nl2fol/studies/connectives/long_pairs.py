"""Pairs far longer than any in training. Their truth tables are too large, so Z3 labels them."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from nl2fol.logic.formula import And, Not
from nl2fol.reasoning.prover import check
from nl2fol.studies.connectives.data.entailments import Pair, crossed
from nl2fol.studies.connectives.data.language import shape
from nl2fol.studies.connectives.data.prefix import AND, IMPLIES, NOT, OR, Prefix, to_formula, values

VARIABLES = 26
CONNECTIVES = (40, 65)
_SCREEN = 4096  # random worlds, which spare Z3 the pairs that plainly fail


def z3_entails(premise: Prefix, hypothesis: Prefix) -> bool:
    verdict = check([And((to_formula(premise), Not(to_formula(hypothesis))))], timeout=600)
    return {"inconsistent": True, "consistent": False}[verdict.label]


class _Source:
    def __init__(self, seed: str) -> None:
        self.random = Random(f"long {seed}")
        self._columns = [self.random.getrandbits(_SCREEN) for _ in range(VARIABLES)]

    def values(self, prefix: Prefix) -> int:
        return values(prefix, self._columns, (1 << _SCREEN) - 1)

    def formulas(self) -> Iterator[Prefix]:
        """Each is true in some worlds and false in others."""
        while True:
            prefix = shape(self.random.randint(*CONNECTIVES), VARIABLES, self.random)
            if 0 < self.values(prefix).bit_count() < _SCREEN:
                yield prefix

    def entails(self, premise: Prefix, hypothesis: Prefix) -> bool:
        return not self.values(premise) & ~self.values(hypothesis) and z3_entails(premise, hypothesis)


def independent_pairs(count: int, seed: str) -> list[Pair]:
    """Balanced fours of random formulas, like the training pairs."""
    source, found = _Source(seed), list[Pair]()
    pool = [(each, source.values(each)) for each in islice(source.formulas(), 10 * count)]

    def entailment() -> tuple[Prefix, Prefix]:
        while True:
            (premise, given), (hypothesis, claimed) = source.random.sample(pool, 2)
            if not given & ~claimed and z3_entails(premise, hypothesis):
                return premise, hypothesis

    while len(found) < count:
        (a, b), (c, d) = entailment(), entailment()
        if not source.entails(a, d) and not source.entails(c, b):
            found += crossed((a, b, c, d))
    return found


def edited_pairs(count: int, seed: str) -> list[Pair]:
    """The hypothesis is the premise with one symbol or connective changed, so few worlds tell them apart."""
    source, found = _Source(seed), list[Pair]()
    formulas = source.formulas()
    while len(found) < count:
        premise = next(formulas)
        at = source.random.choice([at for at, node in enumerate(premise) if node != NOT])
        kind = range(VARIABLES) if premise[at] >= 0 else (AND, OR, IMPLIES)
        other = source.random.choice([node for node in kind if node != premise[at]])
        hypothesis, wanted = (*premise[:at], other, *premise[at + 1 :]), len(found) % 2 == 0
        if source.entails(premise, hypothesis) == wanted:
            found.append(Pair(premise, hypothesis, wanted))
    return found
