"""Names as positions in the sentence: `#4` is word 4. A model that points cannot invent a predicate."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from nl2fol.models.codings.source_words import Words


class Unencodable(ValueError):
    """The model's tokens cannot write this formula for this sentence."""


@dataclass(frozen=True)
class Spelling:
    """How a word of a name may come from the sentence.

    `#4` gives `plain(word 4)`. A token of `forms` after it gives that form of the word instead.
    `=want` gives the word `want`, which need not be in the sentence if `may_add` allows it.
    """

    plain: Callable[[str], str] = str
    forms: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    may_add: Callable[[str], bool] = lambda word: False

    def is_word(self, token: str) -> bool:
        return token[0] in "#=" or token in self.forms

    def possible(self, words: Words) -> set[str]:
        """Every form that a name may take from these words."""
        return {form(word) for word in words for form in (self.plain, *self.forms.values())}

    def read(self, tokens: Sequence[str], words: Words) -> list[str]:
        """The words that a run of word tokens stands for."""
        spelled: list[str] = []
        source = None
        for token in tokens:
            if token[0] == "#":
                if int(token[1:]) >= len(words):
                    raise ValueError("it points past the end of the sentence")
                source = words[int(token[1:])]
                spelled.append(self.plain(source))
            elif token[0] == "=":
                source = None
                spelled.append(token[1:])
            elif source is None:
                raise ValueError("it inflects nothing")
            else:
                spelled[-1] = self.forms[token](source)
        if not all(spelled):
            raise ValueError("it makes a name of something that is no word")
        return spelled


class Pointing:
    """Finds the words of a formula's names in one sentence, left to right.

    Any occurrence of a word decodes alike. The nearest one ahead is the easiest to learn.
    """

    def __init__(self, spelling: Spelling, words: Words) -> None:
        self._may_add = spelling.may_add
        self.last = -1
        self._places: dict[str, dict[int, tuple[str, ...]]] = {}
        for at, word in enumerate(words):
            self._places.setdefault(spelling.plain(word), {})[at] = (f"#{at}",)
            for token, form in spelling.forms.items():
                self._places.setdefault(form(word), {}).setdefault(at, (f"#{at}", token))

    def write(self, name: Sequence[str], start: int = 0, end: int = 1 << 16) -> list[str]:
        """Tokens for a name's words, pointing only at positions from `start` up to `end`."""
        tokens: list[str] = []
        self.last = max(self.last, start - 1)
        for index, word in enumerate(name):
            places = [at for at in self._places.get(word, ()) if start <= at < end]
            if len(places) > 1:
                places.sort(key=lambda at: self._cost(at, name[index + 1 :], first=index == 0))
            if places:
                self.last = places[0]
                tokens += self._places[word][self.last]
            elif self._may_add(word):
                tokens.append(f"={word}")
            else:
                raise Unencodable(f"the word {word!r} is not in the sentence")
        return tokens

    def _cost(self, at: int, rest: Sequence[str], first: bool) -> tuple[bool, int, bool, int]:
        run = 0
        while run < len(rest) and at + run + 1 in self._places.get(rest[run], ()):
            run += 1
        return (first or at != self.last + 1, -run, at <= self.last, abs(at - self.last))
