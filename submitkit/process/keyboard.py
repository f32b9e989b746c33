"""What the user types or pastes at a terminal."""

from collections.abc import Iterator

from submitkit.errors import KitError
from submitkit.process import kit


def typed_lines() -> Iterator[bytes]:
    """Up to the end of the input. A line that the terminal may have cut short is refused."""
    while line := kit.read_typed_line():
        if len(line) > kit.TYPED_LINE_BYTES:
            raise KitError(
                f"standard input: this terminal cuts a line at {kit.TYPED_LINE_BYTES:,} bytes;"
                " put the input in a file, and name that"
            )
        yield line
