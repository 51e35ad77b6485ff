"""Proper names, real and invented."""

from nl2fol.corpora.english.generator.draw import Draw, Subject
from nl2fol.corpora.english.generator.rulebook import everyday

_LETTERS = "ABCDEFGHJKLMNPQRSTVWXZ"
_PRONOUNS = {name: pronoun for pronoun in ("he", "she") for name in everyday(pronoun)}


def name(draw: Draw) -> Subject:
    share = draw.random.random()
    if share < 0.42:
        return person(draw, draw.pick(("he", "she")))
    if share < 0.57:
        return _named(_surname(draw), draw.pick(("he", "she", "it")))
    if share < 0.78:
        return _named(_invented(draw), "it")
    known = draw.word("name")
    return _named(known, _PRONOUNS.get(known.split()[0], "it" if known.startswith("the ") else ""))


def person(draw: Draw, pronoun: str) -> Subject:
    """A name that shows whether its bearer is "he" or "she"."""
    first = draw.listed(pronoun)
    if draw.chance(0.72):
        return _named(first, pronoun)
    title = draw.pick(("Mr.", "Sir", "King") if pronoun == "he" else ("Mrs.", "Ms.", "Lady"))
    middle = draw.pick((f"{draw.pick(_LETTERS)}.", draw.listed(pronoun), "van", "de la"))
    start = draw.pick(
        (*[first] * 5, title, f"{first} {middle}", f"{draw.pick(('Dr.', 'Professor'))} {first}")
    )
    return _named(f"{start} {_surname(draw)}", pronoun)


def _named(text: str, pronoun: str) -> Subject:
    marked = f"the [m {text[4:]}]" if text.startswith("the ") else f"[m {text}]"
    return Subject(marked, pronoun, human=pronoun in ("he", "she"), again=marked)


def _surname(draw: Draw) -> str:
    return draw.listed("surname") if draw.chance(0.4) else draw.invented().title()


def _invented(draw: Draw) -> str:
    noun = draw.listed("thing").title()
    match draw.random.randrange(11):
        case 0:
            return f"{draw.pick(_LETTERS)}{draw.pick(('-', '', 'X', 'R-'))}{draw.random.randrange(1, 990)}"
        case 1:
            model = draw.pick((*_LETTERS, *"23456789", "360", "II", "Pro"))
            return f"{draw.pick((noun, _surname(draw)))} {model}"
        case 2:
            return "".join(draw.pick(_LETTERS) for _ in range(draw.pick((1, 2, 3, 3, 4))))
        case 3:
            return draw.pick((noun, draw.listed("adjective").title()))
        case 4:
            return f"{draw.pick(('', 'the '))}{draw.listed('adjective').title()} {noun}"
        case 5:
            return f"the {draw.listed('institution')} of {draw.pick(('', 'New ', 'San '))}{_surname(draw)}"
        case 6:
            return f"{draw.pick(('', 'the '))}{_surname(draw)} {noun} {draw.listed('institution')}"
        case 7:
            title = (
                f"{noun} {draw.pick(('of the', 'and the', 'in a', 'for'))} {draw.listed('person').title()}"
            )
            return draw.pick((title, f'"{title}"', f'"The {noun}"'))
        case 8:
            return f"{draw.pick(('Lake', 'Mount', 'Fort', 'North', 'St.', 'Project'))} {_surname(draw)}"
        case _:
            return f"{_surname(draw)} {draw.listed('institution')}"
