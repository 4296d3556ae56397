import random

import pytest


def circulant(n):
    choose = random.Random(1).choice
    return [(a, b, choose(["blue", "red"])) for a in range(n) for b in ((a + 1) % n, (a + 7) % n)]


@pytest.fixture
def tangle():
    """A blue-red picture that no search finishes."""
    return circulant(150)


@pytest.fixture
def thicket():
    """One that is as hopeless, but small enough for many positions a second."""
    return circulant(30)


@pytest.fixture
def knot():
    """A blue-red picture whose search takes about a second."""
    return circulant(15)


@pytest.fixture
def pictures():
    """Small seeded pictures of three colours, with loops, cycles and edges that fall."""
    rng = random.Random(2)

    def picture():
        ends = [(0, 1)] + [(rng.randrange(5), rng.randrange(5)) for _ in range(rng.randrange(6))]
        return [(a, b, rng.choice(["blue", "red", "green"])) for a, b in ends]

    return [picture() for _ in range(120)]
