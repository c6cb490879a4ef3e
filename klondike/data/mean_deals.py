"""Written by `python -m tools.train.mean_deals --deals 400`."""

# For each league: without take-backs, and with.
OTHER_MEAN_DEALS = {
    (1, 1, False): (1708, 1708),
    (1, 3, False): (5048, 5048),
    (1, 0, True): (7606, 7848),
    (1, 1, True): (1708, 1708),
    (1, 3, True): (5048, 5048),
    (3, 1, False): (752, 752),
    (3, 3, False): (1733, 1733),
    (3, 0, True): (5330, 5633),
    (3, 1, True): (752, 752),
    (3, 3, True): (1733, 1733),
}
