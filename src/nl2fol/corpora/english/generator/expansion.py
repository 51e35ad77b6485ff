"""The notation of the rules, and drawing text from them.

An entry is a weight and a template. A weight with `+` is open only while the sentence may still grow.
In a template:

- `{a|b|}` is one of the alternatives, and `@` is "a" or "an".
- `<rule>` is a rule or a slot of `slots.py`. A slot with a capital becomes the subject that verbs agree with;
  a rule headed `name (apart)` leaves the subject as it found it.
- `<rule:past>` sets the form of the verbs in it: now, past, base, ing or done.
- `<=they>` sets the subject without a word, `<v give/send>` is one of these verbs, and `<list city>` is an
  entry of `words.txt`.
"""

import re
from functools import cache, partial

from nl2fol.corpora.english.generator.draw import Draw
from nl2fol.corpora.english.generator.rulebook import sections
from nl2fol.corpora.english.generator.slots import SLOTS, Slot, agree

_PIECE = re.compile(r"(\{[^}]*\}|<[^>]*>)")


def expand(rule: str, draw: Draw) -> str:
    return _rules()[rule](draw)


@cache
def _rules() -> dict[str, Slot]:
    rules = dict(SLOTS)
    for file in ("phrases", "predicates", "statements"):
        for heading, entries in sections(file).items():
            name, _, apart = heading.partition(" ")
            rules[name] = partial(_apart, _rule(entries)) if apart else _rule(entries)
    return rules


def _rule(entries: list[str]) -> Slot:
    plain: list[Slot] = []
    growing: list[Slot] = []
    for entry in entries:
        weight, _, template = entry.partition(" ")
        (growing if weight.endswith("+") else plain).extend([_template(template)] * int(weight.rstrip("+")))

    def drawn(draw: Draw) -> str:
        odds = len(growing) * min(draw.growth, 3)
        if odds and draw.chance(odds / (odds + len(plain))):
            draw.growth -= 1
            return draw.pick(growing)(draw)
        return draw.pick(plain)(draw)

    return drawn


def _template(template: str) -> Slot:
    pieces = _PIECE.split(template)
    start, rest = pieces[0], list(zip(map(_piece, pieces[1::2]), pieces[2::2], strict=True))

    def filled(draw: Draw) -> str:
        text = start
        for slot, after in rest:
            text += slot(draw) + after
        return text

    return filled


def _piece(piece: str) -> Slot:
    inside = piece[1:-1]
    if piece[0] == "{":
        choices = [_template(each) for each in inside.split("|")]
        return lambda draw: draw.pick(choices)(draw)
    if inside[0] == "=":
        return partial(agree, inside[1:])
    rule, _, form = inside.partition(":")
    if form:
        return partial(_in_form, _piece(f"<{rule}>"), form)
    if rule.startswith("v "):
        verbs = rule[2:].split("/")
        return lambda draw: f"[v {draw.verb(draw.pick(verbs))}]"
    if rule.startswith("list "):
        return lambda draw: draw.listed(rule[5:])
    return SLOTS.get(rule) or partial(expand, rule)


def _in_form(slot: Slot, form: str, draw: Draw) -> str:
    outer, draw.form = draw.form, form
    text = slot(draw)
    draw.form = outer
    return text


def _apart(slot: Slot, draw: Draw) -> str:
    outer = draw.subject
    text = _in_form(slot, "now", draw)
    draw.subject = outer
    return text
