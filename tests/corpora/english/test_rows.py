from nl2fol import parse
from nl2fol.corpora import english
from nl2fol.corpora.english import texts
from nl2fol.corpora.english.treebank import plain_text


def test_each_row_is_in_one_split_with_its_markup_and_a_formula(monkeypatch):
    lines = texts.own_lines("labelled")[::150]
    monkeypatch.setattr(texts, "own_lines", lambda folder: lines)
    rows = [row for split in ("train", "validation", "test") for row in english.rows(split)]
    assert len(rows) == len({row["text"] for row in rows}) > 0.7 * len(lines)
    for row in rows:
        assert tuple(row) == english.COLUMNS and plain_text(row["markup"]) == row["text"]
        assert str(parse(row["formula"])) == row["formula"]


def test_documents_give_their_sentences_and_items(tmp_path, monkeypatch):
    monkeypatch.delenv("NL2FOL_DATA", raising=False)
    assert not list(texts.document_sentences())
    monkeypatch.setenv("NL2FOL_DATA", str(tmp_path))
    assert not list(texts.document_sentences())
    page = "# The leave rules\n\nAll **staff** get leave. Ask us. Write to a@b.org today.\n\n"
    page += "You may stay if:\n- you are ill, or\n- you have a child. Its age is no matter.\n"
    for folder, text in (("tts-handbook", page), ("other", "This one is not for training.")):
        (tmp_path / "documents" / folder).mkdir(parents=True)
        (tmp_path / "documents" / folder / "page.md").write_text(text)
    assert list(texts.document_sentences()) == [
        *("All staff get leave.", "You may stay if:"),
        *("you are ill", "you have a child.", "Its age is no matter."),
    ]
