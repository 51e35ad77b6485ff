"""Where sentences start: spaCy's sentencizer, with three corrections."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc


def with_sentences(doc: "Doc") -> "Doc":
    """The same document. Boundaries that it already has are kept."""
    from spacy.pipeline import Sentencizer

    if doc.has_annotation("SENT_START"):
        return doc
    for token in Sentencizer()(doc)[1:]:
        before = doc[token.i - 1]
        if before.is_space and before.is_sent_start:  # or a blank line would be a sentence
            if before.i:
                before.is_sent_start = False
            token.is_sent_start = bool(before.i)
        elif before.text.count("\n") > 1:  # a heading has no full stop
            token.is_sent_start = True
        elif token.is_sent_start and before.i and before.is_left_punct and not before.whitespace_:
            token.is_sent_start, before.is_sent_start = False, True  # an opening bracket or quotation mark
    if len(doc) > 1 and doc[-1].is_space:
        doc[-1].is_sent_start = False
    return doc
