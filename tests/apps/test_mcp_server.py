"""One server, as a client starts it, answers every call."""

import asyncio
import json
import os
import sys

import pytest

mcp = pytest.importorskip("mcp")

RULES = ["Every cat is a pet.", "Tom is a cat."]
CALLS = {
    "translate": ("translate", {"text": "\n".join(RULES)}),
    "prove": ("prove", {"premises": RULES, "conclusion": "Tom is a pet."}),
    "assume": ("prove", {"premises": RULES, "conclusion": "Tom is rich.", "assume": True}),
    "check": ("check", {"premises": "```\n1. P(a)  # so\n2. $\\neg P(a)$\n```"}),
    "refused": ("translate", {"text": "Ouch, wow!"}),
    "malformed": ("check", {"premises": ["∀x (P(x)"]}),
    "long": ("prove", {"premises": ["P(a)"] * 20_000, "conclusion": "P(a)"}),
    "empty": ("check", {"premises": []}),
    "option": ("prove", {"premises": ["P(a)"], "conclusion": "--batch=pyproject.toml"}),
    "dashes": ("prove", {"premises": ["P(a)"], "conclusion": "--"}),
    "path": ("translate", {"text": "pyproject.toml"}),
}


@pytest.fixture(scope="module")
def results():
    async def talk():
        start = mcp.StdioServerParameters(
            command=sys.executable, args=["-m", "nl2fol", "mcp"], env={**os.environ}
        )
        async with mcp.Client(start) as client:
            answers = await asyncio.gather(*(client.call_tool(*call) for call in CALLS.values()))
            return dict(zip(CALLS, answers, strict=True), tools=(await client.list_tools()).tools)

    return asyncio.run(talk())


def test_the_tools(results):
    assert {tool.name: [*tool.input_schema["properties"]] for tool in results["tools"]} == {
        "translate": ["text"],
        "prove": ["premises", "conclusion", "assume"],
        "check": ["premises"],
    }


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("translate", ["translate"]),
        ("prove", ["prove", "Tom is a pet."]),
        ("assume", ["prove", "Tom is rich.", "--assume"]),
    ],
)
def test_a_tool_gives_the_json_of_its_command(results, cli, name, arguments):
    printed = cli(*arguments, "--json", stdin="\n".join(RULES)).out.splitlines()
    assert [block.text for block in results[name].content] == printed
    found = results[name].structured_content
    assert found.get("result", [found]) == list(map(json.loads, printed))


def test_verdicts(results):
    assert results["prove"].structured_content["label"] == "true"
    assert results["check"].structured_content["label"] == "inconsistent"
    assert results["check"].structured_content["used"] == [2, 3]


def test_a_refusal_says_how_to_go_on(results):
    assert "say it again" in results["refused"].content[-1].text
    assert "line 1: this bracket is never closed" in results["malformed"].content[-1].text


@pytest.mark.parametrize(("name", "cause"), [("long", "100,000 characters"), ("empty", "no formulas")])
def test_a_wrong_call(results, name, cause):
    assert results[name].is_error
    assert cause in results[name].content[0].text


def test_text_is_never_an_option_or_a_path(results):
    assert results["option"].structured_content["label"] == "unknown"  # two negations and an equation
    assert results["dashes"].is_error or results["dashes"].structured_content["label"] == "untranslated"
    assert [each["text"] for each in results["path"].structured_content["result"]] == ["pyproject.toml"]
