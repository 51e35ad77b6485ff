"""Description logic axioms as tokens, in about the order that a definition says things.

`Bee ⊑ Insect ⊓ ∃produce.Honey` is `#1 [⊑] #4 [⊓] [∃] #6 [.] #7 [)]`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nl2fol.english import lexicon
from nl2fol.logic import description as dl
from nl2fol.logic.formula import Formula
from nl2fol.logic.names import name_from_words, words_of_name
from nl2fol.models.codings.pointers import Pointing, Spelling, Unencodable
from nl2fol.models.codings.source_words import Words
from nl2fol.models.codings.word_tokens import END

_AXIOMS = {"[⊑]": dl.SubClass, "[≡]": dl.Equivalent}
_JUNCTIONS = {"[⊓]": dl.Intersection, "[⊔]": dl.Union}
_ROLE_JUNCTIONS: dict[str, type[dl.RoleConjunction | dl.RoleDisjunction]] = {
    "[⊓]": dl.RoleConjunction,
    "[⊔]": dl.RoleDisjunction,
}
_QUANTIFIERS = {"[∃]": dl.Some, "[∀]": dl.Only}
_CONSTANTS = {"[⊤]": dl.Top, "[⊥]": dl.Bottom}
_TOKENS: dict[type, str] = {
    kind: token
    for table in (_AXIOMS, _JUNCTIONS, _ROLE_JUNCTIONS, _QUANTIFIERS, _CONSTANTS)
    for token, kind in table.items()
}
_COMPARISONS: dict[str, dl.Comparison] = {"[≥]": "≥", "[≤]": "≤", "[=]": "=", "[<]": "<", "[>]": ">"}
_UNSPOKEN_NUMBERS: dict[str, dl.Number] = {"[0]": 0, "[1]": 1, "[NUM]": dl.NUM}


@dataclass(frozen=True)
class AxiomCoding:
    spelling: Spelling

    def write(self, axiom: Formula, words: Words) -> list[str]:
        if not isinstance(axiom, dl.Axiom):
            raise Unencodable("the formula is not an axiom")
        writer = _Writer(Pointing(self.spelling, words), words)
        return [*writer.concept(axiom.left), _TOKENS[type(axiom)], *writer.concept(axiom.right)]

    def read(self, tokens: Sequence[str], words: Words) -> Formula:
        reader = _Reader([END, *reversed(tokens)], self.spelling, words)
        left = reader.concept()
        axiom = _AXIOMS[reader.take(*_AXIOMS)](left, reader.concept())
        reader.take(END)
        return axiom


@dataclass
class _Writer:
    pointing: Pointing
    words: Words

    def concept(self, concept: dl.Concept) -> Iterator[str]:
        if isinstance(concept, dl.Intersection | dl.Union):
            for index, operand in enumerate(concept.operands):
                yield from [_TOKENS[type(concept)]] * bool(index)
                yield from self._operand(operand)
        else:
            yield from self._operand(concept)

    def _operand(self, concept: dl.Concept) -> Iterator[str]:
        match concept:
            case dl.Named(name):
                yield from self._name(name)
            case dl.Complement(operand):
                yield from ("[¬]", *self._operand(operand))
            case dl.Intersection() | dl.Union():
                yield from ("[(]", *self.concept(concept), "[)]")
            case dl.Some() | dl.Only() | dl.Cardinality() | dl.CardinalityPair():
                yield from self._quantifier(concept)
                for index, name in enumerate(dl.role_names(concept.role)):
                    yield from [_TOKENS[type(concept.role)]] if index else []
                    yield from self._name(name)
                yield from ("[.]", *self.concept(concept.filler), "[)]")
            case _:
                yield _TOKENS[type(concept)]

    def _quantifier(self, concept: dl.Concept | dl.Bound) -> Iterator[str]:
        match concept:
            case dl.CardinalityPair(first, connective, second):
                yield from (*self._quantifier(first), f"[{connective}]", *self._quantifier(second))
            case dl.Cardinality(comparison, number) | dl.Bound(comparison, number):
                yield from (f"[{comparison}]", self._number(number))
            case _:
                yield _TOKENS[type(concept)]

    def _number(self, number: dl.Number) -> str:
        places = [at for at, word in enumerate(self.words) if lexicon.number_of(word) == number]
        if places:
            return f"#{min(places, key=lambda at: (at <= self.pointing.last, at))}"
        if number not in _UNSPOKEN_NUMBERS.values():
            raise Unencodable(f"the number {number} is not in the sentence")
        return f"[{number}]"

    def _name(self, name: str) -> list[str]:
        return self.pointing.write(words_of_name(name) or (name,))


@dataclass
class _Reader:
    left: list[str]
    """The tokens not yet read, the next one last."""
    spelling: Spelling
    words: Words

    def take(self, *expected: str) -> str:
        if self.left[-1] not in expected:
            raise ValueError("the axiom is malformed")
        return self.left.pop()

    def concept(self) -> dl.Concept:
        operands = [self._operand()]
        junction = self.left[-1]
        while junction in _JUNCTIONS and self.left[-1] == junction:
            self.left.pop()
            operands.append(self._operand())
        return _JUNCTIONS[junction](tuple(operands)) if operands[1:] else operands[0]

    def _operand(self) -> dl.Concept:
        token = self.left[-1]
        if token in _COMPARISONS:
            return self._count()
        if self.spelling.is_word(token):
            return dl.Named(self._name())
        self.take("[¬]", "[(]", *_CONSTANTS, *_QUANTIFIERS)
        if token in _CONSTANTS:
            return _CONSTANTS[token]()
        if token in _QUANTIFIERS:
            return _QUANTIFIERS[token](self._role(), self._enclosed())
        return dl.Complement(self._operand()) if token == "[¬]" else self._enclosed()

    def _enclosed(self) -> dl.Concept:
        concept = self.concept()
        self.take("[)]")
        return concept

    def _count(self) -> dl.Concept:
        first = self._bound()
        if self.left[-1] not in ("[and]", "[or]"):
            return dl.Cardinality(first.comparison, first.number, self._role(), self._enclosed())
        both = self.left.pop() == "[and]"
        return dl.CardinalityPair(
            first, "and" if both else "or", self._bound(), self._role(), self._enclosed()
        )

    def _bound(self) -> dl.Bound:
        comparison = _COMPARISONS[self.take(*_COMPARISONS)]
        if not self.left[-1].startswith("#"):
            token = self.take(*_UNSPOKEN_NUMBERS)
            if token == "[NUM]" and dl.NUM not in self.words:
                raise ValueError("it counts by a number that the sentence does not give")
            return dl.Bound(comparison, _UNSPOKEN_NUMBERS[token])
        at = int(self.left.pop()[1:])
        number = lexicon.number_of(self.words[at]) if at < len(self.words) else None
        if number is None:
            raise ValueError("it counts by a word that is no number")
        return dl.Bound(comparison, number)

    def _role(self) -> dl.Role:
        names = [self._name()]
        junction = self.left[-1]
        while junction in _ROLE_JUNCTIONS and self.left[-1] == junction:
            self.left.pop()
            names.append(self._name())
        self.take("[.]")
        return _ROLE_JUNCTIONS[junction](tuple(names)) if names[1:] else names[0]

    def _name(self) -> str:
        run = []
        while self.spelling.is_word(self.left[-1]):
            run.append(self.left.pop())
        if not run:
            raise ValueError("a name is missing")
        return name_from_words(self.spelling.read(run, self.words))
