"""A corpus in ATOMIC's layout, and settings, with which a model learns in seconds."""

from itertools import product

VERBS = ("sings", "swims", "paints", "whistles", "runs", "sleeps", "reads")
TRAITS = ("calm", "brave", "loud", "happy", "clever", "polite")
EVENTS = ("PersonX {}", "PersonX {} with PersonY", "PersonX {} in the garden")
VALIDATION_ROWS = 21
SETTINGS = {
    "config": "atomic_sound",
    "width": 32,
    "feed_forward": 64,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "batch_size": 16,
    "warmup_steps": 10,
    "learning_rate": 0.01,
    "max_tokens": 48,
    "evaluations": 1,
    "steps": 120,
}


def write_corpus(folder):
    (folder / "atomic").mkdir(parents=True)
    for name, traits in (("trn", TRAITS[1:]), ("dev", TRAITS[:1]), ("tst", TRAITS[:1])):
        rows = [
            f"{event.format(verb)},xAttr,{trait}\n" for verb, event, trait in product(VERBS, EVENTS, traits)
        ]
        (folder / "atomic" / f"v4_atomic_{name}.csv").write_text(
            "".join(["event,relation,inference\n", *rows])
        )
    return folder


def flags(**changes):
    return [f"--{name.replace('_', '-')}={value}" for name, value in {**SETTINGS, **changes}.items()]
