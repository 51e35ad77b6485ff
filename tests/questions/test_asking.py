"""Labels and evidence, where sentences and formulas are mixed."""

import pytest

from nl2fol import parse
from nl2fol.questions.asking import answer
from nl2fol.questions.lines import Reading
from nl2fol.questions.problems import Given, Problem, read

MEANING = parse("∀x (SoccerTeam(x) → Team(x))")
[AJAX] = read([Given(["Ajax is a soccer team."])], "english", "english")[0].premises
REFUSED = Reading("Who won?", None, error="a question")


def ask(premises, conclusion=None):
    return answer(Problem(premises, conclusion, [*range(len(premises))], len(premises)), "english", 10)


@pytest.mark.parametrize(
    ("premises", "conclusion", "label", "used", "meanings"),
    [
        (["Rain", AJAX], "Team(ajax)", "true", (1,), (MEANING,)),
        ([REFUSED, AJAX], "¬Team(ajax)", "false", (1,), (MEANING,)),
        ([AJAX, "Team(ajax)"], "Team(ajax)", "true", (1,), ()),
        ([AJAX, "¬Team(ajax)"], "Team(ajax)", "inconsistent", (0, 1), (MEANING,)),
        ([AJAX, "¬Team(ajax)"], "Rain", "inconsistent", (0, 1), (MEANING,)),
        ([AJAX, "¬Team(ajax)"], None, "inconsistent", (0, 1), (MEANING,)),
        ([AJAX, "¬Team(psv)"], None, "consistent", (), ()),
        ([AJAX, REFUSED], None, "untranslated", (), ()),
        ([AJAX, REFUSED], "Rain", "untranslated", (), ()),
        ([AJAX], REFUSED, "untranslated", (), ()),
        ([REFUSED, "Rain", "¬Rain"], None, "inconsistent", (1, 2), ()),
        ([REFUSED, "Rain", "¬Rain"], "Wet", "inconsistent", (1, 2), ()),
    ],
)
def test_labels_and_evidence(premises, conclusion, label, used, meanings):
    found = ask(premises, conclusion)
    assert (found.label, found.used, found.meanings) == (label, used, meanings)
    assert found.untranslated == {at: "a question" for at, each in enumerate(premises) if each is REFUSED}


def test_a_counter_model_respects_the_meanings():
    assert parse("Team(ajax)") in ask([AJAX], "Team(psv)").counter_model.facts


def test_a_malformed_formula_raises_whatever_else_is_there():
    with pytest.raises(ValueError, match="premise 3: this bracket is never closed"):
        ask([REFUSED, AJAX, "Team(ajax"], REFUSED)
