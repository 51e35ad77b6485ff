import json
import random
import re
import textwrap
from itertools import islice, repeat

import pytest

from nl2fol.documents import Item, Style, blocks, nesting
from nl2fol.documents.reader import read_lines, read_text, read_texts

RICH, POOR = "Tom is rich.", "Tom is not rich."
STORY = [
    "All humans are mortal.",
    "It is not true that Tom is rich.",
    "Dr. Lee likes Ann Smith.",
    "Everyone who knows Bob is ill.",
    "If Ann sings, then Bob pays 3.5 dollars to Carl.",
    "Ann left Paris in 1990.",
    "No dog that barks at Tom likes plan B.",
    "Nobody believes that Ann met Al.",
    "The cat is on the mat or the dog is in Rome.",
]


def texts(text, **style):
    return [each.text for each in read_text(text, Style(**style))]


def stated(text):
    return [each.text for each in read_text(text) if not (each.completes or each.items)]


@pytest.mark.parametrize(
    ("first", "second", "label"),
    [
        ("Rule 1: ", "Rule 2: ", "Rule 1"),
        ("Rule 1. ", "Rule 2. ", "Rule 1"),
        ("**Rule 1:** ", "**Rule 2**: ", "Rule 1"),
        ("Premise 1 - ", "Premise 2 - ", "Premise 1"),
        ("P1. ", "P2. ", "P1"),
        ("P1: ", "P2: ", "P1"),
        ("(P1) ", "(P2) ", "(P1)"),
        ("A. ", "B. ", "A"),
        ("I. ", "II. ", "I"),
        ("1.", "2.", "1"),
        ("1 - ", "2 – ", "1"),
        ("Rule\xa01:\xa0", "Rule 2:\u202f", "Rule 1"),
        ("1\t", "2\t", "1"),
        ("1 ", "2 ", "1"),
        ("REQ-12 ", "REQ-13: ", "REQ-12"),
        ("- [REQ-12] ", "- [REQ-13] ", "[REQ-12]"),
        ("3.1.2 ", "3.2 ", "3.1.2"),
        ("(iv) ", "(v) ", "(iv)"),
        ("§ 7 ", "§ 8. ", "§ 7"),
        ("Rule 1:\n", "Rule 2:\n", "Rule 1"),
        ("- [x] ", "* [ ] ", None),
        ("> ", "> > ", None),
        ("    ", "\t", None),
    ],
)
def test_a_label_is_no_part_of_its_sentence(first, second, label):
    found = list(read_text(f"{first}{RICH}\n{second}{POOR}"))
    assert ([each.text for each in found], found[0].label) == ([RICH, POOR], label)


