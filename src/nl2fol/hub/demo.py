"""The demo, on Gradio: sentences in, formulas out."""

import gradio

from nl2fol.checkpoints import bundled, checkpoint
from nl2fol.hub.cards import example
from nl2fol.logic.notations import FORMATS, render
from nl2fol.translator import Translation, Translator

_MOST_LINES = 200
_OWN = "the model's own"


def interface() -> gradio.Interface:
    translators = {name: Translator.from_pretrained(name) for name in bundled()}

    def translate(text: str, model: str, to: str) -> str:
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if len(lines) > _MOST_LINES:
            raise gradio.Error(f"Give at most {_MOST_LINES} lines.", print_exception=False)
        to = translators[model].default_format if to == _OWN else to
        return "\n".join(_written(each, to) for each in translators[model].translate(lines))

    return gradio.Interface(
        translate,
        [
            gradio.Textbox(label="Sentences, one a line", lines=4),
            gradio.Dropdown(bundled(), label="Model"),
            gradio.Dropdown([_OWN, *FORMATS], label="Format"),
        ],
        gradio.Textbox(label="Formulas", lines=8),
        examples=[[example(checkpoint(name)), name, _OWN] for name in bundled()],
        cache_examples=False,
        title="nl2fol",
        flagging_mode="never",
        analytics_enabled=False,
    )


def _written(translation: Translation, to: str) -> str:
    if translation.formula is None:
        return f"No formula: {translation.error}"
    try:
        return render(translation.formula, to)
    except ValueError as error:
        return f"No formula: {error}"
