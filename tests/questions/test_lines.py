import pytest

from nl2fol.questions.lines import english_lines, is_english

ENGLISH = [
    "Tom sings or Ann dances",
    "Tom sings (or both)",
    "Tom (painter) sings.",
    "Tom sings.",
    "TOM SINGS",
    "all birds fly",
    "all birds fly.",
    "- all birds fly",
    "all birds fly (or swim)",
    "all x-rays are harmful",
    "Tom & Ann sing!",
    "AT&T is a company.",
    "The student(s) passed.",
    "- Tom sings",
    '"Tom sings."',
    "“Tom sings”",
    "The room is ~20 metres long.",
    "Einstein wrote that E=mc^2.",
    "Tom likes cats | dogs.",
    "The Food and Drug Administration(FDA) approves drugs.",
    "Student(s), teachers and parents are welcome.",
    "Why?",
    "Premises:",
]
FORMULAS = ["Rain", "Rain.", "-Rain", "- Rain", "Rain xor Snow", "Rain & Wet", "all x. Cat(x)", "all x Rain"]
FORMULAS += ["Hero(captain marvel)", "Hero (captain marvel)", "all man Mortal (man)", '"it rains" -> Wet']
MALFORMED = ["", "Cat(tom", "Cat (tom", "Rain &", "Rain ∧ it is wet", "Cat(tom) and Dog(rex)", "Bee ⊑ Insect"]
MALFORMED += ["forall x Cat x", "it rains -> it is wet", "tom = the cat"]
MALFORMED += ["Cat(tom) and not Dog(rex)", "Rain | Hero(the big man) |", "big red bee := insect ^ animal"]
FORMULAS += ['"it is wet" | Rain', "all man Mortal(man)", '"a is b = c"']


@pytest.mark.parametrize("text", ENGLISH + FORMULAS + MALFORMED)
def test_what_is_english(text):
    assert is_english(text) == (text in ENGLISH)


def test_quoted_words_are_a_name_only_among_formulas():
    assert english_lines(['"it rains" → Wet', '"it rains"', "Wet"]) == set()
    assert english_lines(['"Tom sings"', "Tom is happy"]) == {'"Tom sings"', "Tom is happy"}
    assert english_lines(['"Tom sings"', '"Ann sings"']) == {'"Tom sings"', '"Ann sings"'}
    assert english_lines(['"Tom sings."', "Sings(tom)"]) == {'"Tom sings."'}
