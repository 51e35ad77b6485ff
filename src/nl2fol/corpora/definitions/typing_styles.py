"""Words joined into a line, as people type it or in DKET's lemmatised form."""

import re

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words

_STOPS = (".", "?", "!")


def _with_articles(draw: Draw, words: Words) -> list[str]:
    careful = draw.chance(0.97 if draw.typed else 0.6)
    following = (*words[1:], " ")
    return [
        "an" if word == "a" and careful and after[0] in "aeiouAEIOU" else word
        for word, after in zip(words, following, strict=True)
    ]


def line(draw: Draw, words: Words) -> str:
    tokens = _with_articles(draw, words)
    if tokens[-1] not in _STOPS and draw.chance(0.8 if draw.typed else 0.97):
        tokens.append(";" if draw.typed and draw.chance(0.01) else ".")
    if not draw.typed:
        if draw.chance(0.12):  # DKET keeps `is` and `are`, but a lemmatiser does not
            tokens = ["be" if token in ("is", "are") else token for token in tokens]
        return " ".join(token if token == "NUM" else token.lower() for token in tokens)
    text = re.sub(r" (?=[,.:;?!)\]])|(?<=[(\[]) |(?<=\d ,) (?=[05]00)", "", " ".join(tokens))
    if draw.chance(0.3):
        text = re.sub(r"n't\b", "n’t", text)
    if '"' in text:
        text = re.sub('" (.*?) "', draw.pick((r'"\1"', r"“\1”")), text)
    if draw.chance(0.88):
        text = re.sub(r"^[^A-Za-z]*[a-z]|\. (?:i(?=t )|t(?=hey ))", lambda start: start[0].upper(), text)
    return text
