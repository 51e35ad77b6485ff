import random
import sys
from types import SimpleNamespace

import pytest

from nl2fol import parse, render
from nl2fol.cli import convert, main
from nl2fol.documents import Row
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import FORMATS, open_theory
from tests.logic.random_formulas import random_formula

RULES = "∀x (Café(x) → Open(x))\n\nCafé(zoë)\n"
EXPORTS = {
    "tptp": """\
% cafe stands for Café/1
% ∀x (Café(x) → Open(x))
fof(f1, axiom, ! [X] : (cafe(X) => open(X))).
% zoe stands for zoë
% Café(zoë)
fof(f2, axiom, cafe(zoe)).
""",
    "smtlib": """\
(set-logic UFNRA)
(declare-sort Thing 0)
; Cafe stands for Café/1
(declare-fun Cafe (Thing) Bool)
(declare-fun Open (Thing) Bool)
; ∀x (Café(x) → Open(x))
(assert (forall ((?x Thing)) (=> (Cafe ?x) (Open ?x))))
; zoe stands for zoë
(declare-const zoe Thing)
; Café(zoë)
(assert (Cafe zoe))
(check-sat)
""",
    "prolog": """
% open_ stands for Open/1
:- table open_/1. :- multifile open_/1.
% cafe stands for Café/1
:- table cafe/1. :- multifile cafe/1.
% ∀x (Café(x) → Open(x))
open_(X) :- cafe(X).

% zoe stands for zoë
% Café(zoë)
cafe(zoe).
""",
    "clingo": """
% cafe stands for Café/1
#defined cafe/1.
#defined open/1.
% ∀x (Café(x) → Open(x))
open(X) :- cafe(X).

% zoe stands for zoë
% Café(zoë)
cafe(zoe).
""",
    "latex": "\n% Source: Café(zoë)\n$\\textrm{Café}(\\textsf{zoë})$\n\n\\end{document}\n",
}


@pytest.mark.parametrize("to", EXPORTS)
def test_a_file_becomes_one_theory(cli, to):
    result = cli("convert", "--to", to, stdin=RULES)
    assert (result.status, result.err) == (0, "")
    assert result.out.endswith(EXPORTS[to])


def test_arguments_in_another_notation(cli):
    result = cli("convert", "--from", "dl", "--to", "thesis", "Bee ⊑ Insect", "Bee ⊑ ∃make.Wax")
    assert result.out.splitlines() == [
        "A x ( ( bee (x) ) -> insect (x) )",
        "A x ( ( bee (x) ) -> E y ( make (x,y) & wax (y) ) )",
    ]


@pytest.mark.parametrize(("to", "kept"), [("prolog", "\ncat(felix).\n"), ("owl", ":Cat :felix)")])
def test_failures_are_named_by_line_and_the_rest_is_written(cli, to, kept):
    result = cli("convert", "--to", to, stdin="Cat(tom\n\n¬Between(a, b, c)\nCat(felix)\n")
    *malformed, inexpressible = result.err.splitlines()
    assert result.status == 1
    assert malformed == ["line 1: this bracket is never closed at column 4", "  Cat(tom", "     ^"]
    assert inexpressible.startswith("line 3: ")
    assert kept in result.out
    assert "tom" not in result.out and "etween" not in result.out


def test_lines_past_a_limit_are_named(cli):
    result = cli("convert", "--to", "unicode", stdin=f"{'(' * 5000}\n{'A' * 1_000_000}\nRain\n")
    assert (result.status, result.out) == (1, "Rain\n")
    assert "line 1: the formula is nested deeper" in result.err
    assert "line 2: the formula is longer" in result.err


@pytest.mark.parametrize(
    ("saved", "options"),
    [
        (RULES.encode("utf-8-sig"), []),
        (RULES.replace("\n", "\r\n").encode(), []),
        (RULES.replace("\n", "\r").encode(), []),
        (RULES.replace("é", "e\u0301").replace(" ", "\xa0").replace("\n", " \t\n").rstrip().encode(), []),
        (RULES.encode("utf-16"), ["--encoding", "utf-16"]),
    ],
    ids=["BOM", "CRLF", "CR", "pasted", "UTF-16"],
)
def test_files_as_they_are_saved(cli, tmp_path, saved, options):
    (tmp_path / "rules.txt").write_bytes(saved)
    assert cli("convert", "-i", tmp_path / "rules.txt", "--to", "tptp", *options).out == EXPORTS["tptp"]


def test_a_wrong_encoding_leaves_the_output_alone(cli, tmp_path):
    source, target = tmp_path / "rules.txt", tmp_path / "rules.p"
    source.write_bytes(b"Rain\n" * 5000 + "Café(zoë)".encode("cp1252"))
    target.write_text("old")
    result = cli("convert", "-i", source, "-o", target, "--to", "tptp")
    assert (result.status, target.read_text()) == (2, "old")
    assert "--encoding" in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Rain"], "--to"),
        (["Rain", "--to", "lisp"], "invalid choice"),
        (["Rain", "--to", "tptp", "--base-iri", "https://example.org/a"], "for owl and turtle"),
        (["Rain", "--to", "tptp", "-i", "rules.txt"], "not both"),
        (["--to", "smtlib", "-i", "absent.txt"], "absent.txt: No such file"),
    ],
)
def test_a_wrong_call(cli, arguments, cause):
    result = cli("convert", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("to", FORMATS)
def test_no_formulas_make_an_empty_theory(cli, to):
    result = cli("convert", "--to", to, stdin="\n")
    assert (result.status, result.out) == (0, open_theory(to).close())


@pytest.mark.parametrize("to", ["unicode", *EXPORTS])
def test_several_processes_write_what_one_does(cli, monkeypatch, to):
    monkeypatch.setattr(convert, "_LINES_A_BATCH", 7)
    monkeypatch.setattr("nl2fol.machine.cores", lambda: 2)
    rng = random.Random(0)
    names = ["Cafe", "Café", "not", "{0}"]
    lines = [render(random_formula(rng, names, 3, variables="xy", free=n % 9 == 0)) for n in range(300)]
    theory, out, err = open_theory(to), "", ""
    for number, line in enumerate(lines, 1):
        try:
            out += theory.add(parse(line), line)
        except Inexpressible as error:
            err += f"line {number}: {error}\n"
    result = cli("convert", "--to", to, stdin="\n".join(lines))
    assert (result.out, result.err) == (out + theory.close(), err)


def test_output_starts_before_the_input_ends(monkeypatch):
    lines, unread = iter([Row(1, ("Rain",), {})] * 1000), []
    monkeypatch.setattr(convert, "_LINES_A_BATCH", 10)
    monkeypatch.setattr("nl2fol.machine.cores", lambda: 2)
    monkeypatch.setattr(convert, "formula_input", lambda *source: lines)
    watcher = SimpleNamespace(write=lambda text: unread.append(lines.__length_hint__()), flush=lambda: None)
    monkeypatch.setattr(sys, "stdout", watcher)
    assert main(["convert", "--to", "clingo"]) == 0
    assert unread[0] > 900
