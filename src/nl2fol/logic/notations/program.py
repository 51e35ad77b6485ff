"""What the Prolog and clingo exports share: clauses as text, and the things that variables range over."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from hashlib import blake2b
from typing import ClassVar, NamedTuple

from nl2fol.logic.clauses import Clause, Helper, Rule, Test, Value, Witnesses, rule_groups, variables_of
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Arithmetic, Atom, Constant, Formula, Number, Term, Variable
from nl2fol.logic.limits import MAX_ARITY
from nl2fol.logic.notations.symbols import OWN_PREFIX, Blanks, Symbols, lower_identifier
from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.theory import DraftedTheory
from nl2fol.logic.sorts import Symbol

Predicate = tuple[str, int]

_ABOUT_VALUES = "The last argument of {} is a value. A comparison applies only where that is known."


def applied(symbol: str, arguments: Sequence[str]) -> str:
    return f"{symbol}({', '.join(arguments)})" if arguments else symbol


def skolem_terms(rule: Witnesses, things: Sequence[str]) -> list[str]:
    """A term for each variable. It holds its depth `D` and the things that it depends on."""
    functions = [f"{variable.name.lower()}_{{number}}" for variable in rule.variables]
    return [f"fol_witness(D, {applied(function, things)})" for function in functions]


class Passage(NamedTuple):
    """The draft of a group of rules. Its helpers get the `{number}` that the theory gives it."""

    template: str
    names: list[Symbol]
    heads: list[Predicate]
    helpers: list[Predicate]
    uses: list[bytes]  # the digests of the passages whose helpers it uses
    digest: bytes | None  # of all the above, for a passage that formulas can share
    existential: bool


class Writer(Blanks):
    """Writes the atoms of one group of rules, and keeps what its `Passage` must list."""

    def __init__(self, program: "Program", group: int, digests: dict[int, bytes]) -> None:
        super().__init__()
        self._program, self._group, self._digests = program, group, digests
        self.heads: list[Predicate] = []
        self.helpers: dict[Predicate, None] = {}
        self.uses: list[bytes] = []

    def atom(self, atom: Atom, unused: frozenset[str] = frozenset()) -> str:
        if isinstance(atom, Test):
            return self._program.sign(atom.predicate).join(self._terms(atom, unused))
        return applied(self.predicate(atom), self._terms(atom, unused))

    def head(self, atom: Atom) -> str:
        """The same, with the predicate left to `Program.head`."""
        if isinstance(atom, Helper | Value):
            return self.atom(atom)
        self.heads.append((atom.predicate, _arity(atom)))
        return applied(f"{{heads[{len(self.heads) - 1}]}}", self._terms(atom, frozenset()))

    def predicate(self, atom: Atom) -> str:
        if isinstance(atom, Value):
            return self.of(atom.predicate, 1 - _arity(atom))
        if not isinstance(atom, Helper):
            return self.of(atom.predicate, _arity(atom))
        stem = OWN_PREFIX + atom.predicate
        if atom.group is None:
            return stem
        if atom.group == self._group:
            self.helpers[stem, _arity(atom)] = None
            return stem + "{number}"
        self.uses.append(self._digests[atom.group])
        return f"{stem}{{uses[{len(self.uses) - 1}]}}"

    def _terms(self, atom: Atom, unused: frozenset[str]) -> list[str]:
        return [self._term(term, unused) for term in atom.terms]

    def _term(self, term: Term, unused: frozenset[str]) -> str:
        if type(term) is Variable:
            return "_" if term.name in unused else term.name
        if type(term) is Constant:
            return self.of(term.name)
        if isinstance(term, Arithmetic):
            sides = [self._term(side, unused) for side in (term.left, term.right)]
            return f"({self._program.sign(term.operator).join(sides)})"
        assert isinstance(term, Number)
        return self._program.number(term.value)


class Program(DraftedTheory[tuple[list[Passage], str]]):
    """A theory of rules. A part that recurs, in any of its formulas, keeps its helpers and its witnesses.

    What only some theories need comes at the end.
    """

    header: ClassVar[str]
    signs: ClassVar[dict[str, str]]  # of comparisons and arithmetic
    about_things: ClassVar[str]  # defines fol_thing from fol_known, which lists every thing

    def __init__(self, reserved: Callable[[str, int | None], bool]) -> None:
        self.symbols = Symbols(lower_identifier, reserved, overloading=True)
        self._header = self.header
        self._numbers: dict[bytes, int] = {}
        self._count = self._existentials = 0
        self._predicates: list[Predicate] = []
        self._functions: list[Predicate] = []
        self._ranges_over_things = False

    @abstractmethod
    def declaration(self, symbol: str, arity: int) -> str: ...

    def value_declaration(self, symbol: str, arity: int) -> str:
        """Of the predicate whose last argument is a function's value."""
        return comment("%", _ABOUT_VALUES.format(symbol)) + self.declaration(symbol, arity)

    def sign(self, sign: str) -> str:
        return f" {self.signs.get(sign, sign)} "

    @abstractmethod
    def number(self, value: Fraction) -> str:
        """Raises Inexpressible."""

    @abstractmethod
    def clause(self, clause: Clause, writer: Writer) -> str:
        """Raises Inexpressible for a clause that the format cannot hold."""

    @abstractmethod
    def witnesses(self, rule: Witnesses, needs: str, has: str, things: list[str]) -> str:
        """The rules for `has` and for `fol_depth_reached`, given the atom that `needs` it of `things`."""

    @abstractmethod
    def bound(self, existentials: int) -> str:
        """What states and enforces the bound on Skolem terms, in a theory with this many `∃`."""

    def head(self, name: str, arity: int, lines: list[str]) -> str:
        """The symbol for one more rule to derive a predicate by. Any `lines` added precede that rule."""
        return self.symbols.of(name, arity)

    def draft(self, formula: Formula, source: str | None) -> tuple[list[Passage], str]:
        passages, digests = [], dict[int, bytes]()
        for group, rules in rule_groups(formula).items():
            writer = Writer(self, group, digests)
            template = "".join([self._rule(rule, writer) for rule in rules])
            content = template, list(writer.names), writer.heads, list(writer.helpers), writer.uses
            if group:
                digests[group] = blake2b(ascii(content).encode(), digest_size=20).digest()
            passages.append(Passage(*content, digests.get(group), isinstance(rules[0], Witnesses)))
        return passages, comment("%", source)

    def _rule(self, rule: Rule, writer: Writer) -> str:
        if isinstance(rule, Clause):
            return self.clause(_ranged(rule), writer)
        things = [f"X{place + 1}" for place in range(len(rule.needs.terms))]
        needs = applied(writer.predicate(rule.needs), things)
        return self.witnesses(rule, needs, writer.predicate(rule.has), things)

    def enter(self, draft: tuple[list[Passage], str]) -> str:
        passages, source = draft
        lines = [self._header, "\n"]
        self._header = ""
        rules = [self.passage(passage, lines) for passage in passages if passage.digest not in self._numbers]
        for entry in self.symbols.take_new():
            lines.append(entry.note("%"))
            if entry.arity is not None and entry.arity < 0:
                self._functions.append((entry.symbol, -entry.arity))
                lines.append(self.value_declaration(entry.symbol, 1 - entry.arity))
            elif entry.arity is not None:
                lines.append(self._declare(entry.symbol, entry.arity))
        return "".join([*lines, source, *rules])

    def passage(self, passage: Passage, lines: list[str]) -> str:
        """The rules of a passage that the theory lacks. What must precede them is added to `lines`."""
        template, names, heads, helpers, uses, digest, existential = passage
        self._count += bool(helpers)
        if digest:
            self._numbers[digest] = self._count
        self._existentials += existential
        self._ranges_over_things |= "fol_thing(" in template
        lines += [self._declare(f"{stem}{self._count}", arity) for stem, arity in helpers]
        return template.format(
            self.symbols.all_of(names),
            number=self._count,
            heads=[self.head(name, arity, lines) for name, arity in heads],
            uses=[self._numbers[used] for used in uses],
        )

    def _declare(self, symbol: str, arity: int) -> str:
        self._predicates.append((symbol, arity))
        return self.declaration(symbol, arity)

    def close(self) -> str:
        things = self._things() if self._ranges_over_things else ""
        return self._header + things + self.bound(self._existentials)

    def _things(self) -> str:
        constants = [symbol for (_, arity), symbol in self.symbols.table.items() if arity is None]
        lines = [f"fol_known({constant}).\n" for constant in constants or ["fol_anything"]]
        for symbols, value in ((self._predicates, []), (self._functions, ["_"])):
            for symbol, arity in symbols:
                for place in range(arity):
                    arguments = ["_"] * place + ["X"] + ["_"] * (arity - place - 1) + value
                    lines.append(f"fol_known(X) :- {applied(symbol, arguments)}.\n")
        heading = "\n% What a variable ranges over when no condition binds it.\n"
        return "".join([heading, self.about_things, *lines])


def _arity(atom: Atom) -> int:
    if len(atom.terms) > MAX_ARITY:
        raise Inexpressible(f"a predicate would have more than the limit of {MAX_ARITY:,} arguments")
    return len(atom.terms)


def _ranged(clause: Clause) -> Clause:
    """The clause with every variable in its body, so that all that it derives is ground."""
    bound = {variable.name for variable in variables_of(clause.body)}
    loose = dict.fromkeys([each for each in variables_of(clause.heads) if each.name not in bound])
    return Clause(clause.heads, (*clause.body, *[Helper("thing", (variable,)) for variable in loose]))
