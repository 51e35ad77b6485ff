"""Where the sentences of running text end: sentencex, with corrections for short words and letters."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from nl2fol.documents.cues import starts_small
from nl2fol.documents.labels import Mark, Marks

_WINDOW = 5000  # characters that sentencex gets at once, which keeps the time linear

_MAY_END = re.compile(r"""[.!?]["”'’)\]]*\s+""")
_UNSPACED = re.compile(
    r"(?<=[a-z]{2})\.(?=(?:The|This|These|It|If|All|Each|Every|An?|You|We|No|When) [a-zA-Z])"
)
# sentencex takes these for abbreviations: "ill.", "no.", the name "Al.", and the letter of "plan B.".
_MISSED = re.compile(
    r"""(?: (?<![\w.])(?!(?:vs|cf|viz|approx|incl|esp|ca|eg|ie)\.)[a-z]{2,}
          | \b(?:Al|Ed|Jan|Max|Sam|Ben|Pat|Don|Sun|Mar|Inc|Ltd)
          | \b(?:are|not|plan|vitamin|grade|class|type|group|room|team|gate|an?)[ ][A-Z]
        )\.[)"”]?\s+(?=["“(]?[A-Z]|\(?\w{1,3}[.)]\s)""",
    re.VERBOSE,
)


def sentence_spans(text: str, marks: Marks) -> Iterator[tuple[Mark | None, int, int]]:
    """Each sentence's mark, and the start and the end of its words."""
    ends = _ends(text) if _MAY_END.search(text) else [len(text)]
    if "." in text[:-1] and (unspaced := [found.end() for found in _UNSPACED.finditer(text)]):
        ends = sorted({*ends, *unspaced})
    start = len(text) - len(text.lstrip())
    while start < len(text):
        mark = marks.find(text, start)
        if mark and start + len(mark.text) == len(text):
            mark = None
        start += len(mark.text) if mark else 0
        at = bisect_right(ends, start)
        small = starts_small(text[start : start + 40])
        while not small and starts_small(after := text[ends[at] : ends[at] + 40]) and not marks.find(after):
            at += 1
        yield mark, start, start + len(text[start : ends[at]].rstrip())
        start = ends[at]


def _ends(text: str) -> list[int]:
    from sentencex import get_sentence_boundaries

    possible = {found.end() for found in _MAY_END.finditer(text)}
    ends, start = {len(text)}, 0
    while start < len(text):
        found = get_sentence_boundaries("en", text[start : start + _WINDOW])
        whole = found[:-1] if found[1:] and start + _WINDOW < len(text) else found
        for each in whole:
            first, last = start + each["start_index"], start + each["end_index"]
            ends.update({last} & possible)
            missed = (stop.end() for stop in _MISSED.finditer(text, first, last))
            ends.update(end for end in missed if not _is_enclosed(text[first:end]))
        start += max(whole[-1]["end_index"], 1) if whole else _WINDOW
    return sorted(ends)


def _is_enclosed(before: str) -> bool:
    return bool(before.count('"') % 2) or any(before.count(a) > before.count(b) for a, b in ("()", "“”"))
