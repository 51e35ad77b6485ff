import signal
import threading

import pytest

from nl2fol import parse
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.scripts import Scripts
from nl2fol.reasoning.z3_calls import Session
from tests.reasoning.problems import UNENDING


@pytest.fixture
def session():
    return Session(Scripts(list(map(parse, UNENDING)), [], None).plain(range(3), Deadline.after(60)))


def test_ctrl_c_stops_a_long_check(session):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores the signal
    press = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT])
    press.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            while True:  # Z3 may give up before the key is pressed
                session.check(range(3), 20)
    finally:
        press.cancel()
        signal.signal(signal.SIGINT, handler)


def test_running_out_of_time_is_not_taken_for_ctrl_c(session):
    assert session.check(range(3), 1.1) is None
