import json

from tests.reasoning.problems import UNENDING

PENGUIN = "∀x (Penguin(x) → ¬Flies(x))\nFlies(tweety)\n\nPenguin(pingu)\n"


def test_consistent(cli):
    result = cli("check", "-i", "-", stdin=PENGUIN)
    assert (result.status, result.out, result.err) == (0, "consistent\n", "")


def test_the_lines_that_clash(cli):
    result = cli("check", stdin=PENGUIN + "Flies(pingu)\n")
    assert result.out.splitlines() == [
        "inconsistent",
        "These clash:",
        "  line 1: ∀x (Penguin(x) → ¬Flies(x))",
        "  line 4: Penguin(pingu)",
        "  line 5: Flies(pingu)",
    ]
    assert json.loads(cli("check", "--json", stdin=PENGUIN + "Flies(pingu)\n").out)["used"] == [1, 4, 5]


def test_an_empty_class_is_only_a_conflict_until_it_must_have_a_member(cli):
    axioms = "Penguin ⊑ Flier\nPenguin ⊑ ¬Flier\n"
    assert cli("check", "--from", "dl", stdin=axioms).out.startswith("consistent, but with 1 conflict\n")
    assert cli("check", "--from", "dl", stdin=axioms + "⊤ ⊑ ∃see.Penguin\n").out.startswith("inconsistent")


def test_a_time_out(cli):
    assert cli("check", "--timeout", "0.1", stdin="\n".join(UNENDING)).out.startswith("timeout\n")


def test_a_bad_line_leaves_the_question_open(cli):
    result = cli("check", stdin=PENGUIN + "Flies(pingu\n" + "(" * 5000)
    assert (result.status, result.out) == (1, "untranslated\nline 5 and 1 more could not be read\n")
    assert "line 6: the formula is nested deeper" in result.err


def test_no_formulas_are_not_called_consistent(cli):
    result = cli("check", stdin="\n")
    assert (result.status, result.out, result.err) == (
        2,
        "",
        "nl2fol check: there are no formulas to check\n",
    )
