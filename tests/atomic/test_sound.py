import re
from pathlib import Path
from random import Random

import pytest

from nl2fol.atomic.sound import LITERALS, STYLE
from nl2fol.atomic.statement import ATOMIC_2020_RELATIONS, ATOMIC_RELATIONS, Statement, bare, read_statement
from nl2fol.atomic.style import Dropped
from nl2fol.english import lexicon
from nl2fol.logic.formula import Atom, Constant, atoms, conjuncts, free_variables
from nl2fol.logic.names import words_of_name
from nl2fol.logic.notations import open_theory

RELATIONS = ATOMIC_RELATIONS + ATOMIC_2020_RELATIONS
MANUAL = (Path(__file__).parents[2] / "docs" / "sound-rules.md").read_text(encoding="utf-8")
DOCUMENTED = re.findall(r"^\| (.+) \| (\w+) \| (.+) \| `(.+)` \|$", MANUAL, re.MULTILINE)

ROWING = [
    ("xEffect", "has no energy", "¬∃b (Have(x, b) ∧ Energy(b))"),
    ("xEffect", "doesn't swim", "¬Swim(x)"),
    ("xReact", "not lonely", "¬FeelLonely(x)"),
    ("xWant", "to not sink", "WantToNotSink(x)"),
    ("xWant", "to impress him", "WantToImpress(x, y)"),
    ("oWant", "to pay him", "WantToPay(y, x)"),
    ("xWant", "PersonY to pay", "WantSomeoneToPay(x, y)"),
    ("xWant", "to pay PersonY", "WantToPay(x, y)"),
    ("xNeed", "a boat or a raft", "∃b (Need(x, b) ∧ Boat(b)) ∨ ∃c (Need(x, c) ∧ Raft(c))"),
    (
        "xNeed",
        "to find his oars and untie the boat",
        "∃b ∃c (NeedToFind(x, b) ∧ Oar(b) ∧ Have(x, b) ∧ NeedToUntie(x, c) ∧ Boat(c))",
    ),
    ("xEffect", "has no food or water", "¬∃b (Have(x, b) ∧ Food(b)) ∧ ¬∃c (Have(x, c) ∧ Water(c))"),
    ("xEffect", "becomes hot and thirsty", "BecomeHot(x) ∧ BecomeThirsty(x)"),
    ("xWant", "to explore the island", "WantToExplore(x, a)"),
    ("xWant", "to explore another island", "∃b (WantToExplore(x, b) ∧ AnotherIsland(b))"),
    ("xEffect", "is praised by person y.", "PraisedBy(x, y)"),
    ("xIntent", "to ask PersonY if she is cold", "IntendToAskIfIsCold(x, y, y)"),
    ("xEffect", "PersonX's arms are sore", "∃b (Sore(b) ∧ Arm(b) ∧ Have(x, b))"),
]

HEADS = [
    ("PersonX rows", "xNeed", "money to buy oars", "∃a ∃b (NeedSomethingToBuy(x, a, b) ∧ Money(a) ∧ Oar(b))"),
    ("PersonX rows", "xEffect", "has someone to race", "∃a (HaveSomeoneToRace(x, a) ∧ Someone(a))"),
    ("PersonX rows", "xNeed", "to have learned about tides", "∃a (NeedToLearnAbout(x, a) ∧ Tide(a))"),
    ("PersonX rows", "xNeed", "he practiced", "NeedToPractice(x)"),
    ("PersonX rows", "xWant", "praised", "WantToBePraised(x)"),
    ("PersonX rows", "xNeed", "boots", "∃a (Need(x, a) ∧ Boot(a))"),
    ("PersonX rows", "xNeed", "water", "∃a (Need(x, a) ∧ Water(a))"),
    ("PersonX rows", "xWant", "to get back to shore", "∃a (WantToGetBackTo(x, a) ∧ Shore(a))"),
    ("PersonX rows", "xWant", "to see something new", "∃a (WantToSee(x, a) ∧ SomethingNew(a))"),
    ("PersonX rows", "xIntent", "doesn't want to swim", "¬IntendToSwim(x)"),
    ("PersonX rows", "xIntent", "because they like it", "ActBecauseLikeIt(x, x)"),
    ("PersonX rows", "xEffect", "person x arms ache", "∃a (Ache(a) ∧ Arm(a) ∧ Have(x, a))"),
    ("PersonX rows", "xWant", "to race another person", "∃u (Person(u) ∧ WantToRace(x, u))"),
    ("PersonX oils PersonX's oars", "xWant", "to dry oars", "WantToDry(x, a)"),
    ("PersonX oils PersonX's oars", "HinderedBy", "Jo hid them", "∃b (CanBeHinderedIfHide(x, b, a) ∧ Jo(b))"),
    ("PersonX hails PersonY", "HinderedBy", "they avoid PersonX", "CanBeHinderedIfAvoid(x, y, x)"),
    ("PersonX hails PersonY", "xEffect", "shakes their hand", "∃a (Shake(x, a) ∧ Hand(a) ∧ Have(y, a))"),
    ("PersonX hails PersonY", "xEffect", "tells PersonY he admires her", "TellAdmires(x, y, x, y)"),
    (
        "PersonX rows",
        "HinderedBy",
        "the lock on the shed is stuck",
        "∃a ∃b (CanBeHinderedIfOnIsStuck(x, a, b) ∧ Lock(a) ∧ Shed(b))",
    ),
    ("oar", "ObjectUse", "use it as a lever", "∃b (CanBeUsedAs(a, b) ∧ Lever(b))"),
]