@pytest.mark.parametrize(
    "lines",
    [
        ["E. Coli is a germ.", "J. Smith sings.", "3 Americans sing.", "1.5 litres is a lot.", "-1 is odd."],
        ["COVID-19 is a disease.", "Room 12 is empty.", "Rule 4 applies to Tom.", "R2D2 is a robot."],
        ["Tom sings", "Ann dances", "all birds fly", "The light is on", "Bob signs in"],
        ["tom is rich", "if tom is rich, ann sings", "rex chases felix"],
        ["All humans are mortal", "Socrates is a human.", "Ann likes plan B.", "Bob sings", "Carl sings."],
        [
            "Tom owns a dog",
            "Tom met Ann",
            "Ann read the policy",
            "Ann sings.",
            "Bo works for Acme",
            "Cy sings.",
        ],
        ["Tom breaks rules", "Dogs obey rules", "Ann is tall."],
        ["Tom has 2*3*4 apples.", "Tom`s dog is Ann`s dog.", "The <name> is short.", '"Tom sings."'],
    ],
)
def test_one_sentence_a_line_stays_as_it_is(lines):
    assert texts("\n".join(lines)) == texts("\n\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"It is not true that\n{RICH}", [f"It is not true that {RICH}"]),
        (f"Everyone who likes\n{RICH}", [f"Everyone who likes {RICH}"]),
        ("Tom is rich\nif Ann is", ["Tom is rich if Ann is"]),
        ("Tom is well-\nknown. Ann likes\nBob.", ["Tom is well-known.", "Ann likes Bob."]),
        ("Tom left in\n1990. Ann stayed.", ["Tom left in 1990.", "Ann stayed."]),
        ('He said "Go. Now." Ann met Dr.\nLee.', ['He said "Go. Now."', "Ann met Dr. Lee."]),
        (
            "All A are B. All B are C. Cy is ill. Di is.",
            ["All A are B.", "All B are C.", "Cy is ill.", "Di is."],
        ),
        (f"Access rules\n{RICH}\n\nRules for visitors\n\n{POOR}", [RICH, POOR]),
        (f"---\ntitle: A\n---\n# One\n{RICH}\n---\nTwo\n===\n**Three more**\n\n{POOR}", [RICH, POOR]),
        (f"```\n{POOR}\n```\n<!--\n{POOR}\n--> {RICH}\n\n[a]: http://b.c\n", [RICH]),
        ("_Tom_ is [**rich**](http://a.b/c_(d)).[^1] ~~No.~~ <b>`Tom`</b> is not rich.", [RICH, POOR]),
        (f"No.\tStatement\n1\t{RICH}\n2\t{POOR}", [RICH, POOR]),
        (f"| id | rule | by |\n|---|---|---|\n| 1 | {RICH} | Ann |\n| 2 | {POOR} | Bo |", [RICH, POOR]),
        (f"The rules are:\n- Tom is rich; and\n- {POOR}", ["Tom is rich", POOR]),
        (f'"Rule 1: {RICH}"\n- **Wealth.** {POOR}', [RICH, POOR]),
    ],
)
def test_documents(text, expected):
    assert stated(text) == texts(text) == expected


def test_a_sentence_knows_its_place():
    text = f"# Money\r\n\r\n4. *Tom* is\r\n   rich. {POOR}\r\n5. Ann sings.\r\n\r\nBo sings."
    found = list(read_text(text))
    assert [text[each.start : each.end] for each in found[:2]] == ["Tom* is\r\n   rich.", POOR]
    assert [(each.line, each.label) for each in found] == [(3, "4"), (4, "4"), (5, "5"), (7, None)]
    assert {each.heading for each in found} == {"Money"}
    assert [each.paragraph - found[0].paragraph for each in found] == [0, 0, 0, 1]


def test_a_lead_in_carries_its_list():
    text = (
        "You can apply if:\n\n(a) you are ill; and\n(b) you have:\n(i) a son, or\n(ii) a cat.\n\nAnn is ill."
    )
    lead_in, fact = read_text(text)
    inner = (Item("a son", 5, "(i)", "(i) ", "or"), Item("a cat.", 6, "(ii)", "(ii) "))
    assert lead_in.items == (
        Item("you are ill", 3, "(a)", "(a) ", "and"),
        Item("you have:", 4, "(b)", "(b) ", None, inner),
    )
    assert lead_in.written == "You can apply if: (a) you are ill and (b) you have: (i) a son or (ii) a cat."
    assert not (lead_in.completes or fact.completes)


@pytest.mark.parametrize(
    "text",
    [
        f"You can apply if\n\n* {RICH}\n\n* {POOR}",
        f"You can apply if:\n{RICH}\n{POOR}",
        f"- You can apply if:\n- {RICH}\n- {POOR}",
        f"## You can apply if:\n1. {RICH} {POOR}\n\n   {RICH}\n2. {POOR}",
        f"One of the following is true.\n- {RICH}\n- {POOR}",
        f"The following statements are false:\n- {RICH}",
        f"Exceptions:\n- {RICH}\n{POOR}\n- {POOR}",
        f"- Ann sings,\n- Tom sings, or\n- {POOR}",
        f"- Ann sings\n\nor\n\n- {POOR}",
        "If:\n- Ann sings\n- Bob sings\n\nthen Tom is rich.",
    ],
)
def test_an_item_that_completes_something_is_not_stated(text):
    assert stated(f"{text}\n\nBo swims.") == ["Bo swims."]
    assert "Tom is" in " ".join(each.written for each in read_text(text))


