"""`pipeline("text2text-generation")`: finished formulas from nl2fol's models, ordinary text from others."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, GenerationConfig
from transformers.pipelines.base import Pipeline

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import render
from nl2fol.models import checked_settings
from nl2fol.models.codings.codec import Codec, Hypothesis, Source, open_codec
from nl2fol.models.decoding import Decoder
from nl2fol.translator import Translation, Translator

if TYPE_CHECKING:
    import numpy as np

    from nl2fol.models.parsing.analyser import Analyser
    from nl2fol.models.parsing.layout import Encoded

_BATCH = 256
_SUBWORD_BATCH = 16  # `generate` keeps the score of every subword at every step


def register(pipelines: ModuleType, task: str) -> None:
    getattr(pipelines, "REMOVED_TASKS", {}).pop(task, None)
    pipelines.PIPELINE_REGISTRY.register_pipeline(task, Text2TextPipeline, AutoModelForSeq2SeqLM, type="text")
    # With this mark, `save_pretrained` writes a checkpoint that demands `trust_remote_code`.
    del Text2TextPipeline._registered_impl


class Text2TextPipeline(Pipeline):
    _pipeline_calls_generate = True
    _default_generation_config = GenerationConfig(max_new_tokens=256)
    _load_tokenizer = True
    _load_processor = _load_image_processor = _load_feature_extractor = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        settings = getattr(self.model.config, "nl2fol", {})
        self._method = checked_settings(settings, self.model.name_or_path)["method"] if settings else None
        has_codec = settings and self._method != "parse"
        self._codec = open_codec(settings, self.tokenizer.backend_tokenizer) if has_codec else None

    def __call__(self, inputs: Any, **options: Any) -> Any:
        """`[{"generated_text": ...}]` for one text, and one such object for each of several.

        Our models take `to`, a format, and `either`. A refused sentence has an empty `generated_text` and an
        `error`. They choose their own length and beam, so that a formula is never cut short.
        """
        if self._method is None:
            results = super().__call__(inputs, **options)
            if isinstance(inputs, list) and all(len(result) == 1 for result in results):
                return [result for (result,) in results]
            return results
        asked = {**getattr(self, "_generate_kwargs", {}), **self._forward_params}
        asked |= {**options, **options.get("generate_kwargs", {})}
        if asked.get("do_sample") or (asked.get("num_return_sequences") or 1) > 1:
            raise ValueError("an nl2fol model gives one checked formula; it does not sample or list others")
        model = self._on_torch(options.get("batch_size") or self._batch_size)
        translator = Translator(
            Path(self.model.name_or_path), either=asked.get("either", "exclusive"), model=model
        )
        to = options.get("to") or self._postprocess_params.get("to") or translator.default_format
        sentences = [inputs] if isinstance(inputs, str) else inputs
        records = (_record(each, to) for each in translator.stream(sentences))
        # Like other pipelines, answer a data set or a generator lazily.
        return list(records) if isinstance(sentences, Sequence) else ([record] for record in records)

    def _on_torch(self, batch: int | None) -> "Analyser | Decoder":
        if self._codec:
            batch = batch or (_SUBWORD_BATCH if self.model.config.model_type == "t5" else _BATCH)
            return Decoder(self._codec, partial(self._search, self._codec, batch))
        from nl2fol.models.parsing.analyser import Analyser
        from nl2fol.models.parsing.parser import Parser

        return Analyser(Parser(self.tokenizer.backend_tokenizer, self._classify))

    @torch.inference_mode()
    def _classify(self, batch: "list[Encoded]") -> "np.ndarray":
        from nl2fol.models.parsing.parser import first_pieces

        ids, cases, mask = zip(*((each.ids, each.cases, [1] * len(each.ids)) for each in batch), strict=True)
        inputs = {
            name: pad_sequence([*map(torch.tensor, rows)], batch_first=True).to(self.device)
            for name, rows in (("input_ids", ids), ("token_type_ids", cases), ("attention_mask", mask))
        }
        return first_pieces(self.model(**inputs).logits.float().cpu().numpy(), batch)

    @torch.inference_mode()
    def _search(
        self, codec: Codec, batch: int, sources: Sequence[Source], beams: int
    ) -> list[list[Hypothesis]]:
        found = []
        for start in range(0, len(sources), batch):
            ids = [[codec.ids[token] for token in source.tokens] for source in sources[start : start + batch]]
            hypotheses = list(self._generate(codec, ids, beams))
            found += [hypotheses[at : at + beams] for at in range(0, len(hypotheses), beams)]
        return found

    def _generate(self, codec: Codec, ids: list[list[int]], beams: int) -> Iterator[Hypothesis]:
        # A beam search sizes its tables by the whole vocabulary.
        model = self.model if beams > 1 else _narrowed(self.model, codec.settings["outputs"])
        output = model.generate(
            **self.tokenizer.pad({"input_ids": ids}, return_tensors="pt").to(self.device),
            **(
                {"num_beams": beams, "num_return_sequences": beams, "length_penalty": 0.0}
                if beams > 1
                else {}
            ),
            output_scores=True,
            return_dict_in_generate=True,
        )
        if beams > 1:
            totals = output.sequences_scores
        else:
            logits = torch.stack([step[:, : codec.settings["outputs"]] for step in output.scores], dim=1)
            written = output.sequences[:, 1:]  # (batch, steps)
            chosen = logits.log_softmax(-1).gather(-1, written[..., None])[..., 0]
            totals = chosen.masked_fill(written == self.tokenizer.pad_token_id, 0).sum(-1)
        return zip(map(codec.written, output.sequences.tolist()), totals.exp().tolist(), strict=True)

    # What follows serves every other model.

    def _sanitize_parameters(
        self,
        truncation: bool | None = None,
        clean_up_tokenization_spaces: bool | None = None,
        to: str | None = None,
        generate_kwargs: dict[str, Any] | None = None,
        **generation: Any,
    ) -> tuple[dict[str, Any], ...]:
        steps = (
            {"truncation": truncation},
            {**(generate_kwargs or {}), **generation},
            {"clean_up_tokenization_spaces": clean_up_tokenization_spaces, "to": to},
        )
        return tuple({name: value for name, value in step.items() if value is not None} for step in steps)

    def preprocess(self, text: str, truncation: bool = False) -> Any:
        return self.tokenizer(text, truncation=truncation, return_token_type_ids=False, return_tensors="pt")

    def _forward(self, inputs: Any, **generation: Any) -> dict[str, torch.Tensor]:
        ids = self.model.generate(**inputs, **self._prepare_generate_kwargs(generation))
        return {"ids": ids.view(len(inputs["input_ids"]), -1, ids.shape[-1])}  # (batch, returned, tokens)

    def postprocess(self, outputs: dict[str, torch.Tensor], to: str | None = None, **decoding: Any) -> Any:
        if to:
            raise ValueError("`to` names a format for formulas, and nl2fol did not train this model")
        texts = self.tokenizer.batch_decode(outputs["ids"][0], skip_special_tokens=True, **decoding)
        return [{"generated_text": text} for text in texts]


def _narrowed(model: Any, outputs: int) -> Any:
    """A view of the model that scores only the tokens that it may write. The rest would double the work."""
    view, head = copy(model), copy(model.lm_head)
    head._parameters = {"weight": model.lm_head.weight[:outputs], "bias": None}
    view._modules = model._modules | {"lm_head": head}
    view._buffers = {name: bias[:, :outputs] for name, bias in model._buffers.items()}  # BART has one
    return view


def _record(translation: Translation, to: str) -> dict[str, Any]:
    if translation.formula is None:
        return {"generated_text": "", "error": str(translation.error)}
    try:
        text, *readings = (render(each, to) for each in (translation.formula, *translation.readings))
        return {"generated_text": text} | ({"readings": readings} if readings else {})
    except Inexpressible as error:
        return {"generated_text": "", "error": str(error)}
