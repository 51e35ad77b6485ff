"""The token that a copying model reads for a word: the word itself if it is common, else its class."""

import re
from functools import lru_cache

from nl2fol.english import lexicon
from nl2fol.models.codings.source_words import MAX_SOURCE

SPECIALS = PAD, START, END, UNKNOWN = "<pad>", "<s>", "</s>", "<unk>"
POINTERS = tuple(f"#{at}" for at in range(MAX_SOURCE))

_ORDINARY = re.compile(r"[\w'.,/-]+|\W")


def is_ordinary(word: str) -> bool:
    """Whether a word may be a token. None that is looks like a pointer, a class or a special token."""
    return bool(_ORDINARY.fullmatch(word))


@lru_cache(maxsize=1 << 16)
def class_tokens(word: str) -> tuple[str, str]:
    """A word's classes in the lexicon, with and without its ending: `<noun+,verb+:ts>`, `<noun+,verb+>`.

    `+` marks an inflected form.
    """
    core = word.strip("!\"'(),.:;?").removesuffix("'s")
    readings = sorted(lexicon.readings(core).items())
    classes = [name + "+" * (lemmas.partition("/")[0] != core) for name, lemmas in readings]
    if not classes:
        is_number = core[:1].isdigit() or core in lexicon.number_words()
        classes.append("digits" if is_number else "compound" if "-" in core else "new")
    if core != word:
        classes.append("'s" if word.endswith("'s") else "comma" if word.endswith(",") else "punctuated")
    ending = core[-3:] if core.endswith(("ing", "est", "ous", "ent", "ant")) else core[-2:]
    return f"<{','.join(classes)}:{ending}>", f"<{','.join(classes)}>"
