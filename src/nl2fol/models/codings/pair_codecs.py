"""The tokens of models that were trained on a user's own pairs."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from nl2fol.logic.formula import Constant, Formula, terms_of
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.formula_pieces import AS_WRITTEN, STYLES, is_name_part, styled
from nl2fol.models.codings.pair_words import word_token
from nl2fol.models.codings.pointers import Unencodable
from nl2fol.models.codings.source_words import Words
from nl2fol.models.codings.word_tokens import START, UNKNOWN


def constants(formula: Formula) -> Iterator[str]:
    return (term.name for term in terms_of(formula) if isinstance(term, Constant))


class PairCodec(Codec):
    """One token a word, and names as pointers or as pieces of the training formulas."""

    def _source_tokens(self, words: Words) -> list[str]:
        ids = self.ids
        tokens = [word if word in ids else word_token(word, not at, ids) for at, word in enumerate(words)]
        return [START, *tokens] if self.settings.get("start_mark") else tokens

    def _target_tokens(self, formula: Formula, words: Words) -> list[str]:
        return self.task.coding.write(formula, words)

    def _formula(self, tokens: Sequence[str], words: Words) -> Formula:
        formula = self.task.coding.read(tokens, words)
        # Without its quantifier, a variable such as `a` or `x1` parses as a constant.
        if free := set(constants(formula)).intersection(self.settings["variables"]):
            raise ValueError(f"the variable {min(free)} is free")
        return formula


class SubwordPairCodec(PairCodec):
    """For T5, which copies a word by writing its subwords."""

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(self.settings["names"])

    def _source_tokens(self, words: Words) -> list[str]:
        tokens = []
        for word in words:
            subwords = self._subwords(word)
            if UNKNOWN in subwords and word[0].isalnum():  # it would guess the letters
                raise ValueError(f"the model has no tokens for {word!r}")
            tokens += subwords
        return tokens

    def _subwords(self, word: str) -> list[str]:
        return [self.tokens[id] for id in self.tokenizer.encode(word, add_special_tokens=False).ids]

    def _target_tokens(self, formula: Formula, words: Words) -> list[str]:
        tokens = []
        for token in super()._target_tokens(formula, words):
            if token[0] == "#":
                tokens += self._subwords(words[int(token[1:])])
            elif token[0] == "=" and is_name_part(token[1:]):
                tokens += [*self._subwords(token[1:]), AS_WRITTEN]
            else:
                tokens.append(token)
        try:
            if self._formula(tokens, words) == formula:
                return tokens
        except ValueError:
            pass
        raise Unencodable("the model's tokenizer changes a name in the formula")

    def _formula(self, tokens: Sequence[str], words: Words) -> Formula:
        pieces, word = [], ""
        for token in tokens:
            if token in STYLES:
                if word not in words and word not in self._names:
                    raise ValueError(f"it names {word!r}, which is not in the sentence or the training pairs")
                pieces.append(f"={styled(word, token)}")
                word = ""
            elif token[0] == "=" and not word:
                pieces.append(token)
            else:
                word += token.replace("▁", "")
        if word:
            raise ValueError("a name is not whole")
        return super()._formula(pieces, words)


PAIR_CODECS: dict[str, type[Codec]] = {"pairs": PairCodec, "pairs-subwords": SubwordPairCodec}
