import json
import multiprocessing

import pytest

from nl2fol.questions.batch import prove_all
from nl2fol.reasoning import parallel as batch
from tests.reasoning.problems import PROBLEMS, UNENDING


def line(premises, conclusion):
    return json.dumps({"premises": premises, "conclusion": conclusion})


def test_a_process_for_each_core_and_verdicts_in_order(monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 3)
    others = set(multiprocessing.active_children())
    verdicts = prove_all([line(problem.premises, problem.conclusion) for problem in PROBLEMS])
    first = next(verdicts)
    assert len(set(multiprocessing.active_children()) - others) == 3
    assert [verdict.label for verdict in [first, *verdicts]] == [problem.label for problem in PROBLEMS]
    assert set(multiprocessing.active_children()) == others


def test_a_worker_that_is_killed_is_reported(monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    others = set(multiprocessing.active_children())
    verdicts = prove_all([line([], "Rain"), line(UNENDING, "Rain"), line(UNENDING, "Rain")], timeout=60)
    next(verdicts)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(ChildProcessError, match="was killed"):
        next(verdicts)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{", "this is not JSON"),
        ("[" * 100_000, "this is not JSON"),
        ("1" * 5000, "this is not JSON"),
        ("[]", "a problem is"),
        ('{"premises": []}', "a problem is"),
        (line("Rain", "Rain"), "a problem is"),
        (line([1], "Rain"), "a problem is"),
        (line([], None), "a problem is"),
        (line(["Rain", "Wet ∧"], "Rain"), "premise 2: expected"),
    ],
    ids=range(9),
)
def test_a_bad_problem_is_untranslated(text, reason):
    (verdict,) = prove_all([text])
    assert verdict.label == "untranslated"
    assert verdict.reason.startswith(reason)
