"""Generated sentences whose meaning is known. One in twenty may be refused, and none may be misread."""

import operator
from datetime import date, timedelta
from random import Random

import pytest

from nl2fol import equivalent, prove

CASES = 60
REFUSALS = CASES // 20

NAMES = ["Alice", "Tom", "Maria", "Peter", "Susan", "David"]
NOUNS = ["pilot", "teacher", "farmer", "lawyer", "doctor", "student"]
ADJECTIVES = ["happy", "hungry", "honest", "tired", "polite"]
ACTS = ["sing", "swim", "travel", "complain", "sleep"]
PARTICIPLES = {"admire": "admired", "follow": "followed", "invite": "invited", "defend": "defended"}
QUANTIFIERS = {"every": "∀{0} ({1} → {2})", "some": "∃{0} ({1} ∧ {2})", "no": "¬∃{0} ({1} ∧ {2})"}
CONNECTIVES = {
    "{0} and {1}": "{0} ∧ {1}",
    "{0} or {1}": "{0} ∨ {1}",
    "either {0} or {1}": "{0} ⊕ {1}",
    "if {0}, then {1}": "{0} → {1}",
    "{0} if {1}": "{1} → {0}",
    "{0} only if {1}": "{0} → {1}",
    "{0} unless {1}": "¬{1} → {0}",
    "{0} if and only if {1}": "{0} ↔ {1}",
}


def properties(random):
    """Three different things to say of someone, each as words and as a formula about `{0}`."""
    noun, adjective, act = map(random.choice, (NOUNS[3:], ADJECTIVES, ACTS))
    choices = [
        (f"is a {noun}", f"is not a {noun}", noun.title()),
        (f"is {adjective}", f"is not {adjective}", adjective.title()),
        (f"{act}s", f"does not {act}", f"{act.title()}s"),
    ]
    return [
        (denial, f"¬{name}({{0}})") if random.random() < 0.3 else (words, f"{name}({{0}})")
        for words, denial, name in random.sample(choices, 3)
    ]


def clauses(random):
    return [
        (f"{name} {words}", formula.format(name.lower()))
        for name, (words, formula) in zip(random.sample(NAMES, 3), properties(random), strict=True)
    ]


def connected(random):
    words, formula = random.choice([*CONNECTIVES.items()])
    texts, formulas = zip(*clauses(random), strict=True)
    return words.format(*texts), formula.format(*formulas)


def quantified(random):
    word, noun = random.choice([*QUANTIFIERS]), random.choice(NOUNS[:3])
    (relative, condition), (words, claim), _ = properties(random)
    subject, kind = f"{word} {noun}", f"{noun.title()}(x)"
    if random.random() < 0.7:
        subject, kind = f"{subject} who {relative}", f"{kind} ∧ {condition.format('x')}"
    if word == "every" and claim.startswith("¬"):  # "every pilot does not sing" has two readings
        return quantified(random)
    return f"{subject} {words}", QUANTIFIERS[word].format("x", kind, claim.format("x"))


def negated(random):
    text, formula = quantified(random) if random.random() < 0.6 else clauses(random)[0]
    if text.startswith("every") and random.random() < 0.7:
        return f"not {text}", f"¬({formula})"
    return f"it is not {random.choice(['true', 'the case'])} that {text}", f"¬({formula})"


def voices(random):
    """An active sentence, its passive, and the formula of both."""
    name, verb, noun = random.choice(NAMES), random.choice([*PARTICIPLES]), random.choice(NOUNS)
    word = random.choice([*QUANTIFIERS])
    parties = [(name, name.lower()), (f"{word} {noun}", "x")]
    (doer, first), (other, second) = random.sample(parties, 2)
    formula = QUANTIFIERS[word].format("x", f"{noun.title()}(x)", f"{verb.title()}s({first}, {second})")
    return f"{doer} {verb}s {other}", f"{other} is {PARTICIPLES[verb]} by {doer}", formula


def active(random):
    text, _, formula = voices(random)
    return text, formula


def passive(random):
    return voices(random)[1:]


def reordered(random):
    """One rule, with its parts in any order."""
    (one, first), (two, second), (result, third) = clauses(random)
    word, sign = random.choice([("and", "∧"), ("or", "∨")])
    condition = f" {word} ".join(random.sample([one, two], 2))
    text = random.choice([f"if {condition}, then {result}", f"{result} if {condition}"])
    return text, f"({first} {sign} {second}) → {third}"


@pytest.mark.parametrize("generate", [connected, quantified, negated, active, passive, reordered])
def test_the_formula_is_the_true_one(translate, generate):
    random = Random(0)
    texts, formulas = zip(*(generate(random) for _ in range(CASES)), strict=True)
    found = translate([f"{text[0].upper()}{text[1:]}." for text in texts])
    wrong = [
        f"{each.text} {each.formula}"
        for each, formula in zip(found, formulas, strict=True)
        if each.formula and not means(each, formula)
    ]
    assert wrong == []
    assert len([each.text for each in found if each.error]) <= REFUSALS


def means(translation, formula):
    """Whether the two are equivalent, given what a long name such as `DefendsFarmer` stands for."""
    if equivalent(translation.formula, formula).label == "true":
        return True
    return prove(translation.meanings, f"({translation.formula}) ↔ ({formula})").label == "true"


BOUNDS = {
    "more than": operator.gt,
    "over": operator.gt,
    "at least": operator.ge,
    "less than": operator.lt,
    "under": operator.lt,
    "at most": operator.le,
    "no more than": operator.le,
    "exactly": operator.eq,
}
UNITS = [
    ("The box weighs {}.", "kg", "grams", 1000),
    ("The rope is {} long.", "metres", "cm", 100),
    ("The meeting lasts {}.", "hours", "minutes", 60),
]
DAYS = {"before": operator.lt, "after": operator.gt, "on or before": operator.le, "on or after": operator.ge}


def bound(random, step):
    frame = random.choice(["Alice is {} years old.", "The ticket costs {} dollars.", "Tom earns {} euros."])
    words, limit = random.choice([*BOUNDS]), random.randrange(3, 90)
    return frame.format(limit + step), frame.format(f"{words} {limit}"), BOUNDS[words](step, 0)


def unit(random, step):
    frame, large, small, factor = random.choice(UNITS)
    words, limit = random.choice([*BOUNDS]), random.randrange(2, 9)
    fact = frame.format(f"{limit * factor + step} {small}")
    return fact, frame.format(f"{words} {limit} {large}"), BOUNDS[words](step, 0)


def day(random, step):
    words = random.choice([*DAYS])
    first = date(
        random.randrange(1980, 2030), random.choice([1, 3, 8]), 1
    )  # after a year's or February's end
    limit = first - timedelta(random.randrange(2))
    fact, asked = (f"{each.day} {each:%B %Y}" for each in (limit + timedelta(step), limit))
    return f"Alice was born on {fact}.", f"Alice was born {words} {asked}.", DAYS[words](step, 0)


@pytest.mark.parametrize("generate", [bound, unit, day])
def test_verdicts_agree_with_arithmetic_on_each_side_of_a_boundary(generate):
    cases = [generate(Random(seed), step) for seed in range(CASES // 3) for step in (-1, 0, 1)]
    found = [(fact, asked, str(holds).lower(), prove([fact], asked).label) for fact, asked, holds in cases]
    assert [each for each in found if each[3] not in (each[2], "untranslated")] == []
    assert sum(each[3] == "untranslated" for each in found) <= REFUSALS
