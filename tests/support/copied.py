"""Made-up problems on which `copy` is timed: a description, a solution, a sample."""

COPIED = {
    "500,000 lines": (
        """
for _ in x.rows(x.size(1, 500_000)):
    x.int(1, 1000)
""",
        "import sys\nprint(sum(int(sys.stdin.readline()) for _ in range(int(input()))))",
        ("2\n3\n4\n", "7"),
    ),
    "a million numbers": (
        """
n = x.size(1, 10**6)
x.line()
x.ints(n, 1, 10**9)
""",
        "input()\nprint(sorted(map(int, input().split()))[-1])",
        ("2\n3 4\n", "4"),
    ),
    "500,000 commands": (
        """
for _ in x.rows(x.size(1, 500_000)):
    if x.pick("push", "pop", "size") == "push":
        x.int(1, 10**5)
""",
        """import sys
stack, sizes = [], []
for command, *value in map(str.split, sys.stdin.readlines()[1:]):
    if command == "push":
        stack += value
    elif command == "pop":
        del stack[-1:]
    else:
        sizes.append(len(stack))
print(*sizes)
""",
        ("2\npush 4\nsize\n", "1"),
    ),
    "a graph of 200,000 edges": (
        """
n = x.size(2, 100_000)
for a, b in x.edges(n, x.size(n - 1, 200_000), connected=True):
    x.int(1, 10**9)
""",
        """from heapq import heappop, heappush
n, m, *ends = map(int, open(0).read().split())
near = [[] for _ in range(n + 1)]
for a, b, w in zip(ends[::3], ends[1::3], ends[2::3]):
    near[a].append((b, w))
    near[b].append((a, w))
far, heap = {}, [(0, 1)]
while heap:
    d, v = heappop(heap)
    if v not in far:
        far[v] = d
        for u, w in near[v]:
            if u not in far:
                heappush(heap, (d + w, u))
print(far[n])
""",
        ("2 1\n1 2 5\n", "5"),
    ),
    "a maze of 1,000 by 1,000": (
        """
x.grid(x.size(1, 1000), x.size(1, 1000), ".#")
""",
        """h, w, *rows = open(0).read().split()
w = int(w) + 1
cells, todo = list("#".join(rows) + "#" * (w + 1)), [0]
cells[0] = "#"
for at in todo:
    for to in at - 1, at + 1, at - w, at + w:
        if cells[to] == ".":
            cells[to] = "#"
            todo.append(to)
print(len(todo))
""",
        ("2 2\n..\n#.\n", "3"),
    ),
}
