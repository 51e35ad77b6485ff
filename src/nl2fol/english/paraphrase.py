"""A formula read back in English: without variables where that is unambiguous, and with them elsewhere.

Quantifiers take scope in the order of their words. A part that ends in a relative clause comes last in its
list, and a list inside another opens with "both" or "either", or stands in brackets.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from nl2fol.english import lexicon, name_wording
from nl2fol.english.name_wording import Agreement, be, indefinite, present, quoted
from nl2fol.logic import formula as logic
from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Function,
    Iff,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    Xor,
    conjunction,
    conjuncts,
)
from nl2fol.logic.limits import TERM_TOO_DEEP, TOO_DEEP, terms_too_deep, too_deep, written_number

_OPERATORS = {"+": "plus", "-": "minus", "×": "times", "/": "divided by"}
_ORDERS = {"<": "less than", "≤": "at most", ">": "greater than", "≥": "at least"}
_COUNTS = {"≥": "at least", "≤": "at most", "=": "exactly"}
_SUBJECTS: dict[str, tuple[str, Agreement]] = {"me": ("I", "I"), "us": ("we", "they"), "you": ("you", "they")}
_THINGS = {"a": "something", "some": "something", "any": "anything", "every": "everything", "no": "nothing"}
_THINGS["not every"] = "not everything"
_OPEN = re.compile(r"\b(?:that|who)\b")
_COMPOUND = re.compile(r"\b(?:that|who|and|or|nor)\b")
_DUTY = re.compile(r"\b(?:must|should|shall|might|would)\b")
_TOP, _INNER, _SINGLE = range(
    3
)  # what a phrase may be: a bare list, one after "both" or "either", or no list


def render(formula: Formula) -> str:
    """One sentence. Raises Inexpressible for a formula past the limits."""
    text = clause(formula)
    starts_with_variable = re.match(r"[a-z][0-9′]*\b(?! thing)", text)
    return (text if starts_with_variable else text[0].upper() + text[1:]) + "."


def clause(formula: Formula) -> str:
    """The same without its capital and full stop, to stand inside a sentence."""
    formula = first_order(formula)
    return _Speaker(formula).statement(formula)


def noun_phrase(variable: Variable, conditions: Sequence[Formula], determiner: str = "any") -> str:
    """Such as "any junior" or "anyone aged 17". The other determiners are "a", "some", "every" and "no"."""
    parts = [part for condition in conditions for part in conjuncts(condition)]
    speaker = _Speaker(And(tuple(parts)))
    try:
        text = speaker.described(variable, parts, determiner)
    except _Awkward:
        return f"{_THINGS[determiner]} {speaker.term(variable)} such that {speaker.part(conjunction(parts))}"
    text = re.sub(r"^(any|some|every)thing that(?= is [\w ]+ years? old)", r"\1one who", text)
    return re.sub(r"^(\w+) (?:who|that) is exactly (\d+) years? old$", r"\1 aged \2", text)


class _Awkward(Exception):
    """The formula has no plain wording of the kind that was tried."""


def _mentions(node: Formula | Term, term: Term) -> bool:
    if not isinstance(node, Formula):
        return node == term or term in logic.subterms(node)
    return term in (logic.free_variables(node) if isinstance(term, Variable) else logic.terms_of(node))


def _bound(formula: Formula) -> tuple[Term, str, str, Fraction] | None:
    """The thing, function, relation and number of `age(ann) ≥ 18`."""
    match formula:
        case Compare(_, Function(name, (owner,)), Number(value)) | Equal(
            Function(name, (owner,)), Number(value)
        ):
            if name_wording.function(name) != quoted(name):
                return owner, name, formula.relation if isinstance(formula, Compare) else "=", value
    return None


def _narrowed(variables: Sequence[Variable], parts: Sequence[Formula]) -> list[Formula]:
    """The conjuncts of `∃ variables (parts)`, each quantifier around only the parts that need it."""
    for variable in reversed(variables):
        if inside := [part for part in parts if _mentions(part, variable)]:
            at = parts.index(inside[0])
            later = [part for part in parts[at:] if not _mentions(part, variable)]
            parts = [*parts[:at], Exists((variable,), conjunction(inside)), *later]
    return list(parts)


def _quantified(formula: Formula) -> tuple[Variable, list[Formula], Formula | None]:
    """A quantifier's one variable, the conditions on it, and what `∀` claims of such things."""
    match formula:
        case Count(_, _, variable, body):
            return variable, list(conjuncts(body)), None
        case Exists((first, *others), body) if first not in others:
            return first, _narrowed(others, conjuncts(body)), None
        case ForAll((first, *others), Implies(left, right)) if first not in others:
            if not any(_mentions(right, other) for other in others):
                return first, _narrowed(others, conjuncts(left)), right
        case ForAll((variable,), body):
            return variable, [], body
    raise _Awkward