RULES = [
    ("PersonX dozes, xEffect, snores", "∀x (Person(x) ∧ Doze(x) → Snore(x))"),
    (
        "PersonX hoards the oars, oEffect, cannot row",
        "∀x ∀a (Person(x) ∧ Hoard(x, a) ∧ Oar(a) → ∃u (Person(u) ∧ ¬CanRow(u) ∧ Other(u)))",
    ),
    (
        "PersonX polishes PersonY's boots, xWant, to return them",
        "∀x ∀y ∀a (Person(x) ∧ Person(y) ∧ Polish(x, a) ∧ Boot(a) ∧ Have(y, a) → WantToReturn(x, a))",
    ),
    (
        "PersonX hands ___ to PersonZ, xWant, to get it back",
        "∀x ∀z ∀a (Person(x) ∧ Person(z) ∧ HandTo(x, a, z) → WantToGetBack(x, a))",
    ),
    (
        "PersonX does n't greet PersonY, oReact, hurt",
        "∀x ∀y (Person(x) ∧ Person(y) ∧ ¬Greet(x, y) → FeelHurt(y))",
    ),
    ("PersonX never owned ___, xAttr, frugal", "∀x (Person(x) ∧ ¬∃a Own(x, a) → Frugal(x))"),
    ("PersonX never owned ___, isFilledBy, a yacht", "∀x ∀a (Person(x) ∧ NeverOwn(x, a) → CanBeYacht(a))"),
    ("PersonX tries not to sneeze, xAttr, polite", "∀x (Person(x) ∧ TryNotToSneeze(x) → Polite(x))"),
    (
        "PersonX is mending a kite, xAttr, a hard worker",
        "∀x ∀a (Person(x) ∧ Mend(x, a) ∧ Kite(a) → HardWorker(x))",
    ),
    (
        "PersonX visits PersonY 's aunt 's farm, xReact, calm, rested",
        "∀x ∀y ∀a ∀b (Person(x) ∧ Person(y) ∧ Visit(x, a) ∧ Farm(a) ∧ Have(b, a) ∧ Aunt(b) ∧ Have(y, b) "
        "→ FeelCalm(x) ∧ FeelRested(x))",
    ),
    (
        "PersonX oils PersonY hinge, xWant, something to drink",
        "∀x ∀y ∀a (Person(x) ∧ Person(y) ∧ Oil(x, a) ∧ Hinge(a) ∧ Have(y, a) "
        "→ ∃b (WantSomethingToDrink(x, b) ∧ Something(b)))",
    ),
    (
        "PersonX gives PersonY soup, xWant, to take a photo of PersonY",
        "∀x ∀y ∀a (Person(x) ∧ Person(y) ∧ Give(x, y, a) ∧ Soup(a) "
        "→ ∃b (WantToTake(x, b) ∧ Photo(b) ∧ Of(b, y)))",
    ),
    (
        "PersonX mends a kite, HinderedBy, it is raining",
        "∀x ∀a (Person(x) ∧ Mend(x, a) ∧ Kite(a) → CanBeHinderedIfItRain(x))",
    ),
    ("PersonX mends a kite, xEffect, feels proud", "∀x ∀a (Person(x) ∧ Mend(x, a) ∧ Kite(a) → FeelProud(x))"),
    ("PersonX feels proud, xWant, to go home", "∀x (Person(x) ∧ FeelProud(x) → WantToGoHome(x))"),
    (
        "PersonX wants to go home, xEffect, mends a kite",
        "∀x (Person(x) ∧ WantToGoHome(x) → ∃a (Mend(x, a) ∧ Kite(a)))",
    ),
]


