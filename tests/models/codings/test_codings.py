import pytest

from nl2fol.atomic.rules import rule_maker
from nl2fol.corpora import definitions
from nl2fol.corpora.atomic import rule_rows
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import parse
from nl2fol.models.codings.tasks import TASKS


def comes_back(task, sentence, formula):
    coding = TASKS[task].coding
    try:
        words = TASKS[task].words(sentence)
        return coding.read(coding.write(formula, words), words) == formula
    except ValueError:
        return False


def test_a_rule_is_pointers_and_variables():
    task = TASKS["sound-rules"]
    rule = parse("∀x ∀a (Person(x) ∧ Call(x, a) ∧ Dentist(a) → Wait(x))")
    words = task.words("PersonX call a dentist, xEffect, wait")
    assert " ".join(task.coding.write(rule, words)) == "#1 [xa] #3 [a] [→] #5 [x]"


@pytest.mark.parametrize(("task", "style"), [("thesis-rules", "thesis"), ("sound-rules", "sound")])
def test_atomics_rules_can_be_written_and_read_back(public_data, tagger_data, task, style):
    statements = rule_rows.statements(rule_rows.ATOMIC["validation"])[::60]
    pairs = zip(statements, rule_maker(style)(statements), strict=True)
    results = [comes_back(task, each.text, rule) for each, rule in pairs if isinstance(rule, Formula)]
    assert sum(results) / len(results) > 0.99


def test_generated_axioms_can_be_written_and_read_back():
    results = [comes_back("definitions", each.text, each.formula) for each in definitions.generate(500, 7)]
    assert sum(results) / len(results) > 0.99


@pytest.mark.parametrize(
    ("task", "tokens", "reason"),
    [
        ("sound-rules", "#1 [x] [→]", "empty"),
        ("sound-rules", "#1 [x] #3 [x]", "incomplete"),
        ("sound-rules", "#1 [x] [→] #40 [x]", "past the end"),
        ("sound-rules", "#1 [x] [→] #2 [x]", "no word"),
        ("sound-rules", "#1 [x] [→] [)] #3 [x]", "brackets"),
        ("definitions", "#0 [⊑] [∃] #1 [.] #3", "malformed"),
        ("definitions", "#0 [⊑] [=] #3 #1 [.] #3 [)]", "no number"),
        ("definitions", "#0 [⊑] [=] [NUM] #1 [.] #3 [)]", "does not give"),
    ],
)
def test_tokens_that_are_no_formula(task, tokens, reason):
    sentence = "PersonX sleeps, xReact, rested" if task == "sound-rules" else "Spiders have eight legs"
    with pytest.raises(ValueError, match=reason):
        TASKS[task].coding.read(tokens.split(), TASKS[task].words(sentence))
