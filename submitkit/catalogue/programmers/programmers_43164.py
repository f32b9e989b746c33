"""여행경로"""

from collections import Counter, defaultdict
from itertools import pairwise, product
from math import isqrt
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

UNNOTICED = "TLE RE"
HOME = "ICN"
CODES = ["".join(letters) for letters in product(ascii_uppercase, repeat=3)]
ABROAD = [code for code in CODES if code != HOME]
MOST_AIRPORTS = 10_000

Tickets = list[list[str]]


def describe(x: X) -> None:
    # The statement gives no bound on the number of tickets.
    tickets = [x.words(2, 3, ascii_uppercase) for _ in x.rows((2, 10_000))]
    x.build(one_long_trip, a_few_busy_airports, a_dead_end_before_round_trips, always=True)
    assert all(start != end for start, end in tickets), "a ticket must join two different airports"
    assert 3 <= len({airport for ticket in tickets for airport in ticket}) <= MOST_AIRPORTS, (
        "there must be 3 to 10,000 airports"
    )
    assert can_all_be_used(tickets), "some trip from ICN must use all the tickets"


def one_long_trip(rng: Random, tickets: Tickets) -> Tickets:
    """It comes back to an airport at most nine times, so there are few routes to choose from."""
    returns = rng.randint(0, min(9, len(tickets) - 2))
    airports = [HOME, *rng.sample(ABROAD, min(len(tickets) - returns, MOST_AIRPORTS - 1))]
    stops = airports.copy()
    for _ in range(returns):
        place = rng.randint(1, len(stops))
        neighbours = stops[place - 1 : place + 1]
        stops.insert(place, rng.choice([code for code in airports if code not in neighbours]))
    tickets = [[start, end] for start, end in pairwise(stops)]
    rng.shuffle(tickets)
    return tickets


def a_few_busy_airports(rng: Random, tickets: Tickets) -> Tickets:
    """The trip comes back to each again and again, so many tickets are alike."""
    airports = [HOME, *rng.sample(ABROAD, max(2, isqrt(len(tickets)) // 2))]
    stops = airports.copy()
    while len(stops) <= len(tickets):
        stops.append(rng.choice([code for code in airports if code != stops[-1]]))
    return rng.sample([[start, end] for start, end in pairwise(stops)], len(tickets))


def a_dead_end_before_round_trips(rng: Random, tickets: Tickets) -> Tickets:
    """The first flight in the alphabet must wait, and many orders of flights lie behind it."""
    hub, *others = sorted(rng.sample(ABROAD, max(2, (len(tickets) + 1) // 2)))
    half = len(others) // 2
    tickets = [[HOME, hub]]
    for centre, ends in (hub, others[:half]), (HOME, others[half:]):
        tickets += [ticket for end in ends for ticket in ([centre, end], [end, centre])]
    return rng.sample(tickets, len(tickets))


def can_all_be_used(tickets: Tickets) -> bool:
    departures = Counter(start for start, _ in tickets)
    arrivals = Counter([HOME, *(end for _, end in tickets)])
    flights = flights_of(tickets)
    reached = [HOME]
    for airport in reached:
        reached.extend(flights.pop(airport, []))
    return not flights and departures <= arrivals


def flights_of(tickets: Tickets) -> dict[str, list[str]]:
    flights = defaultdict(list)
    for start, end in tickets:
        flights[start].append(end)
    return flights


def solution(tickets: Tickets) -> list[str]:
    """Always fly to the lowest name. An airport with no ticket left ends the rest of the route."""
    flights = flights_of(sorted(tickets, reverse=True))
    stack, route = [HOME], []
    while stack:
        if ends := flights.get(stack[-1]):
            stack.append(ends.pop())
        else:
            route.append(stack.pop())
    return route[::-1]
