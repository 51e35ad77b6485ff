"""Tiny random models in the layouts of the Hub's T5 and BERT."""

import json
import string

import torch
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers
from transformers import (
    BartConfig,
    BartForConditionalGeneration,
    BertConfig,
    BertModel,
    PreTrainedTokenizerFast,
    T5Config,
    T5ForConditionalGeneration,
)

from nl2fol.models.codings.word_tokens import SPECIALS
from nl2fol.training.vocabularies import word_level


def write_t5(folder, words, flan=True):
    """Like Flan-T5, with gated layers and an output table of its own, or like the first T5."""
    pieces = ["<pad>", "</s>", "<unk>", "▁", ".", *string.ascii_letters, *(f"▁{word}" for word in words)]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in dict.fromkeys(pieces)], 2))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    torch.manual_seed(0)
    sizes = {"d_model": 32, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_decoder_layers": 1, "num_heads": 4}
    config = T5Config(
        vocab_size=len(pieces) + 5,  # T5's tables have spare rows
        feed_forward_proj="gated-gelu" if flan else "relu",
        tie_word_embeddings=not flan,
        decoder_start_token_id=0,
        **sizes,
    )
    model = T5ForConditionalGeneration(config).eval()
    if flan:
        model.lm_head.weight = torch.nn.Parameter(0.3 * torch.randn_like(model.shared.weight))
    model.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return model


def write_bert(folder, words):
    ids = {
        token: id
        for id, token in enumerate(dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]))
    }
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(ids), **sizes)).save_pretrained(folder)
    tokenizer = Tokenizer(models.WordPiece(ids, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.save(str(folder / "tokenizer.json"))


def write_tagger(folder, encoder):
    """As nl2fol 0.2.0 saved one that started from the BERT in `encoder`."""
    tokens = [*SPECIALS, "[.]", "[n]", "<noun>", "all", "are"]
    sizes = {"d_model": 64, "encoder_layers": 1, "encoder_attention_heads": 2, "encoder_ffn_dim": 64}
    sizes |= {"decoder_layers": 1, "decoder_attention_heads": 2, "decoder_ffn_dim": 64}
    own = {
        "format": 1,
        "task": "english",
        "method": "tag",
        "max_tokens": 128,
        "outputs": 6,
        "smoothed": False,
    }
    config = BartConfig(vocab_size=len(tokens), max_position_embeddings=129, nl2fol=own, **sizes)
    BartForConditionalGeneration(config).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_object=word_level(tokens)).save_pretrained(folder)
    settings = {"config": "english", "method": "tag", "encoder": str(encoder)}
    record = {"format": 1, "nl2fol": "0.2.0", "recipe": "english", "settings": settings, "finished": True}
    (folder / "run.json").write_text(json.dumps(record))
