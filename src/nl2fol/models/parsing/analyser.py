"""The English model at work: from sentences in paragraphs to translations, with readings and confidence."""

import math
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

from nl2fol.documents import Sentence
from nl2fol.english import lexicon, lists, passages
from nl2fol.english.chunks import Chunk, chunked
from nl2fol.english.passages import Analysis, Reading, Setting
from nl2fol.english.reading.state import Reader
from nl2fol.english.terms import as_equivalence
from nl2fol.english.words import MAX_TOKENS, Word, sentence_words
from nl2fol.machine import batched
from nl2fol.models.parsing.parser import Parser
from nl2fol.models.parsing.trees import Parse
from nl2fol.models.translation import Options, Translation

LEAST_CONFIDENCE = 0.4
_CLEAR = 0.9
"""Length alone lowers the confidence, but refuses no sentence whose tree is this likely."""
_CALIBRATION = (1.6, 2.06, -0.098)
"""The log-odds of a right formula: a constant, and the weights of the tree's probability and length."""
_SENTENCES_AT_ONCE = 512
_RIVALS, _WORTH_TRYING, _LIKELY = 3, 0.15, 0.6
"""How many other trees are read; the least odds at which one is; and those at which it is a reading."""
_GUESSED = 0.5
_SURE = 0.45
"""A short sentence may look like a shuffled one. It is refused only if its tree is less likely than this."""
_NO_SENTENCE = {
    "language": "this does not seem to be English",
    "nonsense": "this does not seem to be a whole English sentence",
}
_ALONE = "it is one of a list of choices with no lead-in; write the list as one sentence"

Shown = tuple[str, ...]
Prepared = tuple[Sentence, lists.Branch | None, list[list[Chunk]] | str]
"""A sentence, its list, and the chunks of each whole sentence that they make; or why it is refused."""


class Analyser:
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def read(self, sentences: Iterable[Sentence], options: Options) -> Iterator[Translation]:
        """A pronoun reaches back through its paragraph."""
        paragraph, earlier = None, None
        for batch, parses in self._parsed(sentences, options):
            for sentence, branch, parts in batch:
                if paragraph != (paragraph := (sentence.file, sentence.paragraph)):
                    earlier = None
                try:
                    if isinstance(parts, str):
                        raise ValueError(parts)
                    setting = Setting(earlier, options.exclusive, options.asking)
                    found = [parses[_shown(chunks)] for chunks in parts]
                    found = found if branch else [self._with_verb(found[0])]
                    translation, earlier = _translation(sentence, branch, parts, found, setting)
                except (ValueError, RecursionError) as error:
                    translation = Translation(sentence.written, None, 0.0, str(error), sentence=sentence)
                    earlier = None
                yield translation

    def _with_verb(self, parse: Parse) -> Parse:
        """Where it found no main verb, as in "Some sophists reason", it tries a word that can only be one."""
        word = parse.tokens[parse.verb].text
        has_verb = any(each.label == "ROOT" and each.tag[0] in "VM" for each in parse.tokens)
        if has_verb or parse.verb < 1 or "verb" not in lexicon.readings(word) or word.endswith(("ed", "ing")):
            return parse
        words = [each.text for each in parse.tokens]
        words[parse.verb] = "enjoy" if lexicon.base_verb(word) == word else "enjoys"
        [other] = self._parser.parse([words])
        if other.tokens[parse.verb].label != "ROOT" or other.kind != "english":
            return parse
        other.tokens[parse.verb] = other.tokens[parse.verb]._replace(text=word)
        return other._replace(probability=other.probability * _GUESSED, rivals=[])

    def _parsed(
        self, sentences: Iterable[Sentence], options: Options
    ) -> Iterator[tuple[list[Prepared], dict[Shown, Parse]]]:
        """The parser works on the next batch while this one is read."""

        def parse(batch: list[Prepared]) -> tuple[list[Prepared], dict[Shown, Parse]]:
            wanted = [
                *{_shown(each): None for _, _, parts in batch if not isinstance(parts, str) for each in parts}
            ]
            return batch, dict(zip(wanted, self._parser.parse([list(each) for each in wanted]), strict=True))

        batches = (
            [_prepared(each, options) for each in batch] for batch in batched(sentences, _SENTENCES_AT_ONCE)
        )
        if not (first := next(batches, None)):
            return
        if len(first) < _SENTENCES_AT_ONCE:
            yield parse(first)
            return
        with ThreadPoolExecutor(1) as pool:
            pending = pool.submit(parse, first)
            for batch in batches:
                done, pending = pending, pool.submit(parse, batch)
                yield done.result()
            yield pending.result()


