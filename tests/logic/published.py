"""The formulas of FOLIO and MALLS, from the public data."""

import json

_FIELDS = {"folio-train": "premises-FOL", "malls_sample": "FOL"}


def published_texts(public_data, name):
    lines = (public_data / "english" / f"{name}.jsonl").read_text("utf-8").splitlines()
    values = [json.loads(line)[_FIELDS[name]] for line in lines]
    texts = {text for value in values for text in ([value] if isinstance(value, str) else value)}
    return sorted(filter(str.strip, texts))
