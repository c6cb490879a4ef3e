"""Written by `python -m tools.content.measure_marks --deals 150 --hint-deals 12`."""

# The worth of the book player, the habits and the hint, and the spread of a game.
LEAGUE_MARKS = {
    (1, 1, False): (67, 200, 0, 1400),
    (1, 3, False): (3600, 4733, 3333, 4993),
    (1, 0, True): (4983, 6813, 6074, 3961),
    (1, 1, True): (1623, 1767, 1522, 1550),
    (1, 3, True): (4890, 5836, 4712, 4073),
    (3, 1, False): (0, 0, 0, 500),
    (3, 3, False): (400, 667, 0, 2494),
    (3, 0, True): (2541, 3827, 3654, 4008),
    (3, 1, True): (715, 732, 801, 530),
    (3, 3, True): (1710, 1888, 1651, 2398),
}
