"""Clauses, conditionals and whole sentences, each as a formula."""

from dataclasses import replace

from nl2fol.english import tree
from nl2fol.english.inflection import singular
from nl2fol.english.semantics import policy
from nl2fol.english.semantics.composer import Composer
from nl2fol.english.semantics.mentions import Referent
from nl2fol.english.semantics.policy import Place
from nl2fol.english.semantics.scope import all_of, generalised, implies, negated, within
from nl2fol.english.tree import Joined, Name, Negated, Node, Nominal
from nl2fol.logic.formula import (
    And,
    Formula,
    Iff,
    for_all,
    free_variables,
)


class StatementComposer(Composer):
    def sentence(self, node: Node) -> Formula:
        formula = self._whole(node)
        return all_of([*dict.fromkeys(self._asides), formula])

    def _whole(self, node: Node) -> Formula:
        if isinstance(node, Joined):
            if node.connective == "and" and any(isinstance(each, tree.Conditional) for each in node.members):
                return And(tuple(self._apart(each) for each in node.members))
            return self._joined(node, Place(), lambda member, _: self._whole(member))
        self._mentions.start_statement()
        words = ("you", "x", "y", "z") if isinstance(node, tree.Conditional) else ()
        self._unknowns = {word: self.names.variable() for word in words}
        formula = self._statement(node, Place())
        free = free_variables(formula)
        return for_all([each for each in self._unknowns.values() if each in free], formula)

    def _apart(self, node: Node) -> Formula:
        """One of several rules. Its "it" means the first rule's kind, free of that rule's condition."""
        return self._whole(policy.restated(node, self._mentions.topic_phrase()))

    def _statement(self, node: Node, place: Place) -> Formula:
        match node:
            case Joined():
                return self._joined(node, place, self._statement)
            case Negated():
                return self._joined(node, place._replace(supposed=True), self._statement)
            case tree.Conditional():
                return self._conditional(node, place._replace(conditional=True))
            case tree.ForEach(phrase, statement):
                return self._for_each(phrase, statement, place)
        policy.check_clause(node, place.supposed)
        if policy.is_weather(node, bool(self._mentions.topic_phrase())):
            return self._predicate(node.predicate, Referent(None), place)

        def scope(subject: Referent, inner: Place) -> Formula | None:
            return node.predicate and self._predicate(node.predicate, subject, inner)

        if isinstance(node.subject, Joined):  # no pronoun can stand for the list
            self._mentions.add(node.subject, None, True)
        sorts = isinstance(node.predicate, Joined) and node.predicate.connective != "and"
        if sorts and not place.supposed and policy.sorts_everything(node):
            return self._bound(replace(node.subject, determiner="every"), place._replace(subject=None), scope)
        return self._bound(node.subject, place._replace(subject=None, sorts=sorts), scope)

    def _for_each(self, phrase: Nominal | Name, statement: Node, place: Place) -> Formula:
        if isinstance(phrase, Name):
            return self._bound(phrase, place, lambda _, inner: self._statement(statement, inner))
        statement = policy.resuming(statement, phrase)
        if singular(phrase.noun) == ("human",) and isinstance(statement, tree.Conditional):
            phrase = replace(phrase, noun=("people",))

        def scope(thing: Referent, inner: Place) -> Formula:
            formula = self._statement(statement, inner)
            if thing.term not in free_variables(formula):
                raise ValueError(f"the rest of the sentence does not refer to {' '.join(phrase.noun)!r}")
            return formula

        self._mentions.referred.add(phrase)
        return self._quantified(phrase, "every", place._replace(conditional=True), scope)

    def _conditional(self, node: tree.Conditional, place: Place) -> Formula:
        supposed = place._replace(supposed=True, is_condition=node.connective == "if")
        leads = node.condition_first and (bool(self._mentions.topic_phrase()) or not policy.looks_ahead(node))
        if leads:
            condition, main = self._statement(node.condition, supposed), self._statement(node.main, place)
        else:
            main = self._statement(node.main, place._replace(awaits_condition=True))
            condition = self._statement(node.condition, supposed)
            main = generalised(main, free_variables(condition))

        def combine(main: Formula) -> Formula:
            if node.otherwise:
                return all_of(
                    [
                        implies(condition, main),
                        implies(negated(condition), self._statement(node.otherwise, place)),
                    ]
                )
            if node.connective == "iff":
                return Iff(main, condition)
            if node.connective == "onlyif":
                return implies(main, condition)
            return implies(negated(condition) if node.connective == "unless" else condition, main)

        return within(main, condition, combine, policy.is_generic(node.main)) if not leads else combine(main)
