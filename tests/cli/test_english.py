"""`prove`, `check` and `translate` with the bundled model."""

import json

import pytest

import nl2fol
from nl2fol.reasoning import parallel as batch
from nl2fol.translator import Translator

HUMANS, SOCRATES, MORTAL = "All humans are mortal.", "Socrates is a human.", "Socrates is mortal."
QUESTION, DOG = "Who is the teacher?", "Tom owns a dog."
RULE, MEANING = "∀x (Human(x) → Mortal(x))", "∀x (OwnsDog(x) ↔ ∃y (Dog(y) ∧ Owns(x, y)))"


def test_a_proof_shows_sentences_and_formulas(cli):
    result = cli("prove", MORTAL, stdin=f"{HUMANS}\n{DOG}\n\nHuman(socrates)\n")
    assert (result.status, result.err) == (0, "")
    assert result.out.splitlines() == [
        "true",
        "The conclusion reads: Mortal(socrates)",
        "It follows from:",
        "  line 4: Human(socrates)",
        f"  line 1: {HUMANS}",
        f"          {RULE}",
        "          So Socrates is mortal.",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", f"- {HUMANS}\n- {SOCRATES}\n"),
        ("a.txt", f"\ufeff1. {HUMANS}\r\n2. Human(socrates)\r\n"),
        ("a.txt", f'"{HUMANS}"\n"Socrates is a human"\n'),
        ("a.csv", f"id;Sentence\n1;{HUMANS}\n2;{SOCRATES}\n"),
        ("a.csv", f"text,formula\n{QUESTION},{RULE}\n{QUESTION},Human(socrates)\n"),
    ],
)
def test_files_as_people_save_them(cli, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    result = cli("prove", MORTAL, "-i", tmp_path / name)
    assert (result.status, result.out.split()[0]) == (0, "true")


def test_a_formula_in_a_list_with_dashes_is_not_taken_as_denied(cli):
    result = cli("prove", MORTAL, stdin=f"- {HUMANS}\n- Human(socrates)\n")
    assert result.status == 2 and "a bullet or a negation" in result.err


def test_a_refused_premise_is_named(cli):
    result = cli("prove", MORTAL, "--json", stdin=f"{HUMANS}\n\n{QUESTION}\n{SOCRATES}\n")
    found = json.loads(result.out)
    assert (result.status, found["label"], found["used"]) == (1, "true", [1, 4])
    assert (found["formulas"], found["conclusion"]) == ([RULE, None, "Human(socrates)"], "Mortal(socrates)")
    [refused] = found["untranslated"]
    assert refused["premise"] == 3 and result.err == f"line 3: {refused['reason']}\n"
    result = cli("check", stdin=f"{HUMANS}\n{QUESTION}\n")
    assert result.status == 1
    assert result.out.startswith(f"untranslated\nNot translated (1 of 2):\n  line 2: {QUESTION}\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Socrates is not ~mortal.", "the sign '~'"),
        ("Tom has 2 + 2 = 4 apples.", "the sign '='"),
        ("The Drug Administration(FDA) approves drugs.", "a bracket that touches a word"),
        ("Why?", "a question"),
    ],
)
def test_a_sentence_with_a_sign_is_left_out_and_blocks_no_proof(cli, line, cause):
    result = cli("prove", MORTAL, "--json", stdin=f"{HUMANS}\n{SOCRATES}\n{line}\n")
    found = json.loads(result.out)
    assert (result.status, found["label"], found["formulas"][2]) == (1, "true", None)
    assert result.err.startswith("line 3: ") and cause in result.err


@pytest.mark.parametrize(
    ("model", "text"), [("english", HUMANS), ("atomic", "If PersonX rows, then PersonX wants to rest")]
)
def test_python_reads_the_items_of_a_list_as_the_command_does(model, text):
    plain, *items = Translator.from_pretrained(model).translate([text, f"- {text}", f'"1. {text}"'])
    assert plain.formula and [item.formula for item in items] == [plain.formula] * 2


def test_a_clash_shows_the_meanings_that_it_needs(cli):
    lines = cli("check", stdin=f"{DOG}\n¬∃x Dog(x)\n").out.splitlines()
    assert [lines[0], *lines[-2:]] == ["inconsistent", "Assuming these meanings of names:", f"  {MEANING}"]


def test_formulas_alone_load_no_model(cli):
    assert cli("prove", "Rain", "-m", "missing", stdin="Rain\n").status == 0
    assert cli("prove", MORTAL, "-m", "missing", stdin="Rain\n").status == 2
    with pytest.raises(ValueError, match="premise 1: this bracket"):
        nl2fol.prove(["Cat(tom"], "Rain", model="missing")


