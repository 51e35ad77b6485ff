import random

import pytest

from nl2fol.logic.notations.symbols import Symbols, lower_identifier
from tests.logic.engines import export


@pytest.mark.parametrize(
    ("name", "symbol"),
    [
        ("WantToHang", "wantToHang"),
        ("TVShow", "tvShow"),
        ("Crêpe day", "crepe_day"),
        ("Straße", "strasse"),
        ("o'clock", "oclock"),
        ("c++", "c_plus_plus"),
        ("1990", "n1990"),
        ("猫", "u732b"),
        ("_X", "x"),
        ('"', "unnamed"),
        ("FOL_thing", "nFOL_thing"),
    ],
)
def test_spelling(name, symbol):
    assert lower_identifier(name) == symbol


def test_later_names_get_a_number():
    symbols = Symbols(lower_identifier)
    keys = [("Cafe", 1), ("Café", 1), ("cafe_2", 1), ("Cafe", 2), ("Cafe", None), ("Café", 1)]
    assert symbols.all_of(keys) == ["cafe", "cafe_2", "cafe_2_2", "cafe_3", "cafe_4", "cafe_2"]


def test_overloading_keeps_one_symbol_for_every_arity():
    symbols = Symbols(lower_identifier, lambda symbol, arity: (symbol, arity) == ("is", 2), overloading=True)
    keys = [("Is", 1), ("Is", 2), ("Is", None), ("is", 1), ("is", 2)]
    assert symbols.all_of(keys) == ["is", "is_", "is", "is_2", "is_3"]


@pytest.mark.parametrize("overloading", [False, True])
def test_two_names_never_share_a_symbol(overloading):
    rng = random.Random(0)
    symbols = Symbols(lower_identifier, lambda symbol, arity: symbol == "a", overloading)
    owners = {}
    for _ in range(3000):
        key = "".join(rng.choices("aAá_ 2'", k=rng.randrange(5))), rng.choice([None, 0, 1])
        owner = key[0] if overloading else key
        assert owners.setdefault((symbols.of(*key), overloading and key[1] is None), owner) == owner
    assert all(symbol != "a" for symbol, _ in owners)


@pytest.mark.parametrize("to", ["prolog", "clingo"])
def test_a_constant_keeps_its_name_beside_a_predicate(to):
    assert "chases(dog, cat)." in export(to, ["∀x (Cat(x) → Animal(x))", "Chases(dog, cat)"])
