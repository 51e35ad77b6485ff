from pathlib import Path

import pytest

from nl2fol.hub import metrics


@pytest.mark.parametrize("name", metrics.METRICS)
def test_the_script_in_the_repository_is_the_one_installed(name):
    assert (Path(__file__).parents[2] / f"metrics/{name}/{name}.py").read_text("utf-8") == metrics.script(
        name
    )


@pytest.mark.parametrize("name", metrics.METRICS)
def test_empty_input_is_refused(name):
    with pytest.raises(ValueError, match="nothing to score"):
        metrics.compute(name, [], [])
