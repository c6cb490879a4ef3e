"""Written by `python -m tools.content.weigh_habits`."""

DEALS = 5000
# Each habit's draws, with the book player's wins without it and with it.
WORTHS: "dict[str, tuple[tuple[int, int, int], ...]]" = {
    "dig-deep": ((1, 1657, 1948), (3, 430, 527)),
    "make-room": ((1, 596, 1948), (3, 124, 527)),
    "split-run": ((1, 1948, 2357), (3, 527, 626)),
    "hold-back": ((1, 1948, 2070), (3, 527, 648)),
    "take-back": ((1, 1948, 2142), (3, 527, 585)),
    "work-back": ((1, 1948, 2204), (3, 527, 697)),
    "stock-waits": ((1, 1948, 2173),),
    "look-first": ((3, 1205, 1319),),
    "last-first": ((3, 527, 617),),
    "regroup": ((3, 527, 767),),
}
TOGETHER = ((1, 1948, 3170), (3, 527, 1319))