def _shown(chunks: Sequence[Chunk]) -> Shown:
    return tuple(word for chunk in chunks for word in chunk.shown)


def _prepared(sentence: Sentence, options: Options) -> Prepared:
    try:
        if sentence.fault or sentence.completes:
            raise ValueError(sentence.fault or _ALONE)
        branch = lists.branch(sentence.text, sentence.items) if sentence.items else None
        whole: Iterable[list[Word]] = (
            branch.sentences() if branch else [as_equivalence(sentence_words(sentence.text))]
        )
        parts = [(options.chunked or chunked)(words) for words in whole]
        if any(len(_shown(chunks)) > MAX_TOKENS for chunks in parts):
            raise ValueError("too long: its lead-in and an item together have too many words")
        return sentence, branch, parts
    except ValueError as error:
        return sentence, None, str(error)


def _translation(
    sentence: Sentence,
    branch: lists.Branch | None,
    parts: list[list[Chunk]],
    parses: list[Parse],
    setting: Setting,
) -> tuple[Translation, Reader]:
    for parse in parses:
        is_nonsense = parse.kind == "nonsense" and parse.probability < _SURE and not branch
        if is_nonsense or parse.kind == "language":
            raise ValueError(_NO_SENTENCE[parse.kind])
    if branch:
        parsed = [(each, parse.tokens) for each, parse in zip(parts, parses, strict=True)]
        found = list(passages.list_readings(branch, parsed, setting))
        probability = min(parse.probability for parse in parses)
    else:
        found, probability = _weighed(parts[0], parses[0], setting)
    confidence = calibrated(probability, max(len(parse.tokens) for parse in parses))
    if confidence < LEAST_CONFIDENCE and probability < _CLEAR:
        raise ValueError(
            "it is unsure how the parts of the sentence fit together; split it into shorter ones"
        )
    distinct = {each.analysis.formula: each.analysis for each in reversed(found)}
    analyses = [distinct[formula] for formula in dict.fromkeys(each.analysis.formula for each in found)]
    placed = tuple(_placed(each, sentence, bool(at)) for at, each in enumerate(analyses))
    readings = tuple(each.formula for each in analyses[1:])
    translation = Translation(
        sentence.written, analyses[0].formula, confidence, None, readings, placed, sentence
    )
    return translation, found[0].reader


def _placed(analysis: Analysis, sentence: Sentence, is_other: bool) -> Analysis:
    is_changed = sentence.mark or is_other
    return replace(analysis, shift=len(sentence.mark), is_other=is_other) if is_changed else analysis


def _weighed(chunks: list[Chunk], parse: Parse, setting: Setting) -> tuple[list[Reading], float]:
    """The readings of the likeliest tree that has any, and the probability of the trees that agree."""
    found: list[Reading] = []
    failure, weight = None, 0.0
    for odds, tokens in [(1.0, parse.tokens), *islice(parse.others(), _RIVALS)]:
        if odds < _WORTH_TRYING:
            break
        try:
            readings = passages.readings(chunks, tokens, setting)
            if not found:
                found, weight, best = list(readings), odds, odds
            elif (other := next(readings)).analysis.formula == found[0].analysis.formula:
                weight *= 1 + odds
            elif odds >= _LIKELY * best:
                found.append(other)
        except ValueError as error:
            failure = failure or error
            weight *= 1 + odds  # a tree that means nothing is no rival
    if not found:
        raise failure or ValueError(_NO_SENTENCE["nonsense"])
    return found, min(parse.probability * weight, 1.0)


def calibrated(probability: float, length: int) -> float:
    constant, by_probability, by_length = _CALIBRATION
    return 1 / (1 + math.exp(-constant - by_probability * probability - by_length * length))
