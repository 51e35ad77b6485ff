"""Definitions, read by the English analyser. One that it cannot read whole is cut short, and says so."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from nl2fol.documents import Sentence
from nl2fol.english.spelling import predicate_name
from nl2fol.english.words import Word
from nl2fol.logic import description as dl
from nl2fol.machine import batched
from nl2fol.models.codings.conventions import with_term
from nl2fol.models.codings.faithfulness import NO_DEFINITION
from nl2fol.models.translation import Translation
from nl2fol.vocabulary.classes import Classes
from nl2fol.vocabulary.terms import Vocabulary, key

Read = Callable[[Iterable[Sentence]], Iterable[Translation]]
_OPENING = "Every specimen is "
"""Stands for the term, which the parser need not see."""
_ENTRY = re.compile(r"\W*([^:–—]{1,100}?)\W*(?::(?!\d)| [-–—] |[–—])\s*(?=\S+ \S|\w)")
_NAMING = re.compile(
    r"""(?:the (?:term|word) )?["“']?(.{1,80}?)["”']? (?:refers to|means|denotes|is defined as) """, re.I
)
_SUBJECT = re.compile(r"(.{1,100}?) (?:is|are) ")
_REMARK = re.compile(r" ?(?:\((?![A-Za-z]+: ?\w+\))[^()]*\)|\[[^]]*\])")
_ID = re.compile(r" ?\(([A-Za-z]+): ?(\w+)\)")
_END = re.compile(r"(?:(?<=[a-z]{2})|(?<=\)))\. +(?=[A-Z])|; ")
_ANY = re.compile(r"(?:(?<=^)|(?<=\bis )|(?<=\bare ))any(?: of (?:several|various|numerous|many))? ", re.I)
_JOINT = re.compile(
    r",? (?:that|which|whose|where|when|(?:in|at|during|from|of) which)\b"
    r"|,? and |, | (?=with |\w+(?:ing|ed) )"
)
_DOWNWARD = re.compile(
    r"\b(?:no|not|never|only|without|lack\w*|neither|either|most|exactly|than|if|unless)\b|n't"
)
_QUALIFYING = re.compile(r"\b(?:or|if|unless|except)\b")
_MOST_CUTS = 6


def define(
    sentences: Iterable[Sentence], read: Read, vocabulary: Vocabulary | None, equivalent: bool
) -> Iterator[Translation]:
    vocabulary = vocabulary or Vocabulary()
    for batch in batched(sentences, 512):
        entries = [_entry(each, vocabulary) for each in batch]
        done: dict[int, Translation] = {}
        tries = {at: iter(_versions(text, bool(term))) for at, (term, text, _) in enumerate(entries)}
        while versions := {at: version for at, each in tries.items() if (version := next(each, None))}:
            asked = (
                replace(batch[at], text=text, mark="", paragraph=at) for at, (text, _) in versions.items()
            )
            for (at, (_, cut)), found in zip(versions.items(), read(asked), strict=True):
                term, _, asides = entries[at]
                found = _axiom(found, term, vocabulary, equivalent and not (cut or asides))
                if found.formula:
                    del tries[at]
                    done[at] = replace(found, left_out=(*found.left_out, *filter(None, (cut, *asides))))
                done.setdefault(at, found)
        for at, each in enumerate(batch):
            found = replace(done[at], text=each.written, sentence=each)
            yield found if entries[at][0] else with_term(found)


def _entry(sentence: Sentence, vocabulary: Vocabulary) -> tuple[str | None, str, list[str]]:
    """The term if it stands apart, the first sentence without its remarks, and what was set aside."""
    term, text = sentence.term, sentence.text
    if (found := _ENTRY.match(text) or _NAMING.match(text) or (term and _SUBJECT.match(text))) and (
        not term or key(found[1]) == key(term)
    ):
        term, text = term or found[1], text[found.end() :]
    asides = [each.strip() for each in _REMARK.findall(text)]
    text, *rest = _END.split(_REMARK.sub("", text), 1)
    asides += [each[0].strip() for each in _ID.finditer(text) if f"{each[1]}:{each[2]}" not in vocabulary.ids]
    text = _ID.sub(lambda each: each[0] * (f"{each[1]}:{each[2]}" in vocabulary.ids), text)
    text = _ANY.sub("a ", text)
    if term and not text[1:2].isupper():
        text = text[:1].lower() + text[1:]
    return term, text, asides + rest


def _versions(text: str, has_term: bool) -> Iterator[tuple[str, str]]:
    """The whole, and then shorter beginnings that it implies, each with what is cut off."""
    opening = _OPENING * has_term
    yield opening + text, ""
    verb = None if has_term else _SUBJECT.match(text)
    if not has_term and (not verb or _DOWNWARD.search(verb[1].lower())):
        return
    cuts = []
    for joint in _JOINT.finditer(text, verb.end() if verb else 0):
        kept, rest = text[: joint.start()], text[joint.start() :]
        is_clause = joint[0].strip(", ") not in ("", "and") or joint[0] == " "
        if not _DOWNWARD.search(kept) and not (
            re.search(", or |\\b(?:if|unless) ", rest) if is_clause else _QUALIFYING.search(rest)
        ):
            cuts.append((opening + kept, rest.strip(" ,.")))
    yield from islice(reversed(cuts[1:]), _MOST_CUTS - 1)
    yield from cuts[:1]


def _axiom(found: Translation, term: str | None, vocabulary: Vocabulary, equivalent: bool) -> Translation:
    if not found.analyses:
        return (
            found if term or "whole English" not in str(found.error) else replace(found, error=NO_DEFINITION)
        )
    if not term and found.analyses[0].is_episode and not _SUBJECT.match(found.text):
        return Translation(found.text, None, 0.0, NO_DEFINITION)
    try:
        left = None
        if term:
            known = _ID.search(term)
            same = vocabulary.term(known and vocabulary.ids.get(f"{known[1]}:{known[2]}")) or vocabulary.find(
                term
            )
            left = dl.Named(same.name if same else vocabulary.unused_name(predicate_name(key(term).split())))
        writer = Classes(vocabulary, found.analyses[0].background)
        axiom = writer.axiom(found.analyses[0].meaning, equivalent, left)
    except ValueError as error:
        return Translation(found.text, None, 0.0, str(error))
    others: dict[dl.Axiom, None] = {}
    for each in found.analyses[1:]:
        with suppress(ValueError):
            others[Classes(vocabulary, each.background).axiom(each.meaning, equivalent, left)] = None
    readings = tuple(each for each in others if each != axiom)
    new = [name for name in dl.names(axiom) if name not in vocabulary.terms] if vocabulary.terms else []
    return Translation(
        found.text,
        axiom,
        found.confidence,
        None,
        readings,
        new_names=(*new,),
        left_out=_quoted(found.text, writer.left_out),
    )


def _quoted(text: str, words: Sequence[Word]) -> tuple[str, ...]:
    """Words with no more than small ones between them make one quotation."""
    spans: list[list[int]] = []
    for start, end in sorted({(word.start, word.end) for word in words if word.start >= 0}):
        if spans and all(len(each) < 6 for each in text[spans[-1][1] : start].split()):
            spans[-1][1] = max(end, spans[-1][1])
        else:
            spans.append([start, end])
    return tuple(text[start:end] for start, end in spans)
