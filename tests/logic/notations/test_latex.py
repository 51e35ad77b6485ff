import pytest

from nl2fol import parse, render
from nl2fol.logic.formula import Atom, Constant, Variable, for_all
from tests.logic.engines import export, run
from tests.logic.random_formulas import ODD_NAMES


@pytest.mark.parametrize(
    ("formula", "latex"),
    [
        ("∀x (Cat(x) → ¬Dog(x))", r"\forall x\, (\mathrm{Cat}(x) \rightarrow \neg \mathrm{Dog}(x))"),
        ("∃≥2 cat (cat ≠ tom)", r"\exists^{\geq 2} \mathit{cat}\, (\mathit{cat} \neq \mathsf{tom})"),
        ("A ⊕ B ↔ A ∨ B", r"\mathrm{A} \oplus \mathrm{B} \leftrightarrow \mathrm{A} \lor \mathrm{B}"),
        ('Café_2("50% & $")', r"\textrm{Café\_2}(\textsf{50\%\ \&\ \$})"),
        (r'"\\input{a}"', r"\textrm{\textbackslash{}input\{a\}}"),
        ("猫", r"\textrm{[U+732B]}"),
    ],
)
def test_formulas(formula, latex):
    assert render(parse(formula), "latex") == latex


def test_a_source_is_no_magic_comment():
    assert "\n% Source: !TeX program = sh\n" in export("latex", ["Rain"], "!TeX program = sh")


def test_pdflatex_sets_every_name(tmp_path):
    names = [*ODD_NAMES, r"\undefined", *["".join(map(chr, range(n, n + 16))) for n in range(0, 0x190, 16)]]
    formulas = [for_all([Variable(name)], Atom(name, (Variable(name), Constant(name)))) for name in names]
    text = export("latex", [*formulas, "∃≤2 x (A ⊕ x = b)"], "a\n\\undefined ^^M\\undefined 猫")
    (tmp_path / "theory.tex").write_text(text, "utf-8")
    options = "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape"
    result = run("pdflatex", "texlive-latex-base", *options, "theory.tex", cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    assert "Missing character" not in (tmp_path / "theory.log").read_text("latin-1")
