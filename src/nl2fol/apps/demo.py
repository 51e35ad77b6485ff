"""The demo, on Gradio: `nl2fol demo` and the Space."""

from html import escape

import gradio

from nl2fol.apps.demo_results import OWN_FORMAT, proof, translation
from nl2fol.hub.cards import example
from nl2fol.logic.notations import FORMATS
from nl2fol.models import bundled, checkpoint

_STORY = "All humans are mortal.\nSocrates is a human.\nSocrates owns a dog."
_QUESTION = "Socrates is mortal."


def interface() -> gradio.Blocks:
    models = sorted(bundled(), key=lambda name: name != "english")
    with gradio.Blocks(title="nl2fol", analytics_enabled=False) as demo:
        gradio.Markdown("## nl2fol: English in, logic out")
        with gradio.Row(equal_height=True):
            text = gradio.Textbox(
                _example(models[0]),
                label="English, or formulas one a line",
                lines=3,
                scale=3,
                elem_id="text",
            )
            with gradio.Column(scale=2), gradio.Group():
                with gradio.Row():
                    model = gradio.Dropdown(models, label="Model")
                    to = gradio.Dropdown([OWN_FORMAT, *FORMATS], label="Export format")
                meanings = gradio.Checkbox(label="Export the meanings of long names")
        translate = gradio.Button("Translate", variant="primary", elem_id="translate")
        table = gradio.HTML(elem_id="table")
        with gradio.Row():
            with gradio.Column(scale=3):
                question = gradio.Textbox(
                    _QUESTION if models[0] == "english" else "",
                    label="Does this follow?",
                    placeholder="A statement; with none, the sentences are checked for a clash",
                    max_lines=1,
                    submit_btn="Prove",
                    elem_id="question",
                )
                answer = gradio.Textbox(label="Answer", lines=7, interactive=False, elem_id="answer")
            export = gradio.Textbox(
                label="Export", lines=11, interactive=False, buttons=["copy"], scale=2, elem_id="export"
            )
        triggers = [demo.load, translate.click, question.submit, to.change, meanings.change]
        gradio.on(triggers, translated, [text, model, to, meanings], [table, export], api_name="translate")
        question.submit(proved, [text, question, model], answer, api_name="prove")
        model.change(_example_unless_edited, [text, model], text, api_visibility="private")
    return demo


def serve(port: int | None = None) -> gradio.Blocks:
    """On this machine alone. Each setting is given, so that no GRADIO_ variable can open it up."""
    demo = interface()
    demo.launch(
        server_name="127.0.0.1",
        server_port=port,
        share=False,
        run_history=False,
        enable_monitoring=False,
        mcp_server=False,
        ssr_mode=False,
        footer_links=[],
        quiet=True,
        prevent_thread_lock=True,
    )
    return demo


def translated(text: str | None, model: str, to: str, meanings: bool) -> tuple[str, str]:
    try:
        return translation(text or "", model, to, meanings)
    except ValueError as error:
        return f"<em>No formulas: {escape(str(error))}</em>", ""


def proved(text: str | None, question: str | None, model: str) -> str:
    try:
        return proof(text or "", question or "", model)
    except ValueError as error:
        return f"No answer: {error}"


def _example(model: str) -> str:
    return _STORY if model == "english" else example(checkpoint(model))


def _example_unless_edited(text: str, model: str) -> str:
    return _example(model) if not text or text in map(_example, bundled()) else text
