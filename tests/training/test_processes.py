import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.training.toy import VALIDATION_ROWS, flags

SCRIPT = Path(__file__).with_name("report_process.py")


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_share_one_model_and_evaluate_as_one_does(toy_data, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = "-m accelerate.commands.accelerate_cli launch --multi_gpu --num_processes 2"
    launch += f" --main_process_ip 127.0.0.1 --main_process_port {port}"
    for name, launcher, batch in (("two", launch.split(), 8), ("one", [], 16)):
        command = [sys.executable, *launcher, SCRIPT, *flags(batch_size=batch), "--device=cpu"]
        environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
        done = subprocess.run(
            [*command, "-o", tmp_path / name], env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr

    first, second, alone = (
        json.loads((tmp_path / f"{name}.json").read_text()) for name in ("two-0", "two-1", "one-0")
    )
    assert json.loads((tmp_path / "two" / "run.json").read_text())["processes"] == 2
    assert first["weights"] == second["weights"]
    assert first["rows"] == second["rows"] == alone["rows"]
    assert len({formula for _, formula in alone["rows"]}) == VALIDATION_ROWS
