"""Penn Treebank tags for words that are already split, from NLTK or spaCy."""

import io
from collections.abc import Callable, Sequence
from functools import cache

from nl2fol.downloads import check_online
from nl2fol.machine import Unavailable, cache_folder, require_extra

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

    from nl2fol.atomic.perceptron import Perceptron

    try:
        return Perceptron(nltk.PerceptronTagger())
    except (LookupError, OSError, ValueError):  # it is missing, or only partly written
        _download_nltk_model()
    return Perceptron(nltk.PerceptronTagger())


def _download_nltk_model() -> None:
    import nltk
    from filelock import FileLock

    try:
        check_online()
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "tagger.lock"):  # the process on each core misses it at the same time
            nltk.download(_NLTK_MODEL, quiet=True, raise_on_error=True, print_error_to=io.StringIO())
    except (OSError, ValueError) as error:
        raise Unavailable(
            f"could not download NLTK's tagger from {_NLTK_ADDRESS} ({error}). "
            f"To work offline, set NLTK_DATA to a folder that holds taggers/{_NLTK_MODEL}/"
        ) from None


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
