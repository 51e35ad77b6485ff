"""A place among a formula's tokens, and the faults that point at it."""

import re
from functools import cached_property
from typing import NoReturn

from nl2fol.logic.errors import ParseError
from nl2fol.logic.notations.unicode.tokens import QUOTED, SIGNS, TOKEN, name_of

END = ""


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.written = [*TOKEN.findall(text), END]
        self.tokens = [SIGNS.get(token, token) for token in self.written]
        self.at = 0

    @cached_property
    def starts(self) -> list[int]:
        return [*(token.start() for token in TOKEN.finditer(self.text)), len(self.text.rstrip())]

    @cached_property
    def past_bracket(self) -> dict[int, int]:
        """For each opening bracket, the place after the one that closes it."""
        past, opened = {}, []
        for at, token in enumerate(self.tokens):
            if token == "(":
                opened.append(at)
            elif token == ")" and opened:
                past[opened.pop()] = at + 1
        return past

    def close(self, opening: int, alternative: str) -> None:
        closing = ")" if self.written[opening] == "(" else "]"
        if self.tokens[self.at] == END:
            self.fail("this bracket is never closed", opening)
        if self.written[self.at] != closing:
            self.expected(f"{alternative} or '{closing}'")
        self.at += 1

    def name(self, token: str, wanted: str) -> str:
        if (name := name_of(token)) is not None:
            return name
        if re.fullmatch(QUOTED, token, re.DOTALL):
            self.fail('the escapes in a quoted name are \\", \\\\ and \\u{HEX}')
        if token.startswith('"'):
            self.fail("this quote is never closed")
        if token in ("∀", "∃"):
            self.fail(f"expected a variable after {token}", self.at + 1)
        self.expected(wanted)

    def take(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        self.at += found
        return found

    def expected(self, wanted: str) -> NoReturn:
        found = self.written[self.at]
        self.fail(f"expected {wanted} but found {repr(found[:30]) if found else 'the end'}")

    def fail(self, reason: str, at: int | None = None) -> NoReturn:
        raise ParseError(reason, self.text, self.starts[self.at if at is None else at])
