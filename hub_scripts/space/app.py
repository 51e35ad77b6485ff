"""The demo's Space: sentences in, formulas out."""

import os
from pathlib import Path

import gradio

from nl2fol import Translation, Translator, checkpoint, render
from nl2fol.checkpoints import bundled
from nl2fol.hub.cards import example
from nl2fol.logic.notations import FORMATS

# A Space has nl2fol beside this file, where the process that converts a model must find it too.
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, (str(Path(__file__).parent), os.getenv("PYTHONPATH")))
)

MOST_LINES = 200
OWN = "the model's own"
TRANSLATORS = {name: Translator.from_pretrained(name) for name in bundled()}


def translate(text: str, model: str, to: str) -> str:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise gradio.Error(f"Give at most {MOST_LINES} lines.", print_exception=False)
    translator = TRANSLATORS[model]
    to = translator.default_format if to == OWN else to
    return "\n".join(written(each, to) for each in translator.translate(lines))


def written(translation: Translation, to: str) -> str:
    if translation.formula is None:
        return f"No formula: {translation.error}"
    try:
        return render(translation.formula, to)
    except ValueError as error:
        return f"No formula: {error}"


demo = gradio.Interface(
    translate,
    [
        gradio.Textbox(label="Sentences, one a line", lines=4),
        gradio.Dropdown(bundled(), label="Model"),
        gradio.Dropdown([OWN, *FORMATS], label="Format"),
    ],
    gradio.Textbox(label="Formulas", lines=8),
    examples=[[example(checkpoint(name)), name, OWN] for name in bundled()],
    cache_examples=False,
    title="nl2fol",
    flagging_mode="never",
    analytics_enabled=False,
)

if __name__ == "__main__":
    demo.launch()
