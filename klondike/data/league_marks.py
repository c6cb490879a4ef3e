"""Written by `python -m tools.content.measure_marks --deals 1500 --hint-deals 100`."""

# By draw and passes: the share of games that the book player and the habits win.
LIMITED_WINS = {
    (1, 1): (293, 587),
    (3, 3): (453, 907),
    (1, 3): (3673, 4960),
    (3, 1): (7, 13),
}
# By draw, with unlimited passes: what a loss brings back to those two, and to the hint.
LOSSES = {
    1: (2057, 2077, 2380),
    3: (1362, 1360, 1448),
}
# By league: how far the habits' results lie from their mean.
RESULT_SPREADS = {
    (1, 0, True): 3883,
    (3, 0, True): 3962,
    (1, 1, False): 2350,
    (1, 1, True): 2183,
    (3, 3, False): 2871,
    (3, 3, True): 2722,
    (1, 3, False): 5000,
    (1, 3, True): 4081,
    (3, 1, False): 500,
    (3, 1, True): 656,
}
