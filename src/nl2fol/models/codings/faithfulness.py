"""Checks that a formula says what its sentence says. Each raises ValueError with the reason."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from nl2fol.atomic.statement import bare
from nl2fol.english import lexicon
from nl2fol.logic import description as dl
from nl2fol.logic.formula import Formula, Variable, atoms, terms_of
from nl2fol.logic.names import words_of_name
from nl2fol.models.codings.source_words import Words

NO_DEFINITION = "this is no definition: it does not say what a class of things is, has or does"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that an axiom expresses by its shape, or that add nothing to a class.
_STRUCTURAL = _words("""
    a an the this that these those any all every each some several various many other another certain its
    their his her it they which who whom whose what where when something anything everything someone anyone
    somebody anybody everyone thing one be am is are was were been being have has had having do does did
    can could may might must will would shall should able capable and or but nor both either neither also as
    well too if then iff just of to with without by for in at from on up than more less fewer most least
    between exactly precisely minimum maximum over under kind type sort form variety term word name mean refer
    denote define call know describe use always often sometimes seldom already yet longer single multiple
    numerous number and/or species breed common specific particular special whatever whoever
""")
_NEGATION = re.compile(
    r"(?:no|not|never|nothing|nobody|none|neither|cannot|without|unable|incapable|\w+n't)$"
)
_DENYING = _words("nor lack lacks lacking except excluding rather instead other")
_IMPLIED_BY_A_RULE = _words("""
    person people i me you your we us our he him she them himself herself itself themselves self x y z
    want need intend feel own now cant wont
