"""Settling scope: a quantifier reaches its pronouns, and a modal verb covers no more than it must."""

from dataclasses import replace

from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Individual,
    Junction,
    Meaning,
    Measure,
    Modal,
    Negation,
    Quantified,
    Referent,
    all_of,
    free_referents,
    inner,
    negated,
    rebuilt,
    with_inner,
    within,
)

# Each clause that refers back to an "every" gets a copy of it, and copies may be copied in turn.
MOST_PARTS = 200


def bound(meaning: Meaning) -> Meaning:
    """Widens each quantifier whose referent is used beyond it. One that cannot be widened leaves it free."""
    return rebuilt(meaning, _widened) if free_referents(meaning) else meaning


def continued(earlier: Meaning, later: Meaning) -> Meaning:
    """`later`, with as much of `earlier` as it takes to say what its pronouns stand for."""
    if not (found := _peeled(earlier, free_referents(later))):
        return later
    outer, rest = found
    if outer.word == "some":
        return replace(outer, scope=_widened(all_of([rest, later])), folds=False)
    if _peeled(rest, free_referents(later)):
        return replace(outer, scope=continued(rest, later))
    # What follows a rule is said of the cases that the rule covers, unless it has a condition of its own.
    if isinstance(rest, Conditional) and rest.word == "if" and not isinstance(later, Conditional):
        return replace(outer, scope=replace(rest, main=later))
    return replace(outer, scope=later)


def is_particular(meaning: Meaning, referent: Referent) -> bool:
    """Whether the meaning says outright that there is such a thing."""
    match meaning:
        case Quantified("some", count=None):
            return meaning.referent == referent or is_particular(all_of(inner(meaning)), referent)
        case Junction("and", members):
            return any(is_particular(each, referent) for each in members)
    return False


def _widened(meaning: Meaning) -> Meaning:
    match meaning:
        case Conditional(word, condition, main):
            if found := _peeled(main, free_referents(condition)):
                return _for_every(found[0], Conditional(word, condition, found[1]))
            if (found := _peeled(condition, free_referents(main))) and (
                found[0].word == "some" or found[0].widened or word != "if"
            ):
                return _for_every(found[0], Conditional(word, found[1], main))
        case Quantified(word, _, restrictor, scope, None) if found := _peeled(
            restrictor, free_referents(scope)
        ):
            if word == "some":
                return replace(
                    meaning, restrictor=TRUE, scope=_widened(all_of([restrictor, scope])), folds=False
                )
            if word == "every" and found[0].word == "some":
                narrowed = replace(found[0], word="every", restrictor=_placed(*found), scope=scope)
                return replace(meaning, restrictor=TRUE, scope=_widened(replace(narrowed, folds=False)))
        case Junction(word, members):
            for at, member in enumerate(members[:-1]):
                if found := _peeled(member, set().union(*map(free_referents, members[at + 1 :]))):
                    return _widened_over(meaning, at, *found)
    return meaning


def _placed(outer: Quantified, rest: Meaning) -> Meaning:
    """The conditions in the order of the sentence: "farmer", "donkey", "owns"."""
    members = inner(rest) if isinstance(rest, Junction) and rest.word == "and" else (rest,)
    before = [each for each in members if outer.referent not in free_referents(each)]
    return all_of([*before, outer.restrictor, *(each for each in members if each not in before)])


def _for_every(outer: Quantified, conditional: Conditional) -> Meaning:
    if outer.count or outer.word == "only":
        raise ValueError("a pronoun stands for a phrase with a count or with 'only'; repeat the noun instead")
    if (
        outer.word == "some"
        and conditional.word == "if"
        and _peeled(outer.restrictor, free_referents(conditional))
    ):
        widened = replace(conditional, condition=all_of([outer.restrictor, conditional.condition]))
        return Quantified("every", outer.referent, TRUE, _widened(widened))
    return _widened(
        replace(
            outer,
            word="every",
            scope=_widened(conditional),
            folds=False,
            determiner=(),
            widened=outer.word == "some" or outer.widened,
        )
    )


