"""Small sources in C++, and the problems that they solve. None has bits/stdc++.h, which is slow."""

SUM = """#include <cstdio>
int main() {
    int n, x;
    long long total = 0;
    for (scanf("%d", &n); n-- && scanf("%d", &x) == 1;) total += x;
    printf("%lld\\n", total);
}
"""
NARROW_SUM = SUM.replace("long long", "int").replace("%lld", "%d")
SAMPLE = "3\n4 1 7\n", "12\n"
LIST = "def describe(x):\n    n = x.size(1, 1000)\n    x.line()\n    x.ints(n, 1, 10**9)\n"
SLOW = "def slow(text):\n    return sum(map(int, text.split()[1:]))\n"


def ending_with(statements, top=""):
    """Return SUM with those statements on line 6, before it prints. `top` goes on line 2."""
    source = SUM.replace("    printf", f"    {statements} printf")
    return source.replace("int main", f"{top} int main")
