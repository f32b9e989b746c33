"""Random descriptions, as people might write them, with every call and most of their options."""

import random


def description(seed):
    """Return the source of a random `describe`. The same seed gives the same one."""
    writer = Writer(random.Random(seed))
    lines = ["n = x.size(1, 40)", *writer.block(["n"], depth=0)]
    return "\n    ".join(["def describe(x):", *lines]) + "\n"


class Writer:
    def __init__(self, rng):
        self.rng, self.names = rng, 0

    def name(self):
        self.names += 1
        return f"v{self.names}"

    def block(self, numbers, depth):
        """Return a few statements. `numbers` are the variables in scope, each from 0 to 99."""
        lines, numbers = [], list(numbers)
        for _ in range(self.rng.randint(1, 3)):
            kinds = [self.number, self.number, self.single, self.row, self.branch]
            kinds += [self.loop] * (3 - 3 * depth // 2) + [self.lines] * (depth == 0)
            lines += self.rng.choice(kinds)(numbers, depth)
        return lines

    def number(self, numbers, depth):
        earlier, name = self.rng.choice(numbers), self.name()
        numbers.append(name)
        ends = ["0, 9", f"{earlier}, 99", f"0, {earlier}", f"0, 99.0 - {earlier}", "3, 9e1"]
        rules = self.options("where=lambda v: v % 2", "digits=2", "order='rising'", "total=70")
        return [f"{name} = x.int({self.rng.choice(ends)}{rules})"]

    def single(self, numbers, depth):
        earlier = self.rng.choice(numbers)
        calls = [
            f"x.int(0, 1e9 - {earlier})",
            f"x.int(-10**18, {earlier} + 1e3)",
            f"x.int(1, 10**6{self.options('distinct=True', 'total=500', chance=0.6)})",
            f"x.size(3, 30{self.options('total=50', chance=0.6)})",
            f"x.decimal({self.rng.choice(['1e-9', '-0.125', '0.1 + 0.2'])}, 0.999, 2)",
            "x.decimal(1e9, 1e9 + 1, 9)",
            "x.clock(5, 700)",
            f"x.pick('a', 'ab', 7, {earlier})",
            f"x.pick('k%s' % {earlier}) if {earlier} else x.int(1, 1)",
            f"x.word((1, 9{self.options('60')}), 'abc'{self.options('once=' + repr('S'))})",
            "x.text('(a|bc)+[0-9]?')",
        ]
        return [self.rng.choice(calls)]

    def row(self, numbers, depth):
        rules = self.options(
            "distinct=True",
            "order='falling'",
            "where=lambda v: v % 3",
            self.rng.choice(["total=90", "total=(20, 60)", "total=1e2"]),
        )
        forms = [
            [f"x.ints({self.rng.choice(numbers)} + 1, 1, 200{rules})"],
            ["if x.ints(2, 0, 1) == [0, 0]:", "    x.int(1, 9)"],
            ["if x.ints(2, 0, 1):", "    x.int(1, 9)"],
            ["pair = x.ints(2, 1, 9)", "x.int(0, pair[0])"],
            ["with x.string(',', brackets='[]'):", f"    x.ints((0, 6), 1, 50{rules})"],
            ["with x.string(':'):", "    x.int(0, 9), x.word((1, 3), 'ab')"],
        ]
        return self.rng.choice(forms)

    def branch(self, numbers, depth):
        test = f"{self.rng.choice(numbers)} {self.rng.choice(['<', '==', '>='])} 5"
        return ["x.int(0, 1)", f"if {test}:", *self.indented(self.single(numbers, depth))]

    def loop(self, numbers, depth):
        heads = ["_ in x.rows(n)", "_ in x.rows(x.size(1, 12))", "_, _ in x.edges(n + 1, n)"]
        body = ["x.int(1, 9), x.int(1, 9)", *self.block(numbers, depth + 1)]
        return [f"for {self.rng.choice(heads)}:", *self.indented(body)]

    def lines(self, numbers, depth):
        length = f"({self.rng.choice([1, 3])}, 20{self.options('45', '1e2', chance=0.5)})"
        calls = [
            f"x.words(n, {length}, 'abc'{self.options('distinct=True')})",
            f"x.grid(n, 3, '.#'{self.options('once=' + repr('SG'))})",
            f"x.tree(n{self.options('rooted=True', 'ordered=True')})",
        ]
        return [self.rng.choice(calls)]

    def options(self, *options, chance=0.2):
        return "".join(f", {one}" for one in options if self.rng.random() < chance)

    def indented(self, lines):
        return [f"    {line}" for line in lines]
