"""Sentences with nested connectives and their true trees, grafted together from the phrases of simple ones.

The teacher is reliable on a short clause, and errs where "either", "neither" and "if" nest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random

from nl2fol.corpora.english.treebank import Tree, conventional
from nl2fol.english import lexicon
from nl2fol.english.parse import CONTINUES, LOOSE, OPENS, Token

_LONGEST = 36
_CLAUSAL = frozenset({"conj", "advcl", "ccomp", "relcl", "neg", "parataxis", "dep", "appos", "preconj", "cc"})
_JOINERS = (
    *[("", "and"), ("", "or"), ("either", "or"), ("neither", "nor")] * 3,
    *[("both", "and"), ("", "but")],
)
_SIDE_REMARKS = ("also/RB", "however/RB", "always/RB", "still/RB", "necessarily/RB")
_LINKS = ("if/IN/mark",) * 4 + ("unless/IN/mark", "only/RB/advmod if/IN/mark", "when/WRB/advmod")
_INSIDE_NAMES = ("of", "for the", "and", "&", "de", "in the", "on", "to", "of the", "la")


def joined(*parts: Tree | str) -> Tree:
    """One part is the head, and the others have the label by which they hang on it.

    Text stands for words such as `if/IN/mark`; with no label, a word is the head.
    """
    trees = [
        each for part in parts for each in (map(_word, part.split()) if isinstance(part, str) else [part])
    ]
    tree: Tree = []
    for part in trees:
        tree += [each._replace(head=each.head + len(tree)) if each.head >= 0 else each for each in part]
    root = _root(tree)
    return [
        each._replace(head=root) if each.head < 0 and at != root and each.label not in LOOSE else each
        for at, each in enumerate(tree)
    ]


def _word(spelling: str) -> Tree:
    text, tag, label, *_ = [*spelling.split("/"), "ROOT", "ROOT"]
    return [Token(text, ".", "punct", -1) if text in ",()" else Token(text, tag, label, -1)]


def _root(tree: Tree) -> int:
    return next(at for at, token in enumerate(tree) if token.label == "ROOT")


def hung(label: str, tree: Tree) -> Tree:
    return [token._replace(label=label) if token.label == "ROOT" else token for token in tree]


def _cut(tree: Tree, root: int, without: Iterable[int] = ()) -> Tree:
    """The phrase under a word, less the phrases under some others."""

    def is_under(at: int) -> bool:
        return at == root or (at >= 0 and at not in without and is_under(tree[at].head))

    places = {at: new for new, at in enumerate(filter(is_under, range(len(tree))))}
    return [
        tree[at]._replace(label="ROOT", head=-1)
        if at == root
        else tree[at]._replace(head=places[tree[at].head])
        for at in places
    ]


class Grafter:
    def __init__(self, trees: Iterable[Tree]) -> None:
        self._phrases: dict[str, list[Tree]] = defaultdict(list)
        self._random = Random()
        for tree in trees:
            self._harvest(tree)

    def _harvest(self, tree: Tree) -> None:
        for at, token in enumerate(tree):
            own = [each for each, other in enumerate(tree) if other.head == at]
            outside = [each for each in own if each < at or tree[each].label in _CLAUSAL]
            is_verb = token.tag in ("VBZ", "VBP") and token.label not in ("aux", "auxpass", "relcl")
            phrase = _cut(tree, at, outside if is_verb else ())
            if len(phrase) > 9 or any(each.label in _CLAUSAL or each.tag[0] == "W" for each in phrase):
                continue
            if is_verb and (verb := lexicon.base_verb(token.text.lower())) != "be":
                self._phrases["verb"].append([phrase[0]._replace(text=verb), *phrase[1:]])
            elif token.label == "acomp":
                self._phrases["adjective"].append(phrase)
            elif token.tag == "NNP" and phrase[0].name == OPENS and phrase[-1].tag == "NNP":
                self._phrases["name"].append(phrase)
            elif token.tag == "NN" and phrase[0].text in ("a", "an") and phrase[0].head == _root(phrase):
                self._phrases["noun"].append(_cut(phrase, _root(phrase), [0]))
                if phrase[-1].label == "ROOT" or any(each.text == "of" for each in phrase):
                    after = range(_root(phrase) + 1, len(phrase))
                    self._phrases["role"].append(_cut(phrase, _root(phrase), [0, *after]))

    def sentence(self, random: Random) -> Tree:
        self._random, self._roles = random, random.random() < 0.3
        shapes = (*[self._conditional] * 4, *[self._general] * 4, self._clauses, self._denial, self._being)
        tree = conventional(min((random.choice(shapes)() for _ in range(2)), key=len))
        if len(tree) > _LONGEST:
            return self.sentence(random)
        return [tree[0]._replace(text=tree[0].text[0].upper() + tree[0].text[1:]), *tree[1:]]

    def _pick(self, *choices: str) -> str:
        return self._random.choice(choices)

    def _sometimes(self, chance: float, words: str) -> str:
        return words if self._random.random() < chance else ""

    def _phrase(self, kind: str) -> Tree:
        return self._random.choice(self._phrases[kind])

    def _name(self) -> Tree:
        """At times a title or a brand, which is made of ordinary words."""
        if self._random.random() < 0.75:
            return self._phrase("name")
        words = [self._random.choice(self._phrase(self._pick("name", "role"))).text.title() for _ in range(4)]
        words = words[: self._random.randint(2, 4)]
        if self._random.random() < 0.3:
            words[1:1] = self._pick(*_INSIDE_NAMES).split()
        shout = self._random.random() < 0.15
        tree = [
            Token(each.upper() if shout else each, "NNP", "compound", len(words) - 1, CONTINUES)
            for each in words
        ]
        return [tree[0]._replace(name=OPENS), *tree[1:-1], tree[-1]._replace(label="ROOT", head=-1)]

    def _noun(self, determiner: str = "a") -> Tree:
        noun = self._phrase("noun")
        if self._roles:
            owner = self._name()
            if self._random.random() < 0.25:
                owner = joined(hung("compound", owner), self._phrase("role")[-1:][0].text + "/NN")
            noun = joined(self._phrase("role"), hung("prep", joined("of/IN", hung("pobj", owner))))
        article = "an" if determiner == "a" and noun[0].text[0] in "aeiou" else determiner
        return joined(f"{article}/DT/det", noun)

    def _coordinated(self, item: Callable[[], Tree], chance: float, nested: bool = False) -> Tree:
        if self._random.random() > chance:
            return item()
        opener, joiner = self._random.choice(_JOINERS)
        count = 3 if joiner in ("and", "or") and opener != "both" and self._random.random() < 0.15 else 2
        first, *middle, last = (self._coordinated(item, 0 if nested else 0.1, True) for _ in range(count))
        return joined(
            opener and f"{opener}/CC/preconj",
            first,
            *(part for each in middle for part in (",", hung("conj", each))),
            self._sometimes(0.6 if middle else 0.2, ",") + f" {joiner}/CC/cc",
            hung("conj", last),
        )

    def _complement(self) -> Tree:
        if self._roles or self._random.random() < 0.65:
            return joined(self._sometimes(0.06, "not/RB/neg"), self._noun())
        return self._phrase("adjective")

    def _is(self, verb: str) -> Tree:
        complement = self._coordinated(self._complement, 0.4)
        denial = "" if complement[0].text == "not" else self._sometimes(0.25, "not/RB/neg")
        if complement[0].text == "not":
            complement, denial = _cut_first(complement), "not/RB/neg"
        label = "attr" if complement[_root(complement)].tag.startswith("N") else "acomp"
        remark = self._sometimes(0.08, self._pick(*_SIDE_REMARKS) + "/advmod")
        return joined(verb, denial, remark, hung(label, complement))

    def _predicate(self, plural: bool) -> Tree:
        if self._random.random() < (0.9 if self._roles else 0.4):
            return self._is("are/VBP" if plural else "is/VBZ")
        verb, *rest = self._phrase("verb")
        if self._random.random() < 0.3:
            do = "do/VBP/aux" if plural else "does/VBZ/aux"
            helper = self._pick(
                *[f"{do} not/RB/neg"] * 3, "can/MD/aux", "will/MD/aux", "can/MD/aux not/RB/neg"
            )
            return joined(helper, [verb._replace(tag="VB"), *rest])
        text = verb.text if plural else lexicon.third_person(verb.text) or lexicon.with_s(verb.text)
        return [verb._replace(text=text, tag="VBP" if plural else "VBZ"), *rest]

    def _said_of(self, subject: Tree | str, plural: bool = False, chance: float = 0.4) -> Tree:
        return joined(
            hung("nsubj", joined(subject)), self._coordinated(lambda: self._predicate(plural), chance)
        )

    def _clauses(self, chance: float = 1) -> Tree:
        return self._coordinated(lambda: self._said_of(self._name(), chance=0.25), chance, True)

    def _conditional(self) -> Tree:
        subject = self._random.choice([self._name(), self._name(), self._noun(), self._quantified("someone")])
        pronoun = self._pick("he", "she", "it", "they")
        first = self._said_of(subject) if self._random.random() < 0.85 else self._clauses()
        second = self._said_of(f"{pronoun}/PRP", pronoun == "they")
        if self._random.random() < 0.3:
            second = self._clauses(0.3)
        if self._random.random() < 0.25:
            return joined(
                first, self._sometimes(0.2, ","), hung("advcl", joined(self._pick(*_LINKS), second))
            )
        then = self._pick(",", ", then/RB/advmod", ", then/RB/advmod", "then/RB/advmod")
        return joined(hung("advcl", joined("if/IN/mark", first)), then, second)

    def _quantified(self, *words: str) -> Tree:
        word = self._pick(*words)
        head = joined(f"{word}/NN") if len(word) > 5 else self._noun(word)
        if self._random.random() < 0.4:
            return head
        return joined(head, hung("relcl", self._said_of(self._pick("who/WP", "that/WDT"))))

    def _general(self) -> Tree:
        draw = self._random.random()
        if draw < 0.15:
            return joined(
                hung("csubj", self._said_of(self._pick("whoever/WP", "whatever/WDT"))), self._predicate(False)
            )
        if draw < 0.25:
            pivot = hung("attr", self._quantified("a", "no", "somebody"))
            return joined("there/EX/expl", self._pick("is/VBZ", "is/VBZ", "exists/VBZ"), pivot)
        subject = self._quantified(
            "every", "no", "some", "each", "everyone", "nobody", "everything", "somebody"
        )
        if draw < 0.35:
            both = self._pick("every", "no")
            subject = joined(self._noun(both), "and/CC/cc", hung("conj", self._noun(both)))
        return self._said_of(subject)

    def _denial(self) -> Tree:
        denied = joined(
            "that/IN/mark", self._random.choice([self._clauses, self._general, self._conditional])()
        )
        if self._random.random() < 0.5:
            return joined("it/PRP/nsubj is/VBZ not/RB/neg true/JJ/acomp", hung("ccomp", denied))
        return joined(
            "it/PRP/nsubj is/VBZ not/RB/neg",
            hung("attr", joined("the/DT/det case/NN")),
            hung("ccomp", denied),
        )

    def _being(self) -> Tree:
        def being() -> Tree:
            complement = hung("attr", self._coordinated(self._noun, 0.3, True))
            return joined(self._sometimes(0.3, "not/RB/neg"), "being/VBG", complement)

        goal = hung("prep", joined("for/IN", hung("pcomp", self._coordinated(being, 0.2, True))))
        link = joined(self._pick("necessary/JJ", "sufficient/JJ", "enough/JJ"), goal)
        return joined(hung("csubj", self._coordinated(being, 0.15, True)), "is/VBZ", hung("acomp", link))


def _cut_first(tree: Tree) -> Tree:
    return [token._replace(head=token.head - 1) if token.head >= 0 else token for token in tree[1:]]
