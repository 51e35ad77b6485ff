import json

import pytest

from nl2fol.reasoning import parallel as batch
from tests.reasoning.problems import UNENDING

PREMISES = "∀x (Human(x) → Mortal(x))\n\nCat(tom)\nHuman(socrates)\n"
PROOF = "  line 1: ∀x (Human(x) → Mortal(x))\n  line 4: Human(socrates)\n"


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 1)


def problems(*pairs):
    return "".join(json.dumps({"premises": premises, "conclusion": goal}) + "\n" for premises, goal in pairs)


@pytest.mark.parametrize(
    ("conclusion", "expected"),
    [
        ("Mortal(socrates)", f"true\nIt follows from:\n{PROOF}"),
        ("¬Mortal(socrates)", f"false\nIts negation follows from:\n{PROOF}"),
        ("tom = tom", "true\nIt follows from logic alone.\n"),
        (
            "Mortal(tom)",
            "unknown\nThe premises hold and the conclusion fails in this world, where all else is false:\n"
            "  things: socrates, tom\n  facts: Cat(tom), Human(socrates), Mortal(socrates)\n",
        ),
    ],
)
def test_a_verdict_with_its_evidence(cli, conclusion, expected):
    result = cli("prove", conclusion, stdin=PREMISES)
    assert (result.status, result.out, result.err) == (0, expected, "")


def test_json_numbers_premises_by_their_lines(cli):
    result = cli("prove", "Mortal(socrates)", "-i", "-", "--from", "unicode", "--json", stdin=PREMISES)
    expected = {"label": "true", "used": [1, 4], "minimal": True, "counter_model": None, "reason": None}
    lists = "answers", "depends_on", "would_be", "assumed", "conflicts", "violations"
    assert json.loads(result.out) == expected | {name: [] for name in lists}


def test_a_file_from_windows(cli, tmp_path):
    (path := tmp_path / "premises.txt").write_bytes(PREMISES.replace("\n", "\r\n").encode("utf-8-sig"))
    assert cli("prove", "Mortal(socrates)", "-i", path).out == f"true\nIt follows from:\n{PROOF}"


def test_inconsistent_premises_prove_nothing(cli):
    result = cli("prove", "Cat(tom)", stdin=PREMISES + "¬Mortal(socrates)\n")
    assert result.out == f"inconsistent\nThese clash:\n{PROOF}  line 5: ¬Mortal(socrates)\n"


def test_axioms(cli):
    result = cli("prove", "Bee ⊑ Animal", "--from", "dl", "--json", stdin="Bee ⊑ Insect\nInsect ⊑ Animal\n")
    assert json.loads(result.out)["used"] == [1, 2]


def test_a_time_out(cli):
    result = cli("prove", "Rain", "--timeout", "0.1", stdin="\n".join(UNENDING))
    assert (result.status, result.out) == (0, "timeout\nno answer within 0.1 s\n")


def test_a_large_counter_model_is_whole_only_in_json(cli):
    cats = "".join(f"Cat(cat{n})\n" for n in range(100))
    assert "--json lists all 100 things and 100 facts\n" in cli("prove", "Rain", stdin=cats).out
    assert len(json.loads(cli("prove", "Rain", "--json", stdin=cats).out)["counter_model"]["facts"]) == 100


def test_a_name_cannot_break_the_output(cli):
    premise = r'Cat("a\u{a}true\u{d800}")'
    assert r'things: "a\u{a}true\u{d800}"' in cli("prove", "Rain", stdin=premise).out
    model = json.loads(cli("prove", "Rain", "--json", stdin=premise).out)["counter_model"]
    assert model == {"things": [["a\ntrue\ud800"]], "facts": [premise]}


def test_every_bad_formula_is_named_and_nothing_is_proved(cli):
    result = cli("prove", "Rain", "--json", stdin="Rain\nCat(tom\nCat(x)\n")
    assert result.status == 1
    assert json.loads(result.out)["label"] == "untranslated"
    assert "line 2: this bracket is never closed at column 4\n  Cat(tom\n     ^\n" in result.err
    assert "line 3: the variable 'x' is free" in result.err


def test_a_bad_conclusion(cli):
    result = cli("prove", "Mortal(socrates", stdin=PREMISES)
    assert (result.status, result.out) == (1, "untranslated\nthe conclusion could not be read\n")
    assert result.err.startswith("the conclusion: this bracket is never closed")


@pytest.mark.parametrize(
    ("text", "options", "advice"),
    [
        ("All men are mortal.", ("--from", "unicode"), "leave out --from"),
        ("Bee ⊑ Insect", (), "give --from dl."),
    ],
)
def test_another_notation_is_recognised_once(cli, text, options, advice):
    assert cli("prove", text, *options, stdin=f"{text}\n{text}\n").err.count(advice) == 1
    assert (
        cli("prove", "--batch", "-", *options, stdin=problems(*[([text], text)] * 2)).err.count(advice) == 1
    )


def test_a_batch_answers_every_line_in_order(cli):
    text = problems((["Wet", "Rain"], "Rain"), (["Rain ∧"], "Rain"), (UNENDING, "Rain")) + "\nRain\n"
    text += problems((["Rain"], "Wet"))
    result = cli("prove", "--batch", "-", "--json", "--timeout", "0.5", stdin=text)
    rows = list(map(json.loads, result.out.splitlines()))
    assert [(row["line"], row["label"], row["used"]) for row in rows] == [
        (1, "true", [2]),
        (2, "untranslated", []),
        (3, "timeout", []),
        (5, "untranslated", []),
        (6, "unknown", []),
    ]
    assert result.status == 1
    assert "line 2: premise 1: expected a formula" in result.err
    assert "line 5: this is not JSON" in result.err


def test_a_batch_without_json_prints_labels(cli):
    result = cli("prove", "--batch", "-", stdin=problems((["Rain"], "Rain"), (["Rain"], "¬Rain")))
    assert (result.status, result.out) == (0, "true\nfalse\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "is required"),
        (("Rain", "--batch", "-"), "not allowed with"),
        (("--batch", "-", "-i", "-"), "leave out -i"),
        (("Rain", "--timeout", "0"), "more than 0"),
        (("Rain", "--timeout", "nan"), "more than 0"),
        (("Rain", "-i", "no-such-file.txt"), "no-such-file.txt: No such file"),
    ],
)
def test_a_wrong_call(cli, arguments, message):
    result = cli("prove", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
