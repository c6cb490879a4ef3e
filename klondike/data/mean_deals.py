"""Written by `python -m tools.train.mean_deals --deals 3000`."""

# For each league: without take-backs, and with.
OTHER_MEAN_DEALS = {
    (1, 1, False): (598, 598),
    (1, 3, False): (5734, 5734),
    (1, 0, True): (7636, 7876),
    (1, 1, True): (2020, 2020),
    (1, 3, True): (6566, 6566),
    (3, 1, False): (15, 15),
    (3, 3, False): (1395, 1395),
    (3, 0, True): (5330, 5637),
    (3, 1, True): (672, 672),
    (3, 3, True): (2523, 2523),
}
