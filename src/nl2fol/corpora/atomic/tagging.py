"""Penn Treebank tags for words that are already split, from NLTK or spaCy."""

from collections.abc import Callable, Sequence
from functools import cache

from nl2fol.machine import Unavailable, require_extra

Words = tuple[str, ...]
Tags = tuple[str, ...]
Tagger = Callable[[Sequence[Words]], list[Tags]]

_NLTK_MODEL = "averaged_perceptron_tagger_eng"
_NLTK_ADDRESS = (
    f"https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/taggers/{_NLTK_MODEL}.zip"
)
_SPACY_MODEL = "en_core_web_sm"


def _nltk() -> Tagger:
    import nltk

    try:
        model = nltk.PerceptronTagger()
    except LookupError:
        if not nltk.download(_NLTK_MODEL, quiet=True):
            raise Unavailable(
                f"NLTK's tagger could not be downloaded from {_NLTK_ADDRESS}. "
                f"Set NLTK_DATA to a folder that holds taggers/{_NLTK_MODEL}/"
            ) from None
        model = nltk.PerceptronTagger()
    return lambda sentences: [tuple([tag for _, tag in model.tag(list(words))]) for words in sentences]


def _spacy() -> Tagger:
    require_extra("spacy", "spacy")
    import spacy
    from spacy.tokens import Doc

    if not spacy.util.is_package(_SPACY_MODEL):
        raise Unavailable(f"spaCy's tagger is missing. Run: python -m spacy download {_SPACY_MODEL}")
    nlp = spacy.load(_SPACY_MODEL, exclude=["parser", "senter", "ner", "attribute_ruler", "lemmatizer"])
    return lambda sentences: [
        tuple(token.tag_ for token in doc)
        for doc in nlp.pipe(Doc(nlp.vocab, list(words)) for words in sentences)
    ]


TAGGERS = {"nltk": _nltk, "spacy": _spacy}


@cache
def load_tagger(name: str) -> Tagger:
    return TAGGERS[name]()
