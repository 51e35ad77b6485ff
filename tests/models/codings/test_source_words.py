import pytest

from nl2fol.models.codings.source_words import definition_words, sound_words, thesis_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spiders have 8 legs.", "spiders have 8 legs ."),
        ("a bee have NUM leg .", "a bee have NUM leg ."),
        ("\ufeffA ship’s log (or logbook)", "a ship's log ( or logbook )"),
        ("at least 1,000 cells", "at least 1000 cells"),
        ("two hundred and six bones", "206 bones"),
        ("a hundred legs", "100 legs"),
        ("a dozen eggs", "12 eggs"),
        ("twenty four hours", "24 hours"),
        ("3 million cells", "3000000 cells"),
        ("one thousand two hundred seats", "1200 seats"),
        ("between one hundred and two hundred seats", "between 100 and 200 seats"),
        ("eight legs", "eight legs"),
        ("two 4 wheel carts", "two 4 wheel carts"),
        ("2.5 metres", "2.5 metres"),
    ],
)
def test_definition_words(text, words):
    assert definition_words(text) == tuple(words.split())


def test_a_word_that_both_halves_hold_is_marked():
    words = sound_words("PersonX buys kites, xWant, to fly the kite")
    assert " ".join(words) == "personx buys kites ECHO1 XWANT to fly the kite ECHO1"


def test_a_users_word_is_never_a_mark():
    assert [word for word in thesis_words("PersonX shouts ECHO1, xAttr, LOUD") if word.isupper()] == ["XATTR"]
