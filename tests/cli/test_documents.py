"""Documents through each command, and files that must not be lost."""

import json
import zipfile

import pytest

import nl2fol
from nl2fol import machine

RICH, POOR = "Tom is rich.", "Tom is not rich."
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, text: (tmp_path / name).write_text(text, "utf-8") and name


@pytest.mark.parametrize(
    "text",
    [
        f"Rule 1: {RICH}\nRule 2: {POOR}",
        f"id\ttext\n1\t{RICH}\n2\t{POOR}",
        f"Access rules\n\n_{RICH}_ Ann sings. Tom is\nnot rich.",
        f"P1. {RICH}\nP2. ¬Rich(tom)",
    ],
)
def test_a_clash_is_found_however_it_is_written(cli, save, text):
    result = cli("check", "-i", save("in.txt", text))
    assert (result.status, result.out.split()[0]) == (0, "inconsistent")


def test_a_wrapped_line_keeps_its_negation(cli):
    assert cli("prove", RICH, stdin=f"It is not true that\n{RICH}").out.startswith("false")


def test_an_item_is_not_asserted(cli):
    assert not cli("prove", RICH, stdin=f"Ann sings if:\n- {RICH}\n- Bo sings.").out.startswith("true")


def test_several_inputs(cli, save):
    files = "-i", save("a.md", f"# Money\nRule 4: {RICH} Ann sings."), "-i", save("b.csv", f"text\n{POOR}")
    found = [json.loads(line) for line in cli("translate", *files, "--json").out.splitlines()]
    assert [(each["file"], each["line"], each["label"], each["formula"]) for each in found] == [
        ("a.md", 2, "Rule 4", "Rich(tom)"),
        ("a.md", 2, "Rule 4", "Sings(ann)"),
        ("b.csv", 2, None, "¬Rich(tom)"),
    ]
    assert f"  a.md, line 2: Rule 4: {RICH}" in cli("check", *files).out.splitlines()


def test_python_counts_the_premises_as_they_were_given():
    found = nl2fol.prove(["Ann sings. Bo sings.", "# Money", f"P2. Cy sings. {RICH}"], f"{RICH} Cy sings.")
    assert (found.label, found.used) == ("true", (2,))
    assert [each and str(each) for each in found.formulas] == [
        "Sings(ann) ∧ Sings(bo)",
        None,
        "Sings(cy) ∧ Rich(tom)",
    ]
    translator = nl2fol.Translator.from_pretrained()
    assert str(translator.translate(f"Rule 1: {RICH} Ann sings.").formula) == "Rich(tom) ∧ Sings(ann)"
    assert [each.sentence.start for each in translator.translate_document(f"{RICH} {POOR}")] == [0, 13]


def test_prove_and_check_agree_about_a_clash():
    premises = ["Tom owns a dog.", "There are no dogs.", RICH]
    verdicts = [nl2fol.check(premises), nl2fol.prove(premises, RICH), nl2fol.prove(premises, "Ann sings.")]
    assert [(each.label, each.used) for each in verdicts] == [("inconsistent", (0, 1))] * 3


@pytest.mark.parametrize("options", [(), ("--from", "unicode")])
def test_a_dash_is_never_silently_a_negation(cli, options):
    result = cli("prove", "Cat(tom)", *options, stdin="∀x (Cat(x) → Pet(x))\n- Cat(tom)\n")
    assert result.status == 2 and "line 2: a dash and a space" in result.err
    assert cli("prove", "Cat(tom)", *options, stdin="-Cat(tom)").out.startswith("false")
    assert nl2fol.prove(["- Cat(tom)"], "Cat(tom)").label == "untranslated"


@pytest.mark.parametrize(
    "row", ["Tom is tall, or Ann is tall.", "Tom is tall, Ann says.", "Tom has 1,000 cats."]
)
def test_a_sentence_that_a_comma_cut_in_two(cli, save, row):
    result = cli("prove", "Tom is tall.", "-i", save("in.csv", f"text,note\n{row}"))
    assert result.status == 2 and "put quotation marks around the cell" in result.err


@pytest.mark.parametrize("header", ["Statement\n", "Access rules\n", "my_claims\n", ""])
def test_the_header_of_one_column(cli, save, header):
    assert (
        cli("translate", "-i", save("in.csv", f"{header}Ann sings.\n{RICH}")).out == "Sings(ann)\nRich(tom)\n"
    )


def test_a_cell_of_several_sentences(cli):
    def formulas(*options):
        out = cli("translate", "--column", "text", *options, stdin=f"id,text\n7,{RICH} Ann sings").out
        return [json.loads(line)["formula"] for line in out.splitlines()]

    assert formulas("--table", "jsonl") == ["Rich(tom) ∧ Sings(ann)"]
    assert formulas("--table", "jsonl", "--paragraphs") == formulas("--json") == ["Rich(tom)", "Sings(ann)"]


@pytest.mark.parametrize("command", [("translate", "-i"), ("convert", "--to", "tptp", "-i"), ("rules",)])
def test_no_file_is_lost(cli, save, tmp_path, command):
    (tmp_path / "link.txt").symlink_to(save("in.txt", "How are you?"))
    result = cli(*command, "in.txt", "-o", "link.txt")
    assert result.status == 2 and "is the input" in result.err
    assert cli(*command, "in.txt", "-o", save("keep.txt", "kept")).status == 1
    assert [(tmp_path / name).read_text() for name in ("in.txt", "keep.txt")] == ["How are you?", "kept"]


@pytest.mark.parametrize("options", [(), ("--table", "csv")])
def test_excel_is_told_the_encoding(cli, tmp_path, options):
    cli("translate", POOR, "-o", "out.csv", *options)
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert cli("convert", "-i", "out.csv", "--to", "unicode").out == "¬Rich(tom)\n"


def test_word_pdf_and_html(cli, save):
    pytest.importorskip("markitdown")
    with zipfile.ZipFile("in.docx", "w") as file:
        body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in (f"1. {RICH}", POOR))
        file.writestr(
            "word/document.xml", f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
        )
    page = f"BT /F 12 Tf 50 700 Td ({RICH} Tom is) Tj 0 -14 Td (not rich.) Tj ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    numbered = "".join(f"{at} 0 obj\n{each}\nendobj\n" for at, each in enumerate(objects, 1))
    save("in.pdf", f"%PDF-1.4\n{numbered}trailer\n<</Root 1 0 R>>\n%%EOF")
    save("in.html", f"<h1>Money</h1><ul><li><a href='a.html'>Tom</a> is rich.</li></ul><p>{POOR}</p>")
    for name in ("in.docx", "in.pdf", "in.html"):
        assert cli("translate", "-i", name).out == "Rich(tom)\n¬Rich(tom)\n", name
    assert "cannot read bad.docx" in cli("check", "-i", save("bad.docx", RICH)).err


def test_the_missing_extra_is_named(cli, save, monkeypatch):
    monkeypatch.setattr(machine, "find_spec", lambda name: None)
    result = cli("check", "-i", save("in.pdf", "%PDF"))
    assert result.status == 2 and 'pip install ".[documents]"' in result.err
