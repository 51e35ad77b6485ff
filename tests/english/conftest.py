import pytest

from nl2fol import Translator


@pytest.fixture(scope="session")
def translate():
    return Translator.from_pretrained().translate