""")
_ONLY = _words("only solely exclusively")
_ENDS_A_PHRASE = _words("and but or nor yet and/or , ; .")
_NEVER_IN_A_NAME = _words("an the who whose is are rather instead except unless nothing")
# What the conventions leave out: text in brackets, an opening such as "In law,", and all that follows an
# example, another name, a contrast or a hedge.
_ASIDE = re.compile(
    r"\([^)]*\)|\[[^]]*\]|^\d+ [.)]|^\W*(?:in|within|for|according to) [^,]+,"
    r"|\b(?:such as|like|including|e\.g|i\.e|for (?:example|instance)|especially|particularly|also called"
    r"|known as|called|abbreviated|rather than|instead of|except|usually|typically|often|sometimes"
    r"|generally|normally|commonly|(?:can|could|may|might) (?:also )?be)\b.*|, or [^,]+,"
)
_PART_OF_A_CLASS = re.compile(r"\W*((?:a )?few|most|some|many|several|almost|nearly) [^:–—]*$", re.I)
_SECOND_SENTENCE = re.compile(r"[^\W\d_]{3}[.!?] +(?!(?i:it|they) )[A-Z]\w* \w+ \w")
_NAMED_THING = re.compile(
    r"(?!An? |Every |Each |Any |No )(?:The )?[A-Z][\w.'’-]*(?: (?:of )?[A-Z][\w.'’-]*)+ (?:is|was) "
)


def name_words(formula: Formula) -> set[str]:
    """The words of every name in a rule or an axiom."""
    names = (
        dl.names(formula) if isinstance(formula, dl.Axiom) else [atom.predicate for atom in atoms(formula)]
    )
    return {word for name in names for word in words_of_name(name) or (name,)}


def _roles(concept: dl.Concept) -> Sequence[str]:
    if isinstance(concept, dl.Some | dl.Only | dl.Cardinality | dl.CardinalityPair):
        return dl.role_names(concept.role)
    return ()


def check_rule(rule: Formula, words: Words) -> None:
    """A sound rule has each person of its statement, and each noun, verb and adjective in some name."""
    named = name_words(rule)
    used = {term.name for term in terms_of(rule) if isinstance(term, Variable)}
    for letter in "xyz":
        if letter not in used and (f"person{letter}" in words or f"person{letter}'s" in words):
            raise ValueError(f"it leaves out Person{letter.upper()}")
    for word in words:
        if word not in named and (forms := _content_forms(word)) and forms.isdisjoint(named):
            raise ValueError(f"it leaves out {bare(word)!r}")


@lru_cache(maxsize=1 << 16)
def _content_forms(word: str) -> frozenset[str]:
    """The ways that a rule may spell a word; none for a word that it need not spell."""
    word = bare(word)
    forms = frozenset((word, lexicon.lemma(word, "noun"), lexicon.lemma(word, "verb")))
    is_content = lexicon.readings(word).keys() & {"noun", "verb", "adj"} and not _NEGATION.match(word)
    return forms if is_content and forms.isdisjoint(_STRUCTURAL | _IMPLIED_BY_A_RULE) else frozenset()


def check_line(line: str) -> None:
    """What the line itself shows, letter case included, which the model does not see."""
    line = re.sub(r" *\([^)]*\)", "", line).strip()
    if part := _PART_OF_A_CLASS.match(line):
        raise ValueError(f"this is no definition: {part[1]!r} speaks of only a part of a class")
    if _SECOND_SENTENCE.search(line):
        raise ValueError("there is more than one sentence; give each definition its own line")
    if (name := _NAMED_THING.match(line)) and sum(
        word[0].isupper() for word in name[0].split() if word != "The"
    ) > 1:
        raise ValueError(
            "this is no definition: its subject looks like the name of one thing. "
            "For a class, write the term in lower case"
        )


def check_axiom(axiom: Formula, words: Words) -> None:
    assert isinstance(axiom, dl.Axiom), "a definition gives an axiom"
    concepts = list(dl.concepts(axiom))
    named = name_words(axiom)
    if swallowed := named & _NEVER_IN_A_NAME:
        raise ValueError(f"it takes {min(swallowed)!r} for part of a name")
    for role in (name[0].lower() + name[1:] for concept in concepts for name in _roles(concept)):
        if lexicon.readings(role).keys() - {"adj"} == {"noun"} and role not in _STRUCTURAL:
            raise ValueError(f"it takes the noun {role!r} for a verb")
    numbers = {number for concept in concepts for number in _numbers(concept)}
    kinds = {type(concept) for concept in concepts}
    said = _ASIDE.sub("", " ".join(words)).split()
    for word in said:
        forms = {word, lexicon.singular(word), lexicon.base_verb(word)}
        if forms.isdisjoint(named) and not _expressed(word, forms, numbers, kinds, axiom):
            raise ValueError(f"it leaves out {word!r}")
    if dl.Complement in kinds and not any(_NEGATION.match(word) or word in _DENYING for word in words):
        raise ValueError("it denies something that the sentence does not")
    _check_scope(concepts, said)


def _check_scope(concepts: list[dl.Concept], said: list[str]) -> None:
    """A clause on a denied class belongs inside the negation: "is not a vehicle that has an engine"."""
    closed = {word for word, after in pairwise([*said, "."]) if after in _ENDS_A_PHRASE}
    modified = {form for word in set(said) - closed for form in (word, lexicon.singular(word))}
    for concept in concepts:
        for operand in concept.operands[:-1] if isinstance(concept, dl.Intersection) else ():
            match operand:
                case dl.Complement(dl.Named(name)) if (words_of_name(name) or (name,))[-1] in modified:
                    raise ValueError(f"it denies {name} apart from the clause that follows it")


def _expressed(
    word: str, forms: set[str], numbers: set[dl.Number], kinds: set[type[dl.Concept]], axiom: dl.Axiom
) -> bool:
    """Whether the axiom's shape can account for a word that is in none of its names."""
    if _NEGATION.match(word) or word in _DENYING - {"other"}:
        return bool(kinds & {dl.Complement, dl.Only} or numbers - {0})  # "nothing but", "no more than"
    if word in _ONLY:  # also "only two", "if and only if", "Only birds have feathers"
        return (
            dl.Only in kinds
            or bool(numbers)
            or isinstance(axiom, dl.Equivalent)
            or not isinstance(axiom.left, dl.Named)
        )
    if (number := lexicon.number_of(word)) is not None and word != "one":
        return number in numbers
    is_adverb = word.endswith("ly") and "adv" in lexicon.readings(word)
    return is_adverb or not forms.isdisjoint(_STRUCTURAL) or not any(map(str.isalpha, word)) or word == dl.NUM


def _numbers(concept: dl.Concept) -> Iterator[dl.Number]:
    if isinstance(concept, dl.Cardinality):
        yield concept.number
    elif isinstance(concept, dl.CardinalityPair):
        yield from (concept.first.number, concept.second.number)