def test_a_batch_is_translated_together_with_a_paragraph_for_each_problem(cli, monkeypatch):
    calls, read = [], Translator.read
    monkeypatch.setattr(
        Translator, "read", lambda own, texts, _: read(own, calls.append([*texts]) or calls[-1])
    )
    monkeypatch.setattr(batch, "cores", lambda: 2)
    problems = [([HUMANS, SOCRATES], MORTAL), ([HUMANS], MORTAL), ([QUESTION], MORTAL), ([HUMANS], QUESTION)]
    text = "".join(json.dumps({"premises": each, "conclusion": goal}) + "\n" for each, goal in problems)
    result = cli("prove", "--batch", "-", stdin=text)
    assert (result.status, result.out.split()) == (1, ["true", "unknown", "untranslated", "untranslated"])
    assert [line.split(": ")[1][:14] for line in result.err.splitlines()] == ["premise 1", "the conclusion"]
    assert [[each.paragraph for each in call] for call in calls] == [[0, 0, 0, 1, 1, 2, 2, 3, 3]]


def test_python():
    found = nl2fol.prove(iter([HUMANS, DOG, nl2fol.parse("Human(socrates)")]), MORTAL)
    assert (found.label, found.used, str(found.formulas[0])) == ("true", (0, 2), RULE)
    assert isinstance(found, nl2fol.Verdict)
    assert nl2fol.check([HUMANS, SOCRATES, "Socrates is not mortal."]).label == "inconsistent"


def test_meanings_are_written_once_and_give_the_same_answer(cli):
    theory = cli("translate", DOG, "Ann owns a dog.", "--meanings").out
    tom, ann, *meanings = theory.splitlines()
    assert (tom, ann, meanings.count(MEANING)) == ("OwnsDog(tom)", "OwnsDog(ann)", 1)
    assert cli("prove", "∃x Dog(x)", "--from", "unicode", stdin=theory).out.startswith("true")
    assert json.loads(cli("translate", DOG, "--meanings", "--json").out)["meanings"] == meanings
    assert cli("translate", DOG).out == "OwnsDog(tom)\n"


LIST = "1. Ann sings if:\n- Tom is rich, or\n- Bob is tall."


def _words(text, spans):
    return {name: [text[start:end] for start, end in places] for name, places in spans.items()}


def test_a_lead_in_and_its_list_are_one_sentence(cli):
    found = json.loads(cli("translate", "--json", stdin=LIST).out)
    assert nl2fol.parse(found["formula"]) == nl2fol.parse("(Rich(tom) ∨ Tall(bob)) → Sings(ann)")
    assert _words(found["text"], found["spans"]) == {
        name: [word]
        for name, word in zip(
            ["Sings", "ann", "Rich", "tom", "Tall", "bob"],
            ["sings", "Ann", "rich", "Tom", "tall", "Bob"],
            strict=True,
        )
    }
    result = cli("prove", "Ann sings.", stdin=f"{LIST}\n\nBob is tall.")
    assert (result.status, result.out.split()[0]) == (0, "true")
    assert "the sign '~'" in cli("check", stdin=LIST.replace("is tall", "is not ~tall today")).err
    assert cli("translate", stdin="- Tom is rich, or\n- Bob is tall.").err.count("no lead-in") == 2


def test_spans_are_offsets_in_the_text_as_it_was_given():
    found = Translator.from_pretrained().translate("Rule 1: **Tom** is\n   rich. Ann sings.")
    words = {"tom": ["Tom"], "Rich": ["rich"], "ann": ["Ann"], "Sings": ["sings"]}
    assert _words(found.text, found.spans) == words


def test_another_reading_is_told_and_is_no_failure(cli):
    text = "Ann sings if:\n- Tom is rich\n- Bob is tall"
    [reading] = json.loads(cli("translate", "--json", stdin=text).out)["readings"]
    result = cli("translate", stdin=text)
    assert (result.status, result.err) == (0, f"line 1: it may also mean: {reading}\n")
    assert {"∧" in result.out, "∧" in reading} == {True, False}


@pytest.mark.parametrize(
    ("either", "sign", "proved", "checked"),
    [("exclusive", "⊕", "false", "inconsistent"), ("inclusive", "∨", "unknown", "consistent")],
)
def test_either(cli, either, sign, proved, checked):
    premises, goal, option = (
        ["Tom is either rich or tall.", "Tom is rich."],
        "Tom is tall.",
        ("--either", either),
    )
    assert cli("translate", premises[0], *option).out == f"Rich(tom) {sign} Tall(tom)\n"
    assert cli("prove", goal, *option, stdin="\n".join(premises)).out.split()[0] == proved
    problem = json.dumps({"premises": premises, "conclusion": goal})
    assert cli("prove", "--batch", "-", *option, stdin=problem).out.split() == [proved]
    assert cli("check", *option, stdin="\n".join([*premises, goal])).out.split()[0] == checked
    assert nl2fol.prove(premises, goal, either=either).label == proved
    assert nl2fol.check([*premises, goal], model=Translator.from_pretrained(either=either)).label == checked


def test_the_conclusions_pronouns_reach_into_the_last_paragraph(cli):
    assert cli("prove", "He is tall.", stdin="Tom is rich.\n\nBob is tall.").out.startswith("true")
