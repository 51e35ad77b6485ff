"""Exceptions that a later sentence makes to a rule: "However, ..." and "This does not apply to ...".

They reach across paragraphs, so they are settled for a whole problem: in its words, then in its formulas.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeGuard

from nl2fol.documents import Sentence
from nl2fol.logic.formula import Equal, Formula, conjunction, exists, free_variables
from nl2fol.questions.lines import Claim, Reading, Statement
from nl2fol.reasoning.prover import check
from nl2fol.reasoning.rules import Rule, constants_of, negation, rules_of

_REACH = 3
"""How many sentences before it an exception may speak of, unless it names a label or the whole text."""
_SECONDS = 1.0
_BUT = r"(?:however|but|nevertheless|nonetheless|exceptionally|as an exception|even so|that said)\b"
_WHICH = (
    r"(?:(?:this|that|the above)(?: (?:rule|requirement|restriction|ban|limit|duty))?"
    r"|(?P<label>[a-z]+[ -]?\d[\w.()]*))"
)
_CONTRAST = re.compile(rf"{_BUT}|[^,]*, however,", re.I)
_LIFTED = re.compile(
    rf"(?:{_BUT},? )?{_WHICH} (?:does|will|shall)(?: not|n['’]t) apply "
    r"(?:(?:to you )?(?:if|when|where) (?P<when>.+?)|to (?P<who>.+?))\.?",
    re.I,
)
_EXEMPT = re.compile(rf"(?:{_BUT},? )?(?P<who>[^,]+?) (?:is|are) exempt(?P<source> from {_WHICH})?\.?", re.I)
_DUTY = re.compile(r"\b(?:must|shall|required|ha(?:s|ve) to|needs? to)\b", re.I)
_NOT_APPLY = re.compile(r"(?:not|n['’]t) apply (?:to|if|when|where|in)\b|\bapplies (?:only|unless)", re.I)
_MAY_BE_ONE = re.compile(
    rf"{_CONTRAST.pattern}|except\b|unless\b[^,]*$|.*(?:{_NOT_APPLY.pattern}|\b(?:exempt|exception|notwithstanding|waived))",
    re.I,
)
_WHOLE_TEXT = re.compile(
    r"(?:\w+, )?(?:th(?:is|e) (?:policy|section|part|agreement)|these \w+) (?:do|will|shall)", re.I
)
_UNPLACED = (
    "it cannot tell which rule this is an exception to; put it in that rule, after 'except' or 'unless'"
)


def spliced(statements: Sequence[Statement]) -> tuple[list[Statement], dict[int, int]]:
    """With "This does not apply to X" worded as its rule and "except X"; and where those rules are."""
    found, rules = list(statements), dict[int, int]()
    for at, each in enumerate(statements):
        if not _is_plain(each):
            continue
        if not (match := _LIFTED.fullmatch(each.text) or _EXEMPT.fullmatch(each.text)):
            if _WHOLE_TEXT.match(each.text) and _NOT_APPLY.search(each.text):
                found[at] = replace(each, fault=_UNPLACED)
            continue
        places = _named(match["label"], statements) if match["label"] else [rules.get(at - 1, at - 1)][:at]
        rule = statements[places[0]] if len(places) == 1 else None
        words = getattr(rule, "text", "")
        is_bare = match.re is _EXEMPT and not match["source"]  # "exempt" may be the text's own word
        if (is_bare and ("exempt" in words or not _DUTY.search(words))) or (match["label"] and not places):
            continue
        if rule is None or not _is_plain(rule):
            found[at] = replace(each, fault=_UNPLACED)
            continue
        ending = f"except {_uncapitalised(match)}" if match["who"] else f"unless {match['when']}"
        found[at], rules[at] = replace(each, text=f"{words.rstrip('. ')}, {ending}."), places[0]
    return found, rules


def _is_plain(statement: Statement) -> TypeGuard[Sentence]:
    return isinstance(statement, Sentence) and not (statement.items or statement.completes or statement.fault)


def _uncapitalised(match: re.Match[str]) -> str:
    from nl2fol.english.lexicon import readings

    who = match["who"]
    return who[0].lower() + who[1:] if not match.start("who") and readings(who.split()[0].lower()) else who


def _named(text: str, statements: Sequence[Statement]) -> list[int]:
    """The sentences whose labels the text has, where "rule 3" is also the label "3"."""
    cited = {
        each.lower().rstrip(".")
        for pair in re.findall(r"([a-zA-Z]+[ -]?(\d[\w.()]*))", text)
        for each in pair
    }
    labels = (getattr(each, "label", None) or "" for each in statements) if cited else ()
    return [at for at, label in enumerate(labels) if label.lower() in cited]


def narrowed(
    statements: Sequence[Statement], claims: Sequence[Claim], rules: Mapping[int, int]
) -> list[Claim]:
    """Each rule without the cases that later sentences take out, and with the positions of those that may."""
    found, first = list(claims), list(claims)
    for at, (given, claim) in enumerate(zip(statements, claims, strict=True)):
        if not (isinstance(given, Sentence) and isinstance(claim, Reading)):
            continue
        places = [rules[at]] if at in rules else _reached(at, given, statements, claim)
        for place in places:
            if not isinstance(rule := found[place], Reading) or not rule.formula or place == at:
                continue
            if at in rules and claim.formula:
                rule = _merged(rule, claim, is_first=rule is first[place])
            elif claim.formula:
                rule = _yielding(rule, claim)
            if rule is not found[place] or not claim.formula:
                found[place] = replace(rule, exceptions=(*rule.exceptions, at))
    for at, place in rules.items():  # the exception's line says what its rule now does
        rule, claim = found[place], found[at]
        if isinstance(rule, Reading) and isinstance(claim, Reading) and rule.formula and claim.formula:
            found[at] = replace(rule, text=claim.text, exceptions=(place, *rule.exceptions))
    return found


def _reached(at: int, given: Sentence, statements: Sequence[Statement], claim: Reading) -> Sequence[int]:
    if given.completes or not (_CONTRAST if claim.formula else _MAY_BE_ONE).match(given.text):
        return ()
    if _WHOLE_TEXT.match(given.text):
        return range(len(statements))
    earlier = (place for place in range(at - 1, -1, -1) if not getattr(statements[place], "completes", False))
    near = [place for place, _ in zip(earlier, range(_REACH), strict=False)]
    return [*near, *_named(given.text, statements)]


def _merged(rule: Reading, other: Reading, is_first: bool) -> Reading:
    """`other` is the rule with one exception. After an earlier one, it binds only where neither lifts it."""
    if is_first or not (rule.formula and other.formula):
        return replace(other, text=rule.text, exceptions=rule.exceptions)
    both = [
        old._replace(conditions=tuple(dict.fromkeys((*old.conditions, *new.conditions)))).formula
        for old in rules_of(rule.formula)
        for new in rules_of(other.formula)
        if (old.variables, old.head) == (new.variables, new.head)
    ]
    if not both or rule.readings or other.readings:
        return Reading(rule.text, None, error="its exceptions do not fit together; put them in one sentence")
    return replace(rule, formula=conjunction(both), analyses=rule.analyses + other.analyses)


def _yielding(rule: Reading, later: Reading) -> Reading:
    """The rule without the cases in which the later one says otherwise, unless that would leave none."""
    assert later.formula
    meanings = [each for analysis in rule.analyses + later.analyses for each in analysis.glossary.meanings]

    def clashes(*formulas: Formula) -> bool:
        return check([*meanings, *formulas], timeout=_SECONDS).label == "inconsistent"

    def without(old: Rule, new: Rule) -> Rule:
        taken = _taken(old, new)
        met = taken and exists(old.variables, conjunction([*old.conditions, taken]))
        if not (taken and met) or not clashes(old.formula, new.formula, met) or clashes(met):
            return old
        left = old._replace(conditions=(*old.conditions, negation(taken)))
        return old if clashes(exists(left.variables, conjunction(left.conditions))) else left

    def changed(formula: Formula) -> Formula:
        parts = before = rules_of(formula)
        for new in rules_of(later.formula) if later.formula else ():
            parts = [old if old.is_fact and not new.conditions else without(old, new) for old in parts]
        return formula if parts == before else conjunction([each.formula for each in parts])

    formula, *readings = (changed(each) for each in (rule.formula, *rule.readings) if each)
    if formula is rule.formula:
        return rule
    return replace(rule, formula=formula, readings=tuple(readings), analyses=rule.analyses + later.analyses)


def _taken(old: Rule, new: Rule) -> Formula | None:
    """What the later rule's case adds to the earlier one's, in the earlier one's variables."""
    if new.is_fact:
        names = constants_of(new.head)
        return Equal(old.variables[0], names[0]) if old.variables and names else None
    if not (added := [each for each in new.conditions if each not in old.conditions]):
        return None
    case = conjunction(added)
    return exists([each for each in new.variables if each in free_variables(case) - {*old.variables}], case)
