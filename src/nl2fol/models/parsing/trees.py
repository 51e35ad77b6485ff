"""From the classifier's numbers to the likeliest tree, and to the trees that differ from it in one choice."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nl2fol.english.parse import KINDS, LABELS, LOOSE, NAME_MARKS, TAGS, Token
from nl2fol.models.parsing import layout

_LOOSE = np.array([label in LOOSE for label in LABELS])
_ROOT = LABELS.index("ROOT")
_IS_DEPENDENT = ~_LOOSE & (np.arange(len(LABELS)) != _ROOT)
_IS_VERB = np.array([tag[0] == "V" for tag in TAGS])
_CERTAIN = 1e4
"""A score that forces a choice, or with a minus rules it out."""
_RIVAL = 0.04
"""A choice gives another tree if its probability is at least this."""
_CLASSES = np.array([[tag[:2] == other[:2] for other in TAGS] for tag in TAGS], dtype=np.float32)


class Parse(NamedTuple):
    tokens: list[Token]
    kind: str
    """`english`; or why it is no English sentence: `language` or `nonsense`."""
    probability: float
    """That every head, label and word class is right."""
    rivals: list[tuple[float, int, Token]]
    """Other choices, likeliest first: the odds against the choice made, the word, and its other token."""

    verb: int = 0
    """The word that is likeliest to be a verb, of those that are not tagged as one."""

    def others(self) -> Iterator[tuple[float, list[Token]]]:
        for odds, at, token in self.rivals:
            tokens = [*self.tokens[:at], token, *self.tokens[at + 1 :]]
            if not _circling([each.head for each in tokens], at):
                yield odds, tokens


def _softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def _arc_scores(outputs: np.ndarray, is_word: np.ndarray) -> np.ndarray:
    """(sentences, dependents, heads). No word hangs on itself or on padding."""
    length = outputs.shape[1]
    places = np.arange(length)
    arcs = outputs[..., layout.QUERY] @ outputs[..., layout.KEY].transpose(0, 2, 1) * layout.SCALE
    arcs += outputs[..., layout.DISTANCE][:, places[:, None], layout.DISTANCES[:length, :length]]
    arcs[~(is_word[:, None, :] & (places[:, None] != places))] = -_CERTAIN
    return arcs


def parses(sentences: list[list[str]], outputs: np.ndarray) -> list[Parse]:
    """`outputs` is (sentences, 1 + most words, layout.OUTPUTS)."""
    count, length, _ = outputs.shape
    rows, places = np.arange(count)[:, None], np.arange(length)
    is_word = places <= np.array([len(each) for each in sentences])[:, None]
    own, as_head = outputs[..., layout.AS_DEPENDENT], outputs[..., layout.AS_HEAD]
    arcs = _arc_scores(outputs, is_word)
    is_loose = _LOOSE[(own + as_head[rows, arcs.argmax(-1)]).argmax(-1)]
    is_loose[:, 0] = False
    arcs[np.broadcast_to(is_loose[:, None, :], arcs.shape)] = -_CERTAIN  # nothing hangs on a comma
    arcs = _softmax(arcs)
    heads = arcs.argmax(-1)
    for at, words in enumerate(sentences):
        _make_tree(heads[at], arcs[at], np.flatnonzero(~is_loose[at, 1 : len(words) + 1]) + 1)
    scores = own + as_head[rows, heads]
    scores[is_loose[..., None] != _LOOSE] = -_CERTAIN
    scores[..., _ROOT] = np.where((heads == 0) & ~is_loose, _CERTAIN, -_CERTAIN)
    labels, tags = _softmax(scores), _softmax(outputs[..., layout.TAG])
    label_ids, tag_ids, name_ids = labels.argmax(-1), tags.argmax(-1), outputs[..., layout.NAME].argmax(-1)
    counted = is_word & ~is_loose & (places > 0)
    chances = np.stack([arcs[rows, places, heads], labels.max(-1), (tags @ _CLASSES)[rows, places, tag_ids]])
    probabilities = np.where(counted, chances.prod(0), 1).prod(1).tolist()
    kinds = outputs[:, 0, layout.KIND].argmax(-1).tolist()
    verbs = np.where(counted & ~_IS_VERB[tag_ids], tags[..., _IS_VERB].sum(-1), 0).argmax(-1).tolist()
    choices = np.stack([tag_ids, label_ids, np.where(is_loose, -1, heads - 1), name_ids], -1)[:, 1:].tolist()
    found = []
    for at, words in enumerate(sentences):
        tokens = [
            Token(word, TAGS[tag], LABELS[label], head, NAME_MARKS[name])
            for word, (tag, label, head, name) in zip(words, choices[at], strict=False)
        ]
        found.append(Parse(tokens, KINDS[kinds[at]], probabilities[at], [], verbs[at] - 1))
    is_rival = (arcs >= _RIVAL) & counted[..., None] & (places != heads[..., None])
    for at, word, head in np.argwhere(is_rival).tolist():
        if head and heads[at, word]:
            label = int(np.where(_IS_DEPENDENT, own[at, word] + as_head[at, head], -_CERTAIN).argmax())
            other = found[at].tokens[word - 1]._replace(head=head - 1, label=LABELS[label])
            odds = arcs[at, word, head] / max(chances[0, at, word], _RIVAL)
            found[at].rivals.append((float(odds), word - 1, other))
    for at, word, label in np.argwhere((labels >= _RIVAL) & counted[..., None]).tolist():
        if label != label_ids[at, word]:
            other = found[at].tokens[word - 1]._replace(label=LABELS[label])
            found[at].rivals.append((float(labels[at, word, label] / chances[1, at, word]), word - 1, other))
    for each in found:
        each.rivals.sort(reverse=True)
    return found


def _circling(heads: list[int], start: int) -> bool:
    """Whether the way up from a word never ends. The root's head is -1."""
    return all((start := heads[start]) >= 0 for _ in heads)


def _make_tree(heads: np.ndarray, arcs: np.ndarray, words: np.ndarray) -> None:
    """Leaves one root, and joins to it, at the least cost, each group of words that does not lead there."""
    if not len(words):
        return
    root, listed = int(words[arcs[words, 0].argmax()]), heads.tolist()
    heads[root] = listed[root] = 0
    below: dict[int, list[int]] = {}
    for word in words.tolist():
        below.setdefault(listed[word], []).append(word)
    reached = [root]
    for word in reached:
        reached += below.get(word, ())
        if word == reached[-1] and len(reached) < len(words):
            left = np.setdiff1d(words, reached)
            gains = (arcs[np.ix_(left, np.array(reached))] + 1e-12) / arcs[left, heads[left]][:, None]
            row, column = divmod(int(gains.argmax()), len(reached))
            below[listed[left[row]]].remove(left[row])
            heads[left[row]] = reached[column]
            reached.append(int(left[row]))
