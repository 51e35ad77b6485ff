"""The `sound` style: rules that say what the statement says. It needs no tagger."""

from nl2fol.atomic.sound.assembly import rule
from nl2fol.atomic.sound.frames import FRAMES
from nl2fol.atomic.style import Style

_ADDED = (
    "be have do can will could would should must not no nobody and or that it there one someone something "
    "other person feel he she they i you we what who"
)
LITERALS = tuple(
    sorted(
        {*_ADDED.split()}.union(
            *(frame.prefix + frame.before_verb + frame.before_thing for frame in FRAMES.values())
        )
    )
)
"""The words that a name may hold although the statement does not."""

STYLE = Style(tuple(FRAMES), lambda statement: ((), ()), lambda statement, event, inference: rule(statement))
