"""A statement written as a sentence: "If PersonX paints a portrait, then PersonX wants to hang it"."""

import re

_FLAGS = re.IGNORECASE
_PERSON = r"(?:person ?)?[xyz]\b|others\b"
# The split is at "then" if there is one, and otherwise at the last comma before a person.
_SENTENCES = (
    re.compile(r"(?:if|when|whenever) (.+?)(?: ?[,;] ?| (?<!and ))then,? (.+)", _FLAGS),
    re.compile(rf"(?:if|when|whenever) (.+), ?((?:{_PERSON}|he\b|she\b|they\b).*)", _FLAGS),
    re.compile(r"(?:if|when|whenever) ([^,]+), ?([^,]+)", _FLAGS),
)
_SUBJECT = re.compile(r"((?:person ?)?[xy]|others) (.+)", _FLAGS)
_VERBS = (
    ("Want", r"(?:will |would )?want(?:s|ed)?"),
    ("Intent", r"intend(?:s|ed)?"),
    ("Need", r"(?:first )?need(?:s|ed)"),
    ("React", r"(?:will |would )?(?:feels?|felt)"),
    ("Attr", r"is (?:seen|described|regarded) as|is(?= \S+$)"),
)


def split_sentence(sentence: str) -> tuple[str, str, str] | None:
    """The event, relation and inference, or None if this is no if-then sentence."""
    sentence = " ".join(sentence.split()).strip('"“”').rstrip(".! ")
    match = next(filter(None, (pattern.fullmatch(sentence) for pattern in _SENTENCES)), None)
    if not match:
        return None
    event, consequence = match.groups()
    event = re.sub(r"\b(?:[Pp]erson ?)?([XYZ])\b|\b[Pp]erson ?([xyz])\b", lambda m: f"Person{m[0][-1].upper()}", event)
    if not event.startswith("PersonX"):
        raise ValueError("the condition must start with PersonX, as in 'If PersonX sleeps, then PersonX feels rested'")
    return event, *_relation(consequence, "y" if "PersonY" in event else "s")


def _relation(consequence: str, other: str) -> tuple[str, str]:
    """`other` is the last letter of those that an o-relation is about: PersonY, or else others."""
    match = _SUBJECT.fullmatch(consequence)
    letter = match[1][-1].lower() if match else ""
    if not match or letter not in ("x", other):
        return "xEffect", consequence
    holder = "x" if letter == "x" else "o"
    for kind, verb in _VERBS:
        if (holder == "x" or kind in ("Want", "React")) and (rest := re.fullmatch(f"(?:{verb}) (.+)", match[2], _FLAGS)):
            return holder + kind, rest[1]
    return f"{holder}Effect", match[2]
