import json
import re
from html.parser import HTMLParser
from urllib.request import ProxyHandler, build_opener

import pytest

from nl2fol import machine
from nl2fol.apps.demo_results import OWN_FORMAT, proof, translation

STORY = "All humans are mortal.\n\nHuman(socrates)\nWho is the teacher?"
MARKUP = ["<svg onload=alert(1)>", 'Tom likes "<q id>Emma</q>".', 'Cat("</td><script>")', "<u1>(a"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, text):
        self.texts.append(text)


def test_formulas_their_words_and_the_export():
    table, export = translation(STORY, "english", OWN_FORMAT, False)
    assert "<b>Human</b> ← humans; <b>Mortal</b> ← mortal" in table
    assert "<td>4</td><td>Who is the teacher?</td><td><em>No formula: " in table
    assert export == "∀x (Human(x) → Mortal(x))\nHuman(socrates)\n"
    plain, explained = (translation("Tom owns a dog.", "english", "tptp", each)[1] for each in (False, True))
    assert plain.count("fof(") == 1 < explained.count("fof(")
    assert (
        "It may also mean"
        in translation("Ann sings if:\n- Bo sings\n- Cy sings", "english", "tptp", False)[0]
    )
    assert "Not wholly exported" in translation("∃x (Cat(x) ∨ Dog(x))", "english", "thesis", False)[0]
    assert translation("A bee is an insect.", "definitions", OWN_FORMAT, False)[1] == "Bee ⊑ Insect\n"


def test_a_question_gets_its_proof_and_no_question_a_check():
    lines = proof(STORY, "Socrates is mortal.", "english").splitlines()
    assert lines[0] == "true" and "  line 3: Human(socrates)" in lines
    assert proof("Rain\n¬Rain", " ", "english").startswith("inconsistent")
    with pytest.raises(ValueError, match="at most 200 sentences"):
        proof("Rain\n" * 201, "Rain", "english")


@pytest.mark.parametrize("to", [OWN_FORMAT, "thesis"])
def test_text_stays_text(to):
    page = Page(translation("\n".join(MARKUP), "english", to, True)[0])
    assert page.tags <= {"table", "style", "tr", "th", "td", "b", "em", "br"}
    assert set(MARKUP) <= set(page.texts)


def test_nothing_is_shared_or_reported_whatever_the_environment_says(monkeypatch):
    gradio = pytest.importorskip("gradio")
    from nl2fol.apps.demo import serve

    outgoing = []
    for name in ("version_check", "_do_analytics_request"):
        monkeypatch.setattr(gradio.analytics, name, lambda *args, **named: outgoing.append("a report"))
    monkeypatch.setattr(gradio.networking, "setup_tunnel", lambda *args, **named: outgoing.append("a tunnel"))
    for name in ("SHARE", "ANALYTICS_ENABLED", "RUN_HISTORY"):
        monkeypatch.setenv(f"GRADIO_{name}", "True")
    demo = serve()
    try:
        assert demo.server.config.host == "127.0.0.1"
        page = build_opener(ProxyHandler({})).open(demo.local_url, timeout=30).read().decode()
        config = json.load(build_opener(ProxyHandler({})).open(f"{demo.local_url}config", timeout=30))
    finally:
        demo.close(verbose=False)
    assert not (outgoing or demo.share or config["analytics_enabled"] or config["run_history"])
    assert not re.search(r'<(?:script|link)[^>]+(?:src|href)="(?:https?:)?//(?!127\.0\.0\.1)', page)
    kinds = {each["props"].get("elem_id"): each["type"] for each in config["components"]}
    assert kinds["answer"] == kinds["export"] == "textbox"


def test_a_missing_extra_or_a_wrong_port(cli, monkeypatch):
    assert "a port is a number" in cli("demo", "--port", "70000").err
    monkeypatch.setattr(machine, "find_spec", lambda name: None)
    assert 'pip install ".[demo]"' in cli("demo").err
