"""Vocabulary files, read once and then kept in the cache."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from nl2fol.documents import named_rows
from nl2fol.english import closed_words as closed
from nl2fol.logic.notations.iris import is_ontology
from nl2fol.machine import cache_folder, replacing
from nl2fol.vocabulary.terms import Kind, Vocabulary, key

Paths: TypeAlias = "str | PathLike[str] | Iterable[str | PathLike[str]]"
MAX_BYTES = 200_000_000
MAX_PHRASES = 2000
_FORMAT = 3
"""Of the cache. Raise it with any change to how files are read or to `terms.key`."""
_SYMBOL = re.compile(r"([^\W\d]\w*)(?: ?\( ?([a-z]\d?(?: ?[,;] ?[a-z]\d?)*) ?\))?")
_DOMAIN = closed.listed("domain ud universe")
_NOUN = re.compile(r"([a-z]\d?) is an? ((?!.*\b\1\b)\w[\w -]*)")
_VERB_PHRASE = re.compile(
    r"[a-z]\d? ((?!is |has |was |does )\w+s (?:\w+ )+(?:to|from|of|in|on|at|for|with) (?:\w+ )*(\w\w+))"
)
_LINKS = closed.RELATIVES | closed.LOGICAL | closed.listed("and or of in at on from with without")


def check_size(path: str | PathLike[str]) -> None:
    if Path(path).stat().st_size > MAX_BYTES:
        raise ValueError(
            f"{path} is over the limit of {MAX_BYTES // 10**6} MB for a vocabulary; give a part of it"
        )


def load(given: "Paths | Vocabulary", encoding: str = "utf-8") -> Vocabulary:
    """Raises ValueError for a malformed or outsize file. Nothing is fetched."""
    if isinstance(given, Vocabulary):
        return given
    paths = [*dict.fromkeys(map(Path, [given] if isinstance(given, str | PathLike) else given))]
    digest = sha256(f"{_FORMAT} {encoding}".encode())
    for path in paths:
        check_size(path)
        if not path.is_file():
            raise ValueError(f"{path} is not a plain file, which a vocabulary must be")
        digest.update(path.name.encode(errors="replace") + sha256(path.read_bytes()).digest())
    stored = cache_folder() / "vocabularies" / f"{digest.hexdigest()[:32]}.json"
    with suppress(OSError, ValueError, TypeError):
        return Vocabulary(**json.loads(stored.read_bytes()))
    vocabulary = Vocabulary()
    if ontologies := [*filter(is_ontology, paths)]:
        from nl2fol.vocabulary.ontologies import add_ontologies

        add_ontologies(vocabulary, ontologies, encoding)
    for path in paths:
        if not is_ontology(path):
            _add_table(vocabulary, path, encoding)
    with suppress(OSError):  # the cache only saves time
        stored.parent.mkdir(parents=True, exist_ok=True)
        with replacing(stored) as scratch:
            scratch.write_text(json.dumps(vars(vocabulary)))
    return vocabulary


def _add_table(vocabulary: Vocabulary, path: Path, encoding: str) -> None:
    rows = [*named_rows(path, ["symbol", "meaning"], encoding)]
    if not rows:
        raise ValueError(f"{path} has no symbols")
    meanings = {(name, int(kind == "class")): label for name, (kind, label, _) in vocabulary.terms.items()}
    for line, (symbol, meaning) in rows:
        try:
            _add_row(vocabulary, symbol.rstrip(": "), re.sub(r"\b_+ ?", "", meaning).rstrip("."), meanings)
        except ValueError as error:
            raise ValueError(f"{path}, line {line}: {error}") from None


def _add_row(vocabulary: Vocabulary, symbol: str, meaning: str, meanings: dict[tuple[str, int], str]) -> None:
    if not (found := _SYMBOL.fullmatch(symbol)) or not key(meaning):
        raise ValueError("a row needs a symbol such as L(x,y), b or domain, and its meaning")
    name, variables = found[1], re.findall(r"\w+", found[2] or "")
    if symbol.lower() in _DOMAIN:
        words = key(meaning).split()
        end = next((at for at, word in enumerate(words) if word in _LINKS), len(words))
        nouns = [word for word in words[:end] if word not in closed.DETERMINERS]
        is_mixed = "," in meaning or not {"and", "or"}.isdisjoint(words)
        vocabulary.domain = "" if is_mixed else " ".join(nouns)
        return
    if {*variables} - {*re.findall(r"\w+", meaning)} or len({*variables}) < len(variables):
        raise ValueError(f"the meaning of {symbol} must use each of its variables, and they must differ")
    if (name, len(variables)) in meanings:
        if meanings[name, len(variables)] == meaning:
            return
        raise ValueError(f"{symbol} already means {meanings[name, len(variables)]!r}")
    meanings[name, len(variables)] = meaning
    noun = _NOUN.fullmatch(meaning) if len(variables) == 1 else None
    kind: Kind
    if noun and _LINKS.isdisjoint(noun[2].split()):
        kind, label = "class", noun[2]
    elif not variables and name[0].islower():
        kind, label = "individual", meaning
    elif len(vocabulary.phrases) < MAX_PHRASES:
        if len(variables) == 1 and (phrase := _VERB_PHRASE.fullmatch(meaning.lower())):
            vocabulary.verb_phrases.setdefault(phrase[2], []).append(phrase[1])
        return vocabulary.phrases.append((name, variables, meaning))
    else:
        raise ValueError(f'a table may have {MAX_PHRASES:,} symbols besides names and those for "x is a ..."')
    if other := vocabulary.find(label, kind) or vocabulary.term(name if name in vocabulary.terms else None):
        raise ValueError(f"{symbol} clashes with {other.name}, which means {other.label!r}")
    vocabulary.terms[name] = kind, label, ""
    vocabulary.add([(name, label)])