def _widened_over(junction: Junction, at: int, outer: Quantified, rest: Meaning) -> Meaning:
    before, member, after = junction.members[:at], junction.members[at], junction.members[at + 1 :]
    if junction.word == "and" and outer.word == "every":
        if sum(1 for _ in within(junction)) > MOST_PARTS:
            raise ValueError("too many of its clauses refer back to one another; split the sentence")
        return _widened(all_of([*before, member, *(continued(member, each) for each in after)]))
    return replace(outer, scope=_widened(with_inner(junction, [*before, rest, *after])), folds=False)


def _peeled(meaning: Meaning, wanted: set[Referent]) -> tuple[Quantified, Meaning] | None:
    """The outermost quantifier on the way to one that binds a wanted referent, and what else is left."""
    if not wanted:
        return None
    binders = [
        each.referent for each in within(meaning) if isinstance(each, Quantified) and each.referent in wanted
    ]
    if not binders or len(binders) > len(set(binders)):  # each branch of an "or" may have its own
        return None
    match meaning:
        case Quantified():
            return meaning, meaning.scope
        case Negation(content) if (found := _peeled(content, wanted)) and not found[0].count:
            if found[0].word != "only":
                return replace(found[0], word="every" if found[0].word == "some" else "some"), negated(
                    found[1]
                )
        case Modal(content=content) if found := _peeled(content, wanted):
            return found[0], replace(meaning, content=found[1])
        case Conditional("if", _, main) if (found := _peeled(main, wanted)) and found[0].word == "every":
            return found[0], replace(meaning, main=found[1])
        case Junction("and", members):
            for at, member in enumerate(members):
                found = _peeled(member, wanted)
                if found and found[0].word == "some":
                    return found[0], all_of([*members[:at], found[1], *members[at + 1 :]])
    return None


def narrowed_modals(meaning: Meaning, supposed: bool = False) -> Meaning:
    """A duty to do A and B is two duties, but a duty to do A or B stays whole."""
    match meaning:
        case Modal():
            return _inward(replace(meaning, content=narrowed_modals(meaning.content, supposed)), supposed)
        case Negation(content):
            return Negation(narrowed_modals(content, True))
        case Conditional(word, condition, main):
            return Conditional(
                word, narrowed_modals(condition, True), narrowed_modals(main, supposed or word != "if")
            )
        case Quantified(word, _, restrictor, scope):
            scope = narrowed_modals(scope, supposed or word == "only")
            return replace(meaning, restrictor=narrowed_modals(restrictor, True), scope=scope)
        case Junction(_, members):
            return with_inner(meaning, [narrowed_modals(each, supposed) for each in members])
    return meaning


def _inward(modal: Modal, supposed: bool) -> Meaning:
    """`supposed` is whether it is denied or is a condition, where only an equivalent may take its place."""

    def over(content: Meaning) -> Meaning:
        return _inward(replace(modal, content=content), supposed)

    is_duty = modal.modality in ("must", "should")
    match content := modal.content:
        case Junction("and", members) if is_duty or not supposed:
            return all_of(map(over, members))
        case Negation(denied) if modal.modality in ("can", "may", "leave"):  # "can eat fish but not meat"
            return Negation(_inward(replace(modal, content=denied), True))
        case Junction("either") if modal.modality in ("can", "leave") and isinstance(
            modal.bearer, Individual
        ):
            return modal  # "Ann can either win or lose" does not say that she can do each
        case Junction("or" | "either", members) if not is_duty:
            is_choice = modal.modality in ("may", "leave") and not supposed  # "may have tea or coffee"
            return Junction("and" if is_choice else "or", tuple(map(over, members)))
        case Negation(Junction("or", members)) if is_duty:
            return all_of(over(negated(each)) for each in members)
        case Negation(Quantified("some", count=None, folds=False) as some) if is_duty and not _is_amount(
            some
        ):
            return replace(some, word="every", scope=over(negated(some.scope)))
        case Quantified("every") if is_duty or not supposed:
            return replace(content, scope=over(content.scope))
        case Quantified("only") if is_duty:
            return Quantified(
                "every", content.referent, negated(content.restrictor), over(negated(content.scope))
            )
        case Quantified("only"):
            return replace(content, scope=_inward(replace(modal, content=content.scope), True))
        case Quantified("some", count=None, determiner=(word,)) if (
            not is_duty and getattr(word, "text", "") == "any"
        ):
            return replace(content, scope=over(content.scope))
    return modal


def _is_amount(some: Quantified) -> bool:
    return any(isinstance(each, Measure) for each in within(some.restrictor))
