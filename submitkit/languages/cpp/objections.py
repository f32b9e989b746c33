"""A sanitizer's or the library's complaint, put into one plain sentence."""

import re

from submitkit.core.results import Defect, Frame, Run, killed_by
from submitkit.translation import tr, translatable

WIDER = translatable("use long long, and widen before the operation, as in `1LL * a * b`")
INDEX = translatable("check the index, and the size against the problem's limits")
# Each row is a pattern for the complaint, the cause with a blank for each group, and the fix.
OVERFLOWS = [
    (
        r"signed integer overflow: (?P<value>.*) cannot be .*'int'",
        translatable("{value} overflows an int"),
        WIDER,
    ),
    (
        r"signed integer overflow: (?P<value>.*) cannot be .*'long",
        translatable("{value} overflows a long long"),
        translatable(
            "take the remainder sooner, or use __int128; or unsigned, if it is meant to wrap"
        ),
    ),
    (
        r"signed integer overflow: (?P<value>.*) cannot be .*'(?P<kind>.*)'",
        translatable("{value} overflows its type, {kind}"),
        WIDER,
    ),
    (
        r"runtime error: negation of (?P<value>.*?) cannot be",
        translatable("the negation of {value} overflows"),
        WIDER,
    ),
    (
        r"runtime error: division of (?P<value>.*?) by -1 cannot be",
        translatable("the division of {value} by -1 overflows"),
        WIDER,
    ),
    (
        r"runtime error: (?:value )?(?P<value>\S+) is outside the range of .* type '(?P<kind>.*?)'",
        translatable("{value} overflows the {kind} that it is converted to"),
        translatable("use a wider type; pow returns a double"),
    ),
    (
        r"shift exponent (?P<value>\S+) is too large for (?P<bits>\d+)-bit",
        translatable("a shift by {value} overflows {bits} bits"),
        translatable("`1LL << n` has 64 bits"),
    ),
]
COMPLAINTS = [
    *OVERFLOWS,
    (
        r"shift exponent (?P<value>\S+) is negative",
        translatable("a shift by {value}, which is negative"),
        "",
    ),
    (r"runtime error: division by zero", translatable("a division by zero"), ""),
    (
        r"index (?P<index>\S+) out of bounds for type '(?P<kind>[^'\n]*)'",
        translatable("index {index} is out of bounds for {kind}"),
        INDEX,
    ),
    (
        r"reached the end of a value-returning function",
        translatable("a function ends without its return"),
        translatable("return a value on every path, or make the function void"),
    ),
    (
        r"is not a valid value for type '\w*bool'",
        translatable("a bool is read before it is set"),
        "",
    ),
    (
        r"AddressSanitizer: global-buffer-overflow[\s\S]*?global variable '(?P<name>[^'\n]*)'",
        translatable("it goes out of the bounds of {name}"),
        INDEX,
    ),
    (
        r"AddressSanitizer: ([\w-]+-(over|under)flow|negative-size-param|unknown-crash)",
        translatable("it goes out of the bounds of an array, a vector or a string"),
        INDEX,
    ),
    (
        r"AddressSanitizer: (heap-use-after-free|stack-use-after|attempting)",
        translatable("it uses memory that has been given back"),
        translatable("do not keep a reference or an iterator past a push_back, a pop or an erase"),
    ),
    (
        r"AddressSanitizer: (?P<name>\w+)-param-overlap",
        translatable("the two ranges of a {name} overlap"),
        translatable("use memmove"),
    ),
    (
        r"Assertion '.*(!\S*empty\(\)).*' failed|assertion !empty",
        translatable("it takes from a container that is empty"),
        translatable("check empty() first"),
    ),
    (
        r"Assertion '.*\b__(n|pos)\b.*' failed|assertion .* failed: .*out of bounds",
        translatable("an index is out of the bounds of a vector, a string or an array"),
        INDEX,
    ),
    (r"Assertion '(?P<rule>.*)' failed", translatable("it breaks the library's rule `{rule}`"), ""),
    (r"runtime error: (?P<said>.*)", translatable("undefined behaviour: {said}"), ""),
]
TRAP_SIGNALS = 4, 5  # SIGILL, and SIGTRAP on ARM
TRAPPED = translatable(
    "an overflow, an index out of bounds, a division by zero or a missing return"
)


def read_objection(run: Run, name: str) -> Defect | None:
    """Return why the checked build has stopped, if it has. `name` is that of its source."""
    if run.failure in list(map(killed_by, TRAP_SIGNALS)):
        return Defect(tr(TRAPPED), run.stack)
    for pattern, cause, fix in COMPLAINTS if run.failure else ():
        if found := re.search(pattern, run.prints):
            stack = list(run.stack)
            # The optimiser may merge the calls of a sanitizer, whose own word is then more exact.
            if place := re.search(rf"{re.escape(name)}:(\d+):\d+: runtime error", run.prints):
                stack[:1] = [Frame(int(place[1]), stack[0].function if stack else None)]
            is_overflow = (pattern, cause, fix) in OVERFLOWS
            return Defect(tr(cause, **found.groupdict()), stack, tr(fix), is_overflow)
    return None
