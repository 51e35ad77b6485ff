"""`translate`, `prove` and `check` as tools of the Model Context Protocol. Each runs its own command."""

import json
from collections.abc import Callable, Sequence

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from nl2fol import __version__

Command = Callable[[Sequence[str], str], tuple[str, str]]
"""From arguments and standard input to standard output and standard error."""

MAX_TEXT = 100_000  # characters in one call

_INSTRUCTIONS = (
    "Checks reasoning with a theorem prover, offline. Write plain English statements, or formulas of "
    "first-order logic such as ∀x (Cat(x) → Pet(x)), also in ASCII, LaTeX or TPTP. Read the formulas that "
    "come back, because a verdict is about them."
)
_REWORD = (
    "If a sentence is refused, say it again as short statements, each with a subject and a verb. Use names "
    'in place of pronouns, and "every", "some", "no" or "if ... then" in place of "most" or "usually". '
    "For prove and check, you can also write that line as a formula."
)


def server(command: Command) -> MCPServer:
    tools = MCPServer("nl2fol", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    tool = tools.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    def result(name: str, given: str | list[str], *options: str) -> CallToolResult:
        text = given if isinstance(given, str) else "\n".join(given)
        if len(text) + sum(map(len, options)) > MAX_TEXT:
            raise ToolError(f"the text is past the limit of {MAX_TEXT:,} characters; send it in parts")
        printed, faults = command([name, "--json", "-i", "-", *options], text)
        if not (lines := printed.split("\n")[:-1]):
            raise ToolError(faults.strip() or "there is no sentence")
        found = list(map(json.loads, lines))
        notes = [faults + _REWORD] if faults else []
        return CallToolResult(
            content=[TextContent(text=each) for each in lines + notes],
            structured_content={"result": found} if name == "translate" else found[0],
        )

    @tool
    def translate(text: str) -> CallToolResult:
        """Translate English into first-order logic. Each sentence gets an object with its `formula` and any
        other likely `readings`, or with the `error` for which it was refused."""
        return result("translate", text)

    @tool
    def prove(premises: list[str] | str, conclusion: str, assume: bool = False) -> CallToolResult:
        """Say whether a conclusion, or a question, follows from premises in English or logic, one a line.
        The `label` is true, false, unknown (neither follows), inconsistent, timeout or untranslated, and
        `used` has the lines of a proof. `assume` allows likely unstated premises, listed in `assumed`."""
        return result("prove", premises, *["--assume"] * assume, "--", conclusion)

    @tool
    def check(premises: list[str] | str) -> CallToolResult:
        """Say whether statements in English or logic, one a line, can all be true. The `label` is
        consistent, inconsistent, timeout or untranslated, and `used` has the lines that clash."""
        return result("check", premises)

    return tools
