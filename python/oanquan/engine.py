"""The engine's process, and its line protocol."""

import os
import subprocess
from contextlib import suppress

# Some commands have no answer, so the end of the answers needs a mark. `isready` will not do, as it
# overtakes a search. This is no command, and is refused by name in its turn.
_END_MARK = "end-of-questions"


class EngineError(Exception):
    """The engine refused a command, or is not running."""


class Engine:
    """A running `oanquan-engine`, for one thread. Use it in a `with` statement, or close it.

    With no `program`, it is the one that the variable `OANQUAN_ENGINE` names, as a match sets that
    for its bots, or else the one on the `PATH`.
    """

    def __init__(self, program: str | os.PathLike[str] | None = None) -> None:
        program = program or os.environ.get("OANQUAN_ENGINE") or "oanquan-engine"
        try:
            self._process = subprocess.Popen(
                [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
            )
        except OSError as error:
            advice = "put oanquan-engine on the PATH, or set OANQUAN_ENGINE"
            raise EngineError(f"cannot start {program}: {error.strerror}; {advice}") from error
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def ask(self, *commands: str) -> list[str]:
        """Sends commands, and returns the lines of their answers, without `info` lines."""
        for command in commands:
            if "\n" in command or _END_MARK in command:
                raise ValueError(f"this is not one command: {command!r}")
            if command.split()[1:] == ["infinite"]:
                raise ValueError("an infinite search would never answer; give it a limit")
        if self._input.closed:
            raise EngineError("the engine is closed")
        try:
            lines = self._exchange(commands)
        except BaseException:
            # After Ctrl+C, say, the answers that are still to come would pass for the next ones.
            self.close()
            raise
        for line in lines:
            if line.startswith("error "):
                raise EngineError(line.removeprefix("error "))
        return lines

    def _exchange(self, commands: tuple[str, ...]) -> list[str]:
        # An engine that has ended gives no answer, and that is what is reported.
        with suppress(OSError):
            self._input.write("".join(f"{command}\n" for command in (*commands, _END_MARK)))
            self._input.flush()
        lines: list[str] = []
        for line in self._output:
            if line.startswith("error ") and _END_MARK in line:
                return lines
            if not line.startswith("info "):
                lines.append(line.rstrip("\n"))
        raise EngineError("the engine has ended")

    def close(self) -> None:
        """Ends the engine."""
        self._process.kill()
        self._process.wait()
        self._output.close()
        with suppress(OSError):
            self._input.close()

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