def rule(statement):
    return STYLE.rule(statement, *STYLE.to_tag(statement))


def head_of(*fields):
    """As it reads inside its rule: alone, its free variables are printed with a `?`."""
    return str(rule(Statement(*fields)).body.right).replace("?", "")


@pytest.mark.parametrize(("event", "relation", "inference", "head"), DOCUMENTED + HEADS)
def test_heads_of_statements(event, relation, inference, head):
    assert head_of(event, relation, inference) == head


def test_no_table_row_of_the_manual_goes_unchecked():
    rows = [line for line in MANUAL.splitlines() if line.startswith("|")]
    assert len(DOCUMENTED) == sum(not row.startswith(("| event |", "| --- |")) for row in rows)


def test_the_command_in_the_manual(cli):
    line, printed = re.search(r'^\$ echo "(.+)" \| nl2fol rules -\n(.+)$', MANUAL, re.MULTILINE).groups()
    assert cli("rules", "-", stdin=line).out == printed + "\n"


def test_the_manual_shows_every_relation():
    assert {relation for _, relation, _, _ in DOCUMENTED} == set(STYLE.relations) == set(RELATIONS)


@pytest.mark.parametrize(("relation", "inference", "head"), ROWING)
def test_heads(relation, inference, head):
    assert head_of("PersonX rows PersonY to the island", relation, inference) == head


@pytest.mark.parametrize(("line", "expected"), RULES)
def test_rules(line, expected):
    assert str(rule(read_statement(line))) == expected


@pytest.mark.parametrize(
    ("relation", "inference", "event"),
    [
        ("xEffect", "falls asleep", "PersonX fell asleep"),
        ("xReact", "proud", "PersonX feels proud"),
        ("xAttr", "a hard worker", "PersonX is a hard worker"),
        ("xWant", "to go home", "PersonX wants to go home"),
        ("xNeed", "to rest", "PersonX needs to rest"),
    ],
)
def test_a_head_matches_the_body_of_the_same_event(relation, inference, event):
    head = rule(Statement("PersonX rows", relation, inference)).body.right
    body = rule(Statement(event, "xAttr", "calm")).body.left
    assert conjuncts(body)[1:] == conjuncts(head)


@pytest.mark.parametrize(
    ("event", "relation", "inference", "reason"),
    [
        ("PersonX rows", "xWant", "None.", "empty"),
        ("PersonX rows", "xWant", "", "empty"),
        ("PersonX rows", "xWant", "?!", "empty"),
        ("PersonX rows", "oEffect", "nothing", "empty"),
        ("?", "xWant", "to rest", "no words"),
        ("PersonX rows", "isFilledBy", "boats", "no blank"),
        ("PersonX rows", "xNeed", "a boat, " * 21, "more than 20 things"),
    ],
)
def test_dropped(event, relation, inference, reason):
    with pytest.raises(Dropped, match=reason):
        rule(Statement(event, relation, inference))


def jumbles(count):
    random = Random(0)
    lines = [line for line, _ in RULES] + [row[2] for row in HEADS]
    words = " ".join([*lines, "and or , not no 's her of that there nobody"]).split()
    for _ in range(count):
        event, inference = (" ".join(random.choices(words, k=random.randint(1, 6))) for _ in range(2))
        yield Statement(f"PersonX {event}", random.choice(RELATIONS), inference)


def test_any_words_give_a_closed_rule_whose_names_come_from_them():
    made = 0
    for statement in jumbles(5000):
        try:
            formula = rule(statement)
        except Dropped:
            continue
        made += 1
        allowed = set(LITERALS)
        for word in map(bare, statement.text.split()):
            allowed |= {word, lexicon.lemma(word, "verb"), lexicon.lemma(word, "noun")}
        assert not free_variables(formula), statement
        assert {word for atom in atoms(formula) for word in words_of_name(atom.predicate)} <= allowed, (
            statement
        )
    assert made > 4500


def test_the_rules_load_in_clingo_and_allow_a_person():
    clingo = pytest.importorskip("clingo")
    theory = open_theory("clingo")
    statements = [read_statement(line) for line, _ in RULES] + [Statement(*row[:3]) for row in DOCUMENTED]
    formulas = [*map(rule, statements), Atom("Person", (Constant("ann"),))]
    control = clingo.Control(["--warn=none"])
    control.add("base", [], "".join(map(theory.add, formulas)) + theory.close())
    control.ground([("base", [])])
    assert control.solve().satisfiable
