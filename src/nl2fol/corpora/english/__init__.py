"""English sentences: what the parser learns from, and the rows of the config `english`."""

from collections.abc import Iterator

COLUMNS = ("text", "formula", "markup", "origin")


def rows(split: str) -> Iterator[dict[str, str]]:
    """The model-written sentences that the bundled model translates, with its formulas."""
    from nl2fol.corpora.english.texts import own_lines, split_of
    from nl2fol.corpora.english.treebank import plain_text
    from nl2fol.translator import Translator

    lines = {plain_text(line): line for line in own_lines("labelled") if line[0] != "!"}
    for each in Translator.from_pretrained().stream(text for text in lines if split_of(text) == split):
        if each.formula:
            yield dict(
                zip(COLUMNS, (each.text, str(each.formula), lines[each.text], "model-labelled"), strict=True)
            )
