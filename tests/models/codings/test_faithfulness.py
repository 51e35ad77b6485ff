import pytest

from nl2fol import parse
from nl2fol.corpora.definitions import generate
from nl2fol.models.codings.faithfulness import check_axiom, check_line, check_rule
from nl2fol.models.codings.source_words import definition_words, sound_words


def fault(sentence, axiom):
    try:
        check_line(sentence)
        check_axiom(parse(axiom, "dl") if isinstance(axiom, str) else axiom, definition_words(sentence))
    except ValueError as error:
        return str(error)


@pytest.mark.parametrize(
    ("sentence", "axiom", "reason"),
    [
        ("A kiln is an oven that fires clay.", "Kiln ⊑ Oven", "leaves out 'fires'"),
        ("Nothing that has gills is a mammal.", "∃have.Gill ⊑ Mammal", "leaves out 'nothing'"),
        ("An emu is a bird that doesn't fly.", "Emu ⊑ Bird ⊓ ∃fly.⊤", 'leaves out "doesn\'t"'),
        ("An emu is a bird that runs.", "Emu ⊑ Bird ⊓ ¬∃run.⊤", "denies something"),
        ("A raft is not a boat that has a keel.", "Raft ⊑ ¬Boat ⊓ ∃have.Keel", "apart from the clause"),
        ("Rafts are not boats driven by sails.", "Raft ⊑ ¬Boat ⊓ ∃drivenBy.Sail", "apart from the clause"),
        ("A cow eats only grass.", "Cow ⊑ ∃eat.Grass", "leaves out 'only'"),
        ("An ant has six legs.", "Ant ⊑ ∃have.Leg", "leaves out 'six'"),
        ("A lessee is a person who rents.", "Lessee ⊑ PersonWhoRent", "takes 'who' for part of a name"),
        ("Few cats are swimmers.", "FewCat ⊑ Swimmer", "only a part of a class"),
        ("Birds are usually animals that fly.", "Bird ⊑ ≥0 animal.Fly", "the noun 'animal' for a verb"),
        ("Ada Lovelace was a writer.", "AdaLovelace ⊑ Writer", "the name of one thing"),
        ("A pike is a fish. Anglers catch them.", "Pike ⊑ Fish", "more than one sentence"),
    ],
)
def test_an_unfaithful_axiom_is_refused(sentence, axiom, reason):
    assert reason in fault(sentence, axiom)


@pytest.mark.parametrize(
    ("sentence", "axiom"),
    [
        ("In pottery, a kiln (or furnace) is a kind of oven, such as an anagama.", "Kiln ⊑ Oven"),
        ("A Great Dane is a dog with no more than one tail.", "GreatDane ⊑ Dog ⊓ ≤1 have.Tail"),
        ("Border Collies are dogs. They herd sheep.", "BorderCollie ⊑ Dog ⊓ ∃herd.Sheep"),
        ("A whale is not a fish but has fins.", "Whale ⊑ ¬Fish ⊓ ∃have.Fin"),
        ("Only birds have feathers.", "∃have.Feather ⊑ Bird"),
    ],
)
def test_what_the_conventions_leave_out_is_no_fault(sentence, axiom):
    assert fault(sentence, axiom) is None


def test_a_rule_may_not_leave_out_a_word():
    words = sound_words("PersonX sets fires, xAttr, reckless")
    check_rule(parse("∀x ∀a (Person(x) ∧ Set(x, a) ∧ Fire(a) → Reckless(x))"), words)
    with pytest.raises(ValueError, match="leaves out 'fires'"):
        check_rule(parse("∀x (Person(x) ∧ Set(x) → Reckless(x))"), words)


def test_a_rule_may_not_leave_out_a_person():
    with pytest.raises(ValueError, match="leaves out PersonZ"):
        check_rule(
            parse("∀x (Person(x) ∧ Lie(x) → Sly(x))"), sound_words("PersonX lies to PersonZ, xAttr, sly")
        )


def test_the_generators_own_axioms_nearly_all_pass():
    assert sum(fault(each.text, each.formula) is not None for each in generate(1000, 3)) < 10
