"""The names of the worst cases. Those of a grid or a word are in motifs.py."""

RANDOM, COUNTS, MANY = "random", "the largest counts", "many test cases"
MANY_ITEMS = "the most items"  # a function has no test cases
HIGHEST_SINGLES = "random, with the highest numbers"
LOW_SINGLES = "random, with numbers a tenth of their highest"
LOWEST_SINGLES = "random, with the lowest numbers"
PATH, STAR, CHAIN, CYCLE = "a path", "a star", "a long chain", "a cycle"
HEAVY_PATH = "a path with the highest weights"
HIGHEST, LOWEST, BOTH_ENDS = "all highest", "all lowest", "both ends"
RISING, FALLING = "rising", "falling"
WIDEST, COLLIDING = "the widest ranges", "keys that collide"

LEANS = HIGHEST, LOWEST, BOTH_ENDS, RISING, FALLING
SHAPES = PATH, STAR, CHAIN, CYCLE, HEAVY_PATH  # of a graph


def of_builder(builder: object) -> str:
    return str(getattr(builder, "__name__", "")).strip("<_>").replace("_", " ")
