"""The thesis's decoder could see the tokens that it was to predict. These show that ours cannot."""

import pytest
import torch

from nl2fol.logic.notations import parse
from nl2fol.training.examples import collate, encode
from nl2fol.training.model import new_model, prepare_to_copy
from nl2fol.training.recipes import recipe_with
from nl2fol.training.vocabularies import learn_codec

PAIRS = [
    ("PersonX sings, xAttr, loud", parse("∀x (Person(x) ∧ Sing(x) → Loud(x))")),
    ("PersonX mends a kite, xAttr, handy", parse("∀x ∀a (Person(x) ∧ Mend(x, a) ∧ Kite(a) → Handy(x))")),
]


def model_and_batch(name):
    recipe = recipe_with(name, width=32, feed_forward=64)
    codec = learn_codec(PAIRS * 3, "sound-rules", recipe, {})
    batch = collate(list(encode(PAIRS, codec)), codec)
    return new_model(recipe, codec).eval(), codec, batch, batch.pop("labels")


@pytest.mark.parametrize("attention", ["eager", "sdpa"])
@pytest.mark.parametrize("name", ["small", "thesis"])
def test_the_decoder_cannot_see_the_token_that_it_predicts_or_any_later_one(name, attention):
    model, codec, batch, labels = model_and_batch(name)
    model.set_attn_implementation(attention)
    if name == "small":
        prepare_to_copy(model, codec, word_dropout=0)
    given = batch.pop("decoder_input_ids")
    assert torch.equal(given[-1, 1:], labels[-1, :-1])  # the label at a place is the input at the next
    before = model(**batch, decoder_input_ids=given).logits
    for place in range(1, given.shape[1]):
        changed = given.clone()
        changed[:, place:] = codec.ids["<unk>"]
        after = model(**batch, decoder_input_ids=changed).logits
        assert torch.equal(after[:, :place], before[:, :place])
        assert not torch.allclose(after[:, place], before[:, place])


def test_the_saved_model_computes_what_the_trained_one_did():
    model, codec, batch, _ = model_and_batch("small")
    restore = prepare_to_copy(model, codec, word_dropout=0)
    torch.nn.init.normal_(model.model.shared.weight)  # training moves every row, the padding's too
    trained = model(**batch).logits
    restore()
    assert torch.allclose(model(**batch).logits[..., : trained.shape[-1]], trained, atol=1e-4)