def _series(parts: Sequence[str], word: str) -> str:
    comma = "," * any(map(_COMPOUND.search, parts))
    return f"{', '.join(parts[:-1])}{comma} {word} {parts[-1]}" if parts[1:] else parts[0]


def _counted(count: Count) -> str:
    """In words, so that "at most five seconds" counts things and "at most 5 seconds" is an amount."""
    spelt = (word for word, value in lexicon.number_words().items() if value == count.number < 100)
    return f"{_COUNTS[count.comparison]} {next(spelt, None) or written_number(count.number) + ' different'}"


class _Speaker:
    def __init__(self, formula: Formula) -> None:
        if too_deep(formula):
            raise Inexpressible(TOO_DEEP)
        if any(map(terms_too_deep, logic.nodes(formula))):
            raise Inexpressible(TERM_TOO_DEEP)
        names = defaultdict(set)  # different names that would read alike are quoted instead
        for atom in logic.atoms(formula):
            names[name_wording.predicate(atom.predicate, "x" * len(atom.terms[1:]), "it")].add(atom.predicate)
        for term in logic.terms_of(formula):
            if isinstance(term, Constant | Function):
                word = name_wording.constant if isinstance(term, Constant) else name_wording.function
                names[word(term.name)].add(term.name)
        self._alike = {name for alike in names.values() if len(alike) > 1 for name in alike}

    def term(self, term: Term) -> str:
        match term:
            case Variable(name):
                is_letter = re.fullmatch("[a-z][0-9]*", name)
                return name + "′" * (name == "a") if is_letter else f"the variable {quoted(name)}"
            case Constant(name):
                return quoted(name) if name in self._alike else name_wording.constant(name)
            case Number(value):
                return name_wording.number(value)
            case Arithmetic(operator, left, right):
                return f"({self.term(left)} {_OPERATORS[operator]} {self.term(right)})"
        said = quoted(term.name) if term.name in self._alike else name_wording.function(term.name)
        return self._owned(said, term.terms)

    def _owned(self, noun: str, owners: Sequence[Term]) -> str:
        said = ", ".join(map(self.term, owners))
        if " " in said or said in _SUBJECTS:
            return f"the {noun} of ({said})" if owners[1:] else f"the {noun} of {said}"
        return f"{said}'s {noun}"

    def _subject(self, term: Term) -> tuple[str, Agreement]:
        said = self.term(term)
        is_plural = isinstance(term, Constant) and said.startswith("the ") and " of " not in said
        last = said.rpartition(" ")[2]
        return _SUBJECTS.get(said) or (said, "they" if is_plural and lexicon.singular(last) != last else "it")

    def statement(self, formula: Formula) -> str:
        with suppress(_Awkward):
            return self._simple(formula, _TOP)
        match formula:
            case And(operands) | Or(operands):
                return _series(
                    [self.part(each) for each in operands], "and" if isinstance(formula, And) else "or"
                )
            case Xor(left, right):
                return f"either {self.part(left)}, or {self.part(right)}, but not both"
            case Iff(left, right):
                return f"{self.part(left)} if and only if {self.part(right)}"
            case Implies(left, right):
                sides = (
                    self.statement(each) if isinstance(each, And | Or) else self.part(each)
                    for each in (left, right)
                )
                return "if {}, then {}".format(*sides)
            case Not(operand):
                return f"it is not true that {self.part(operand)}"
            case ForAll(variables, body):
                if isinstance(body, Iff) and not variables[1:]:
                    with suppress(_Awkward):
                        left_side, right_side = (
                            self._said(each, variables[0]) for each in (body.left, body.right)
                        )
                        return f"a thing {left_side} if and only if it {right_side}"
                return f"for every {_series([*map(self.term, variables)], 'and')}: {self.statement(body)}"
            case Exists(variables, body):
                things = "are things" if variables[1:] else "is something"
                letters = _series([*map(self.term, variables)], "and")
                return f"there {things} {letters} such that {self.statement(body)}"
        assert isinstance(formula, Count)
        things = f"is {_counted(formula)} thing" if formula.number == 1 else f"are {_counted(formula)} things"
        return f"there {things} {self.term(formula.variable)} such that {self.statement(formula.body)}"

    def part(self, formula: Formula) -> str:
        """A statement whose end is plain, so that it can stand inside another."""
        with suppress(_Awkward):
            return self._simple(formula, _INNER)
        if not isinstance(formula, And | Or):
            return f"({self.statement(formula)})"
        with suppress(_Awkward):
            if len(formula.operands) == 2:
                pair = [self._simple(each, _SINGLE) for each in formula.operands]
                return (
                    f"both {_series(pair, 'and')}"
                    if isinstance(formula, And)
                    else f"either {_series(pair, 'or')}"
                )
        opening = "all of these are" if isinstance(formula, And) else "at least one of these is"
        return f"{opening} true ({'; '.join(map(self.statement, formula.operands))})"

    def _simple(self, formula: Formula, level: int) -> str:
        """One subject and what is said of it."""
        core, negated = (formula.operand, True) if isinstance(formula, Not) else (formula, False)
        if isinstance(core, logic.Atomic):
            return self._atomic(core, negated)
        with suppress(_Awkward):
            return self._general(core, negated, level)
        free = logic.free_variables(formula)
        for node in logic.nodes(formula):
            for term in (_bound(node) or logic.arguments(node))[:1]:
                if isinstance(term, Constant) or term in free:
                    subject, who = self._subject(term)
                    return f"{subject} {self._said(formula, term, who, level)}"
        raise _Awkward

    def _atomic(self, formula: logic.Atomic, negated: bool) -> str:
        if isinstance(formula, Atom) and not formula.terms:
            return name_wording.proposition(formula.predicate, negated, formula.predicate in self._alike)
        first, *others = logic.arguments(formula)
        if (bound := _bound(formula)) and bound[1] not in self._alike:
            first = bound[0]
            attribute, amount = name_wording.measure(*bound[1:])
            if attribute not in ("", "age") and not name_wording.moment(*bound[1:]):
                return f"{self._owned(attribute, [first])} {be('it', negated)} {amount}"
        subject, who = self._subject(first)
        return f"{subject} {self._verb(formula, [*map(self.term, others)], who, negated)}"

    def _verb(self, formula: logic.Atomic, objects: Sequence[str], who: Agreement, negated: bool) -> str:
        if isinstance(formula, Atom):
            word = name_wording.verbatim if formula.predicate in self._alike else name_wording.predicate
            if said := word(formula.predicate, objects, who, negated):
                return said
            raise _Awkward
        if (bound := _bound(formula)) and bound[1] not in self._alike:
            if moment := name_wording.moment(*bound[1:]):
                return f"{be(who, negated)} {moment}"
            attribute, amount = name_wording.measure(*bound[1:])
            if attribute == "age":
                return f"{be(who, negated)} {amount} old"
            verb, link = ("have", f"{indefinite(attribute)} of") if attribute else ("amount", "to")
            return f"{present(verb, who, negated)} {link} {amount}"
        relation = _ORDERS[formula.relation] if isinstance(formula, Compare) else "the same as"
        return f"{be(who, negated)} {relation} {objects[0]}"

    def _general(self, formula: Formula, negated: bool, level: int) -> str:
        """With a quantifier for its subject."""
        variable, conditions, claim = _quantified(formula)
        who: Agreement = "they" if isinstance(formula, Count) and formula.number != 1 else "it"
        if claim is None:
            if isinstance(formula, Count) and negated:
                raise _Awkward
            determiner = _counted(formula) if isinstance(formula, Count) else "no" if negated else "some"
            nouns = [each for each in conditions if self._noun(each, variable)][:1]
            if nouns == conditions:
                return (
                    f"there {be(who)} {self.described(variable, nouns, determiner.replace('some', 'a'), who)}"
                )
            conditions, claim = (
                nouns,
                conjunction([each for each in conditions if each not in nouns] or nouns),
            )
        elif isinstance(claim, Not) and not negated:
            with suppress(_Awkward):
                if not _DUTY.search(said := self._said(claim.operand, variable, who, level)):
                    return f"{self.described(variable, conditions, 'no')} {said}"
            determiner = "any"
        else:
            determiner = "not every" if negated else "every"
        said = self._said(claim, variable, who, level)
        if determiner == "no" and _DUTY.search(said):
            raise _Awkward
        is_ban = determiner in ("every", "any") and re.fullmatch(r"(must|should|need) not \w+", said)
        if is_ban and len(conditions) == 1 and (plural := self._noun(conditions[0], variable, plural=True)):
            return f"{plural} {said}"
        return f"{self.described(variable, conditions, determiner, who)} {said}"

    def _noun(self, formula: Formula, variable: Variable, plural: bool = False) -> str | None:
        if (
            not isinstance(formula, Atom)
            or formula.terms[:1] != (variable,)
            or formula.predicate in self._alike
        ):
            return None
        others = formula.terms[1:]
        if any(_mentions(other, variable) for other in others):
            return None
        return name_wording.noun(formula.predicate, [*map(self.term, others)], plural)

    def described(
        self,
        variable: Variable,
        conditions: Sequence[Formula],
        determiner: str,
        who: Agreement = "it",
        level: int = _TOP,
    ) -> str:
        """A noun phrase, such as "every farmer who owns a dog"."""
        head = next((each for each in conditions if self._noun(each, variable)), None)
        noun = head and self._noun(head, variable, who == "they")
        if noun:
            text = indefinite(noun) if determiner == "a" else f"{determiner} {noun}"
        else:
            text = _THINGS.get(determiner) or f"{determiner} thing{'s' * (who == 'they')}"
        match [each for each in conditions if each != head]:
            case []:
                return text
            case [Atom(_, (Constant() as owner, owned)) as atom] if owned == variable:
                subject, agreement = self._subject(owner)
                return f"{text} that {subject} {self._verb(atom, [''], agreement, False)}".rstrip()
            case rest:
                pronoun = "who" if noun and name_wording.is_person(noun) else "that"
                return f"{text} {pronoun} {self._said(conjunction(rest), variable, who, level)}"

    def _said(self, formula: Formula, subject: Term, who: Agreement = "it", level: int = _TOP) -> str:
        """What a formula says of a subject, which the words do not name."""
        core, negated = (formula.operand, True) if isinstance(formula, Not) else (formula, False)
        if isinstance(core, logic.Atomic):
            bound = _bound(core)
            terms = bound[:1] if bound and bound[1] not in self._alike else logic.arguments(core)
            if terms[:1] != (subject,) or any(_mentions(other, subject) for other in terms[1:]):
                raise _Awkward
            return self._verb(core, [*map(self.term, terms[1:])], who, negated)
        if not isinstance(core, And | Or | Xor):
            return self._with_object(core, subject, who, negated)
        operands = logic.children(core)
        if level == _SINGLE or who != "it":  # "do not sing or dance" would have two readings
            raise _Awkward
        is_bare = level == _TOP and not negated and not isinstance(core, Xor)
        parts = [self._said(each, subject, who, _INNER if is_bare else _SINGLE) for each in operands]
        if any(map(_OPEN.search, parts[:-1])):
            raise _Awkward
        match core:
            case And() | Or() if is_bare:
                return _series(parts, "and" if isinstance(core, And) else "or")
            case Or() if not parts[2:]:
                return f"neither {' nor '.join(parts)}" if negated else f"either {' or '.join(parts)}"
            case And() if not parts[2:] and not negated:
                return f"both {' and '.join(parts)}"
            case Xor() if not negated and level == _TOP and not _OPEN.search(parts[1]):
                return f"either {' or '.join(parts)} but not both"
        raise _Awkward

    def _with_object(self, formula: Formula, subject: Term, who: Agreement, negated: bool) -> str:
        """With a quantifier for an object: "owns a dog", "earns more than $30,000"."""
        variable, conditions, link = _quantified(formula)
        if link is None:
            link = next((each for each in conditions if _mentions(each, subject)), None)
            conditions = [each for each in conditions if each != link]
        if not isinstance(link, Atom) or variable == subject or link.terms[:1] != (subject,):
            raise _Awkward
        others = [term for term in link.terms[1:] if term != variable]
        if len(others) != len(link.terms) - 2 or any(_mentions(term, variable) for term in others):
            raise _Awkward
        is_opaque, is_some = name_wording.is_opaque(link.predicate), isinstance(formula, Exists)
        if any(_mentions(each, subject) for each in (*others, *conditions)) or (
            negated and (is_opaque or not is_some)
        ):
            raise _Awkward
        bounds = [bound[1:] for each in conditions if (bound := _bound(each)) and bound[0] == variable]
        moments = [moment for bound in bounds if (moment := name_wording.moment(*bound))]
        amounts = [
            amount
            for attribute, amount in (name_wording.measure(*bound) for bound in bounds)
            if not attribute
        ]
        timed = (
            link.predicate.endswith("At") and len(moments) == len(conditions) and link.terms[-1] == variable
        )
        if is_some and conditions and (timed or len(amounts) == len(conditions)) and not self._alike:
            thing = " and ".join(moments or amounts)
        elif isinstance(formula, Count):
            thing = self.described(
                variable, conditions, _counted(formula), "it" if formula.number == 1 else "they", _INNER
            )
        else:
            determiner = "every" if not is_some else "any" if negated else "some" if is_opaque else "a"
            thing = self.described(variable, conditions, determiner, level=_INNER)
        said = self._verb(
            link, [thing if term == variable else self.term(term) for term in link.terms[1:]], who, negated
        )
        if _OPEN.search(thing) and not said.endswith(thing):
            raise _Awkward
        return said.replace(f" at {thing}", f" {thing}") if timed and thing == " and ".join(moments) else said
