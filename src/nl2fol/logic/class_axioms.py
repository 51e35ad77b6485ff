"""First-order formulas read as description logic: the way back from `description.first_order`.

Every step is an equivalence. A formula is recognised when it speaks of one thing and of what that
thing is related to, so that its variables form a tree whose edges are two-place atoms.
"""

from collections.abc import Sequence

from nl2fol.logic.description import (
    Axiom,
    Bottom,
    Cardinality,
    Comparison,
    Complement,
    Concept,
    Equivalent,
    Intersection,
    Measured,
    Named,
    Only,
    Role,
    RoleConjunction,
    RoleDisjunction,
    Some,
    SubClass,
    Top,
    Union,
    check_depth,
    concepts,
    intersection,
)
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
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
    arguments,
    atoms,
    children,
    conjuncts,
    free_variables,
)
from nl2fol.logic.limits import TOO_DEEP, too_deep

# Each variable can add levels to the concept, and each `↔` or `⊕` writes its operands twice.
MAX_VARIABLES = 32
MAX_NESTED_BICONDITIONALS = 4

_MIRRORED: dict[Comparison, Comparison] = {"<": ">", "≤": "≥", "=": "=", "≥": "≤", ">": "<"}
_NOT_A_TREE = "its variables must form a tree, in which a two-place predicate leads from each to the next"


def class_axiom(formula: Formula, measures: bool = False) -> Axiom:
    """The axiom that says just what the formula says. Raises Inexpressible where it finds none."""
    axiom = formula if isinstance(formula, Axiom) else _axiom(formula)
    check_depth(axiom)
    if not measures and any(isinstance(concept, Measured) for concept in concepts(axiom)):
        raise Inexpressible("this notation has no numbers; owl and turtle can hold them")
    return axiom


def _axiom(formula: Formula) -> Axiom:
    _check_size(formula)
    match formula:
        case ForAll((subject,), Iff(left, right)):
            return Equivalent(_concept(left, subject), _concept(right, subject))
        case ForAll(variables, body):
            subject = _root(variables, body)
            conditions, conclusion = _rule(*_sides(body), subject, set(variables) - {subject})
            return SubClass(_all(conditions), conclusion)
        case Not(Exists(variables, body)):
            subject = _root(variables, body)
            return SubClass(_all(_facts(_split(body), subject, set(variables) - {subject})), Bottom())
    raise _refusal("it must speak of all things, as ∀x (Bee(x) → Insect(x)) does")


def concept_about(formula: Formula, subject: Term) -> Concept:
    """The class that the subject belongs to just where the formula holds. Raises Inexpressible."""
    _check_size(formula)
    return _concept(formula, subject)


def _refusal(reason: str) -> Inexpressible:
    return Inexpressible(f"this is not recognised as a class axiom: {reason}")


def _check_size(formula: Formula) -> None:
    if too_deep(formula):
        raise Inexpressible(TOO_DEEP)
    stack = [(formula, 0, 0)]
    while stack:
        node, variables, biconditionals = stack.pop()
        variables += len(node.variables) if isinstance(node, ForAll | Exists) else isinstance(node, Count)
        biconditionals += isinstance(node, Iff | Xor)
        if variables > MAX_VARIABLES:
            raise _refusal(f"it nests more than {MAX_VARIABLES} variables")
        if biconditionals > MAX_NESTED_BICONDITIONALS:
            raise _refusal(f"it nests ↔ and ⊕ more than {MAX_NESTED_BICONDITIONALS} deep")
        stack += [(child, variables, biconditionals) for child in children(node)]


def _root(variables: Sequence[Variable], body: Formula) -> Variable:
    """The variable that no relation leads to."""
    terms = {term for atom in atoms(body) for term in atom.terms[1:]}
    return next((variable for variable in variables if variable not in terms), variables[0])


def _concept(formula: Formula, subject: Term) -> Concept:
    match formula:
        case Atom(name, (term,)) if term == subject:
            return Named(name)
        case Equal(left, right) if left == right == subject:
            return Top()
        case Equal() | Compare() if (measure := _measure(formula)) and measure[0] == subject:
            return measure[1]
        case Not(operand):
            concept = _concept(operand, subject)
            return Bottom() if concept == Top() else Complement(concept)
        case And(operands):
            return Intersection(tuple([_concept(operand, subject) for operand in operands]))
        case Or(operands):
            return Union(tuple([_concept(operand, subject) for operand in operands]))
        case Implies(left, right):
            return _implication([_concept(left, subject)], _concept(right, subject))
        case Iff(left, right) | Xor(left, right):
            first, second = _concept(left, subject), _concept(right, subject)
            sides = Intersection((first, Complement(second))), Intersection((Complement(first), second))
            return Union(sides) if isinstance(formula, Xor) else Complement(Union(sides))
        case Exists(variables, body) if subject not in variables:
            return _all(_facts(_split(body), subject, set(variables)))
        case ForAll(variables, body) if subject not in variables:
            return _implication(*_rule(*_sides(body), subject, set(variables)))
        case Count(comparison, number, variable, body) if subject != variable:
            role, _, rest = _step(_split(body), subject, {variable})
            return Cardinality(comparison, number, role, _all(_facts(rest, variable, set())))
    raise _refusal(_fault(formula))