@pytest.mark.parametrize(("item", "fault"), [("you are {{ age }}", "placeholder"), ("P(a)", "a formula")])
def test_a_fault_in_an_item_is_its_lead_ins(item, fault):
    style = Style(is_formula=lambda line: "P(a)" in line)
    [lead_in] = read_text(f"You can apply if:\n- you are ill, or\n- {item}", style)
    assert fault in lead_in.fault


def test_premises_are_one_paragraph_and_share_a_list():
    found = read_texts(["Ann likes\nBob Smith. Bob sings", "and so on", "It holds if:", "- a b"], paragraph=7)
    assert [(each.line, each.paragraph, len(each.items)) for each in found] == [
        (line, 7, line == 3) for line in (1, 1, 2, 3)
    ]


def test_a_heading_with_nothing_under_it_is_refused():
    assert "looks like a heading" in next(read_text("Access rules")).fault


def test_a_glossary_keeps_its_terms():
    assert texts("B12: A vitamin.\n**Bee:** An insect.", glossary=True) == [
        "B12: A vitamin.",
        "Bee: An insect.",
    ]


@pytest.mark.parametrize("mark", ["", "- ", "{}. ", "Rule {}: ", "({}) ", "REQ-{} "])
def test_wrapping_labelling_and_joining_change_no_sentence(mark):
    rng = random.Random(0)
    for width in range(16, 100, 2):
        story = rng.sample(STORY, len(STORY))
        marked = [mark.format(number) + each for number, each in enumerate(story, 1)]
        layouts = ["\n".join(marked), "\n".join(textwrap.fill(each, width) for each in marked)]
        if mark in ("", "Rule {}: "):
            layouts += [" ".join(marked), textwrap.fill(" ".join(marked), width)]
        for text in layouts:
            assert stated(text) == texts(text, paragraphs=True) == story, text


@pytest.mark.parametrize("line", [RICH, "Tom is rich", f"- {RICH}"])
def test_an_endless_file_is_read_as_it_comes(line):
    assert len(list(islice(read_lines(enumerate(repeat(line), 1)), 2500))) == 2500


def test_limits_and_what_is_never_closed(monkeypatch):
    monkeypatch.setattr(blocks, "MAX_PARAGRAPH", 100)
    monkeypatch.setattr(nesting, "MAX_ITEMS", 10)
    with pytest.raises(ValueError, match="line 1 is past the limit of 100 characters"):
        texts("Tom likes the\n" * 20)
    with pytest.raises(ValueError, match="line 1 is past the limit of 10 items"):
        texts("You can apply if:\n" + "- a b\n" * 20)
    assert [(each.line, bool(each.fault)) for each in read_text(f"{RICH}\n```\n{POOR}")] == [
        (1, False),
        (2, True),
    ]


def test_any_text_gives_sentences_in_order():
    pieces = [
        *'\n\n\n \t.:,|#>-*_`[]()<"',
        "1.",
        "(a) ",
        "Tom is",
        " if",
        " or",
        "---",
        "<!--",
        "-->",
        "&amp;",
    ]
    rng = random.Random(0)
    for _ in range(1500):
        text = "".join(rng.choices(pieces, k=rng.randrange(25)))
        found = [each for each in read_text(text) if not each.fault]
        assert all(each.text and 0 <= each.start < each.end <= len(text) for each in found), text
        assert [each.line for each in found] == sorted(each.line for each in found), text


def test_real_documents_lose_their_markup(public_data):
    folder = public_data / "documents"
    documents = [path.read_text("utf-8") for path in sorted(folder.glob("*/*.md"))[::8]]
    documents += [json.loads(line)["text"] for line in (folder / "sharc.jsonl").read_bytes().splitlines()]
    found = [each for text in documents for each in read_text(text, Style(markdown=True)) if not each.fault]
    assert len(found) > 1500
    assert [each.text for each in found if re.search(r"\]\(|\*\*\w|^#+ |<(?:a|br|td)\b", each.text)] == []
