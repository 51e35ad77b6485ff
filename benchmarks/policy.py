"""`check` and a question, on a made-up policy with facts and a few conflicts, beside translating it alone."""

import json
from random import Random

from benchmarks.table import Baseline, Row
from benchmarks.timing import command


def listed(words):
    return words.split()


KINDS = listed("guest visitor student tenant driver teacher nurse pilot farmer customer manager contractor")
VERBS = listed("borrow sign inspect repair submit clean store deliver copy sell paint move open test weigh")
TRAITS = listed("red blue wooden electric foreign urgent private digital empty broken frozen rented")
THINGS = listed("book form van ticket ladder parcel report badge laptop key tent boat map camera lamp chair")
NAMES = listed("Ann Bob Carl Dora Emma Fred Gina Hugo Ivan Julia")
RULES = (
    "{Kind}s may {deed}.",
    "{Kind}s must {deed}.",
    "{Kind}s must not {deed}.",
    "{Kind}s who are over {age} may {deed}.",
    "If a {kind} does not own a {thing}, they must not {deed}.",
)
QUESTION = "May Zoe renew a permit?"


def policy(count, seed):
    """Each rule has a deed of its own, but for one in fifty, which a second rule contradicts."""
    rng = Random(seed)
    deeds = [f"{verb} {trait} {thing}s" for verb in VERBS for trait in TRAITS for thing in THINGS]
    rng.shuffle(deeds)
    lines = ["Members who are over 20 may renew a permit.", "Zoe is a member."]
    while len(lines) < count:
        kind, deed = rng.choice(KINDS), deeds[len(lines) % len(deeds)]
        words = {"Kind": kind.title(), "kind": kind, "deed": deed, "thing": rng.choice(THINGS)}
        if len(lines) % 50 == 10:
            lines += [RULES[0].format(**words), RULES[2].format(**words)]
        elif len(lines) % 10 == 5:
            lines.append(f"{rng.choice(NAMES)} owns a {rng.choice(TRAITS)} {words['thing']}.")
        else:
            lines.append(rng.choice(RULES).format(age=rng.randrange(16, 70), **words))
    return lines[:count]


def rows(plan):
    for count in (300, 3000) if "command" in plan.interfaces else ():
        path = plan.file("policy.txt", policy(count, plan.seed))
        baseline = Baseline("`translate` alone", command("translate", "-i", path).seconds)
        checked, asked = (command(*each, "-i", path, "--json") for each in (["check"], ["prove", QUESTION]))
        assert json.loads(checked.result[0])["conflicts"] and json.loads(asked.result[0])["depends_on"]
        yield Row("check a policy", "command", count, checked, baseline)
        yield Row("ask a policy, with `depends_on`", "command", count, asked, baseline)
