from itertools import islice
from random import Random

from nl2fol.corpora import english
from nl2fol.corpora.english.swaps import Swapper
from nl2fol.english.markup import plain_text, read_markup


def test_every_labelled_line_is_well_formed_and_nearly_all_have_a_formula():
    for split in ("train", "validation", "test"):
        for line in english.labelled(split):
            read_markup(line)
    statements = [line for line in english.labelled("test") if not line.startswith("!")]
    assert len(list(english.rows("test"))) > 0.95 * len(statements) > 300


def test_training_never_sees_a_held_out_sentence():
    held_out = {plain_text(line) for split in ("validation", "test") for line in english.labelled(split)}
    lines = list(islice(english.training_lines(Random(0)), 5000))
    assert held_out.isdisjoint(map(plain_text, lines))
    assert lines == list(islice(english.training_lines(Random(0)), 5000))


def test_a_swap_keeps_number_and_verb_form():
    swap = Swapper(["[n Owls] [v hunt].", "The [n cat] [v sleeps].", "[m Bo] [v sang]."])
    assert swap("[n Dogs] [v bark].", Random(0), 1.0) == "[n Owls] [v hunt]."
    assert swap("The [n dog] [v barks].", Random(0), 1.0) == "The [n cat] [v sleeps]."
