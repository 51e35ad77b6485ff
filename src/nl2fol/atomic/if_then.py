"""A statement written as a sentence: "If PersonX paints a portrait, then PersonX wants to hang it".

The subject and verb after "then" choose the relation. Where they could mean two, the sentence is refused.
"""

import re

_FLAGS = re.IGNORECASE
_SUBJECT = r"(?:(?:person ?)?[xyz]|others)"
# The split is at "then" if there is one, and otherwise at the last comma before a person.
_SENTENCES = (
    re.compile(r"(?:if|when|whenever) (.+?)(?: ?[,;] ?| (?<!and ))then,? (.+)", _FLAGS),
    re.compile(rf"(?:if|when|whenever) (.+), ?((?:{_SUBJECT}|he|she|they) .*)", _FLAGS),
    re.compile(r"(?:if|when|whenever) ([^,]+), ?([^,]+)", _FLAGS),
)
_EVENT_PERSON = re.compile(r"(?<![\w-])(?:(?i:person ?[xyz])|[XYZ])(?![\w-])")
_CONSEQUENCE = re.compile(rf"({_SUBJECT}) (.+)", _FLAGS)
_VERBS = {
    "Want": r"(?:will |would )?wants?|would like",
    "Intent": r"intend(?:s|ed)?",
    "Need": r"(?:first )?need(?:s|ed)?",
    "React": r"(?:will |would )?feels?|felt",
    "Attr": r"(?:is|are|was|were|will be) (?:seen|described|regarded) as",
}
# What may stand between a subject and its verb: "does not really", "will no longer".
_HEDGES = (
    r"(?:(?:do|does|did|will|would|may|might|can|cannot|could|should|has|have|had|not|never|no longer|also"
    r"|still|now|then|just|first|later|soon|often|always|sometimes|perhaps|maybe|\w+n['’]t|\w+ly),? )*"
)
# Verbs that hint at a relation other than an effect. "Is" may start a trait, a feeling or an effect.
_HINTS = (
    r"(?:want(?:s|ed)?|need(?:s|ed)?|intend(?:s|ed)?|feels?|felt|wish(?:es|ed)?|desire[sd]?|hope[sd]?|must"
    r"|(?:is|are|was|were)(?:n['’]t)?|be|been|seem(?:s|ed)?|(?:has|have|had|plans?|planned|means?|meant"
    r"|aims?|likes?) to)(?![\w-])"
)
_UNCLEAR = re.compile(_HEDGES + _HINTS, _FLAGS)
_JOINT = r"(?:[,;.]| and| but| or| so| because| while) (?:then )?"
_SECOND_CLAUSE = re.compile(
    rf"{_JOINT}(?:(?:{_SUBJECT}|he|she|they) \w|{_HEDGES}(?:wants|needs|intends|feels|felt|is|are)\b)", _FLAGS
)
_SECOND_VERB = re.compile(rf"{_JOINT}{_HEDGES}(?:want|need|intend|feel)\b", _FLAGS)
_OR_A_TRIPLE = "or write 'event, relation, inference'"


def split_sentence(sentence: str) -> tuple[str, str, str] | None:
    """The event, relation and inference, or None if this is no if-then sentence."""
    sentence = " ".join(sentence.split()).strip('"“”').rstrip(".! ")
    match = next(filter(None, (pattern.fullmatch(sentence) for pattern in _SENTENCES)), None)
    if not match:
        return None
    event = _EVENT_PERSON.sub(lambda person: f"Person{person[0][-1].upper()}", match[1])
    if not event.startswith("PersonX"):
        raise ValueError(
            "the condition must start with PersonX, as in 'If PersonX sleeps, then PersonX feels rested'"
        )
    return event, *_relation(match[2], "PersonY" if "PersonY" in event else "others")


def _relation(consequence: str, other: str) -> tuple[str, str]:
    """The relation and the inference. `other` is whom an o-relation is about after this event."""
    match = _CONSEQUENCE.fullmatch(consequence)
    holder = {"x": "x", other[-1].lower(): "o"}.get(match[1][-1].lower()) if match else None
    if not match or not holder or re.match("(?:and|or) ", match[2], _FLAGS):
        raise ValueError(f"the consequence must be about either PersonX or {other}; name one, {_OR_A_TRIPLE}")
    kind, inference = _kind(match[2])
    # After "wants to", a bare verb is more of the wish: "wants to rest and feel better".
    infinitive = inference.lower().startswith("to ")
    if _SECOND_CLAUSE.search(inference) or (not infinitive and _SECOND_VERB.search(inference)):
        raise ValueError(f"there is more than one consequence; give each its own line, {_OR_A_TRIPLE}")
    if holder == "o" and kind not in ("Want", "React", "Effect"):
        raise ValueError(f"ATOMIC has x{kind} for PersonX, but no such relation for {other}")
    return holder + kind, inference


def _kind(predicate: str) -> tuple[str, str]:
    for kind, verb in _VERBS.items():
        if rest := re.fullmatch(f"(?:{verb}) (.+)", predicate, _FLAGS):
            return kind, rest[1]
    if unclear := _UNCLEAR.match(predicate):
        raise ValueError(
            f"cannot tell the relation from {unclear[0]!r}; say wants, intends, needs, feels, 'is seen as' "
            f"or what happens (as in 'gets paid'), {_OR_A_TRIPLE}"
        )
    return "Effect", predicate
