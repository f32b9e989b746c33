"""A sanitizer's or the library's complaint, put into one plain sentence."""

import re

from submitkit.core.results import Defect, Frame, Run, killed_by

WIDER = "use long long, and widen before the operation, as in 1LL * a * b"
INDEX = "check the index, and the size against the problem's limits"
# Each row is a pattern for the complaint, the cause with its groups filled in, and the fix.
COMPLAINTS = [
    (r"signed integer overflow: (.*) cannot be .*'int'", "{0} overflows an int", WIDER),
    (
        r"signed integer overflow: (.*) cannot be .*'long",
        "{0} overflows a long long",
        "take the remainder sooner, or use __int128; or unsigned, if it is meant to wrap",
    ),
    (r"signed integer overflow: (.*) cannot be .*'(.*)'", "{0} overflows its type, {1}", WIDER),
    (r"runtime error: ((?:negation|division) of .*?) cannot be", "the {0} overflows", WIDER),
    (
        r"runtime error: (?:value )?(\S+) is outside the range of .* type '(.*?)'",
        "{0} overflows the {1} that it is converted to",
        "use a wider type; pow returns a double",
    ),
    (
        r"shift exponent (\S+) is too large for (\d+)-bit",
        "a shift by {0} overflows {1} bits",
        "1LL << n has 64 bits",
    ),
    (r"shift exponent (\S+) is negative", "a shift by {0}, which is negative", ""),
    (r"runtime error: division by zero", "a division by zero", ""),
    (
        r"index (\S+) out of bounds for type '([^'\n]*)'",
        "index {0} is out of bounds for {1}",
        INDEX,
    ),
    (
        r"reached the end of a value-returning function",
        "a function ends without its return",
        "return a value on every path, or make the function void",
    ),
    (r"is not a valid value for type '\w*bool'", "a bool is read before it is set", ""),
    (
        r"AddressSanitizer: global-buffer-overflow[\s\S]*?global variable '([^'\n]*)'",
        "it goes out of the bounds of {0}",
        INDEX,
    ),
    (
        r"AddressSanitizer: ([\w-]+-(over|under)flow|negative-size-param|unknown-crash)",
        "it goes out of the bounds of an array, a vector or a string",
        INDEX,
    ),
    (
        r"AddressSanitizer: (heap-use-after-free|stack-use-after|attempting)",
        "it uses memory that has been given back",
        "a reference or an iterator does not outlive a push_back, a pop or an erase",
    ),
    (r"AddressSanitizer: (\w+)-param-overlap", "the two ranges of a {0} overlap", "use memmove"),
    (
        r"Assertion '.*(!\S*empty\(\)).*' failed|assertion !empty",
        "it takes from a container that is empty",
        "check empty() first",
    ),
    (
        r"Assertion '.*\b__(n|pos)\b.*' failed|assertion .* failed: .*out of bounds",
        "an index is out of the bounds of a vector, a string or an array",
        INDEX,
    ),
    (r"Assertion '(.*)' failed", "it breaks the library's rule `{0}`", ""),
    (r"runtime error: (.*)", "{0}", ""),
]
TRAP_SIGNALS = 4, 5  # SIGILL, and SIGTRAP on ARM
TRAPPED = "an overflow, an index out of bounds, a division by zero or a missing return"


def read_objection(run: Run, name: str) -> Defect | None:
    """Return why the checked build has stopped, if it has. `name` is that of its source."""
    if run.failure in list(map(killed_by, TRAP_SIGNALS)):
        return Defect(TRAPPED, run.stack)
    for pattern, cause, fix in COMPLAINTS if run.failure else ():
        if found := re.search(pattern, run.prints):
            stack = list(run.stack)
            # The optimiser may merge the calls of a sanitizer, whose own word is then more exact.
            if place := re.search(rf"{re.escape(name)}:(\d+):\d+: runtime error", run.prints):
                stack[:1] = [Frame(int(place[1]), stack[0].function if stack else None)]
            return Defect(
                cause.format(*found.groups()), stack, fix, is_overflow="overflows" in cause
            )
    return None
