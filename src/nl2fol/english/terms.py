"""A sentence that defines a term, "'Resident' means a person who ...", worded as an equivalence."""

import re

from nl2fol.english.words import Word

# Matched against the words with one space after each.
_DEFINITION = re.compile(
    r"""
      (?:(?:in\ this|for\ (?:the\ )?purposes?\ of)\ [^,"']+\ ,\ )?
      (?P<lead>(?:(?:an?|the)\ )?(?P<named>(?:term|word|expression)\ )?)
      (?P<quote>["']\ )?(?P<term>(?:[\w-]+\ ){1,5}?)(?(quote)["']\ )
      (?P<verb>(?:means|shall\ mean|refers\ to|(?P<defined>is\ defined\ as)|(?P<is>is))\ )
      (?P<opening>an?|any|anyone|anybody|someone|somebody|anything|something|the)\ (?P<rest>.+)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_INDEFINITE = {"any": "a", "anyone": "someone", "anybody": "someone", "anything": "something"}


def as_equivalence(words: list[Word]) -> list[Word]:
    """Any other sentence is returned as it is."""
    text = "".join(f"{word.text} " for word in words)
    if not (found := _DEFINITION.fullmatch(text)):
        return words
    is_marked = found["quote"] or found["named"] or found["defined"]
    is_legal = found["verb"].endswith(("means ", "mean ")) and not found["lead"] and found["term"].istitle()
    if not (is_marked or is_legal) or (
        found["is"] and not (found["quote"] and found["lead"].lower() in ("a ", "an "))
    ):
        return words

    def group(name: str) -> list[Word]:
        first = text.count(" ", 0, found.start(name))
        return words[first : first + len(found[name].split())]

    def implied(phrase: str, skip: int) -> list[Word]:
        """Phrases are told apart by where they start, so each of these starts at a letter of the verb."""
        return [Word(each, group("verb")[0].start + skip, group("verb")[-1].end) for each in phrase.split()]

    [opening] = group("opening")
    term = [
        word._replace(text=word.text if word.text.isupper() else word.text.lower()) for word in group("term")
    ]
    if opening.text.lower() == "the":
        return [*implied("The", 0), *term, *implied("is", 1), opening, *group("rest")]
    opening = opening._replace(text=_INDEFINITE.get(opening.text.lower(), opening.text))
    article = "an" if term[0].text[0] in "aeiou" else "a"
    start = [*implied(f"Something is {article}", 0), *term, *implied("if and only if it is", 1)]
    return [*start, opening, *group("rest")]