def _measure(formula: Equal | Compare) -> tuple[Term, Measured] | None:
    sign: Comparison = formula.relation if isinstance(formula, Compare) else "="
    match formula.left, formula.right:
        case Function(name, (thing,)), Number(value):
            return thing, Measured(name, sign, value)
        case Number(value), Function(name, (thing,)):
            return thing, Measured(name, _MIRRORED[sign], value)
    return None


def _fault(formula: Formula) -> str:
    if isinstance(formula, Compare) or not all(
        isinstance(t, Variable | Constant) for t in arguments(formula)
    ):
        return "a function or a number can stand only in a bound on one thing, such as age(x) ≥ 18"
    match formula:
        case Atom(name, terms) if len(terms) not in (1, 2):
            return f"{name} has {len(terms)} arguments, but a class has one and a role two"
        case Atom(_, terms) if named := [term.name for term in terms if isinstance(term, Constant)]:
            return f"it names the individual {named[-1]}"
        case Equal():
            return "it uses equality"
    return _NOT_A_TREE


def _all(concepts: Sequence[Concept]) -> Concept:
    return intersection(concepts) if concepts else Top()


def _implication(conditions: Sequence[Concept], conclusion: Concept) -> Concept:
    if not conditions:
        return conclusion
    unmet = Complement(intersection(conditions))
    return unmet if conclusion == Bottom() else Union((unmet, conclusion))


def _split(formula: Formula) -> list[Formula]:
    """The conjuncts, and those of any conjunct that speaks of several variables."""
    found = []
    for part in conjuncts(formula):
        found += _split(part) if isinstance(part, And) and len(free_variables(part)) > 1 else [part]
    return found


def _sides(body: Formula) -> tuple[list[Formula], Formula | None]:
    """The conditions and the conclusion of a universal statement. None concludes a contradiction."""
    match body:
        case Implies(left, Implies() as right) if len(free_variables(right)) > 1:
            conditions, conclusion = _sides(right)
            return [*_split(left), *conditions], conclusion
        case Implies(left, right):
            return _split(left), right
        case Not(operand) if len(free_variables(operand)) > 1:
            return _split(operand), None
    return [], body


def _branches(facts: Sequence[Formula], bound: set[Variable]) -> list[tuple[set[Variable], list[Formula]]]:
    """The facts grouped by the bound variables that join them; a fact with none is a group by itself."""
    mentions = [free_variables(fact) & bound for fact in facts]
    joined = {variable: {variable} for variable in bound}
    for variables in mentions:
        merged = set().union(*(joined[variable] for variable in variables))
        joined.update(dict.fromkeys(merged, merged))
    groups: dict[object, tuple[set[Variable], list[Formula]]] = {}
    for index, (fact, variables) in enumerate(zip(facts, mentions, strict=True)):
        group = joined[next(iter(variables))] if variables else set()
        groups.setdefault(frozenset(group) or index, (group, []))[1].append(fact)
    return list(groups.values())


def _step(facts: list[Formula], subject: Term, bound: set[Variable]) -> tuple[Role, Variable, list[Formula]]:
    """The role that leads from the subject into a branch, the variable it leads to, and the other facts."""
    for target in sorted(bound, key=lambda variable: variable.name):
        links = {fact: role for fact in facts if (role := _link(fact, (subject, target)))}
        rest = [fact for fact in facts if fact not in links]
        match list(links.values()):
            case [role]:
                return role, target, rest
            case [_, *_] as roles if all(isinstance(role, str) for role in roles):
                return RoleConjunction(tuple(map(str, roles))), target, rest
    faults = (_fault(atom) for fact in facts for atom in atoms(fact))
    raise _refusal(next((fault for fault in faults if fault != _NOT_A_TREE), _NOT_A_TREE))


def _link(fact: Formula, pair: tuple[Term, Term]) -> Role | None:
    """The role that the fact says holds of the pair, if it says just that."""
    options = fact.operands if isinstance(fact, Or) else (fact,)
    names = [each.predicate for each in options if isinstance(each, Atom) and each.terms == pair]
    if len(names) < len(options):
        return None
    return RoleDisjunction(tuple(names)) if isinstance(fact, Or) else names[0]


def _facts(facts: Sequence[Formula], subject: Term, bound: set[Variable]) -> list[Concept]:
    """The classes of the subject, given that the facts hold of some values of the bound variables."""
    concepts: list[Concept] = []
    for variables, branch in _branches(facts, bound):
        if variables:
            role, target, rest = _step(branch, subject, variables)
            concepts.append(Some(role, _all(_facts(rest, target, variables - {target}))))
        else:
            concepts.append(_concept(branch[0], subject))
    return concepts


def _rule(
    conditions: Sequence[Formula], conclusion: Formula | None, subject: Term, bound: set[Variable]
) -> tuple[list[Concept], Concept]:
    """Conditions on the subject and what they imply of it, for all values of the bound variables."""
    concluded = free_variables(conclusion) & bound if conclusion else set()
    aside: list[Formula] = []
    path: list[Formula] = []
    for variables, branch in _branches(conditions, bound):
        (path if variables & concluded else aside).extend(branch)
    own = _facts(aside, subject, bound)
    if not concluded:
        return own, _concept(conclusion, subject) if conclusion else Bottom()
    role, target, rest = _step(path, subject, bound)
    return own, Only(role, _implication(*_rule(rest, conclusion, target, bound - {target})))
