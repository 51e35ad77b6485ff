"""Seq2SeqTrainer, made to evaluate from the sentence alone and to keep the run's record up to date."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from transformers import Seq2SeqTrainer, TrainerCallback, TrainerControl

from nl2fol.corpora.configs import Row
from nl2fol.models.codings.codec import Codec
from nl2fol.models.record import Record
from nl2fol.scoring.token_scores import score
from nl2fol.training import records


class DecodingTrainer(Seq2SeqTrainer):
    control: TrainerControl

    def __init__(self, codec: Codec, recorder: "Recorder", **arguments: Any) -> None:
        super().__init__(callbacks=[recorder], **arguments)
        self._codec = codec

    def evaluate(self, *_: Any, **__: Any) -> dict[str, float]:
        rows: Sequence[Row] = self.eval_dataset
        if not rows:
            self.control.should_evaluate = False
            return {}
        scores = score(self.decode([row["text"] for row in rows]), [row["formula"] for row in rows])
        metrics = {f"eval_{name}": value for name, value in scores.items()}
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def decode(self, sentences: Sequence[str]) -> list[str]:
        """Greedy output for each sentence; empty for one that the model refuses. No formula goes in."""
        codec = self._codec
        sources = codec.sources(sentences)
        inputs = [{"input_ids": [codec.ids[token] for token in source.tokens]} for source in sources.values()]
        texts = [""] * len(sentences)
        if inputs:
            # Several processes fill their last batches with repeats, which come after the real rows.
            predictions = self.predict(inputs).predictions[: len(inputs)]
            for at, ids in zip(sources, predictions.tolist(), strict=True):
                texts[at] = codec.text(codec.written(ids), sources[at])
        return texts


class Recorder(TrainerCallback):
    def __init__(self, record: Record, started: float) -> None:
        self._record = record
        self._earlier_seconds = record["cpu_seconds"] - started

    def on_evaluate(self, args: Any, state: Any, control: Any, metrics: dict[str, float], **_: Any) -> None:
        scores = {name.removeprefix("eval_"): value for name, value in metrics.items()}
        earlier = [each for each in self._record["validation"] if each["step"] < state.global_step]
        self._record["validation"] = [*earlier, {"step": state.global_step, **scores}]

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        control.should_evaluate |= state.global_step == state.max_steps

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._record["saved_step"] = state.global_step
        self._record["cpu_seconds"] = round(self._earlier_seconds + time.process_time())
        self._record["device"] = args.device.type
        if state.is_world_process_zero:
            records.write(Path(args.output_dir).parent, self._record)
