"""Written by `python -m tools.content.weigh_habits`."""

DEALS = 5000
LIMITED_DEALS = 10000
# By draw and passes: the book player's total without each habit, and with it.
# It counts wins, or with limited passes Vegas dollars back.
WORTHS: "dict[tuple[int, int], dict[str, tuple[int, int]]]" = {
    (1, 0): {
        "dig-deep": (1657, 1948),
        "make-room": (596, 1948),
        "split-run": (1948, 2357),
        "hold-back": (1948, 2070),
        "take-back": (1948, 2142),
        "work-back": (1948, 2204),
        "stock-waits": (1948, 2173),
    },
    (3, 0): {
        "dig-deep": (430, 527),
        "make-room": (124, 527),
        "split-run": (527, 626),
        "hold-back": (527, 648),
        "take-back": (527, 585),
        "work-back": (527, 697),
        "look-first": (1205, 1319),
        "last-first": (527, 617),
        "regroup": (527, 767),
    },
    (1, 1): {
        "dig-deep": (434960, 449110),
        "make-room": (353555, 449110),
        "split-run": (449110, 482395),
        "take-back": (449110, 452530),
        "play-now": (316165, 449110),
        "make-place": (449110, 457310),
        "dig-waste": (449110, 453080),
    },
    (3, 3): {
        "dig-deep": (408345, 427120),
        "make-room": (292710, 427120),
        "split-run": (427120, 470280),
        "take-back": (427120, 438060),
        "play-now": (279630, 427120),
        "make-place": (427120, 441450),
        "look-ahead": (427120, 443775),
    },
    (1, 3): {
        "dig-deep": (1176245, 1288180),
        "make-room": (701280, 1288180),
        "split-run": (1288180, 1468735),
        "take-back": (1288180, 1360385),
        "play-now": (858705, 1288180),
        "look-ahead": (1288180, 1292720),
    },
    (3, 1): {
        "make-room": (155770, 174165),
        "split-run": (174165, 177995),
        "play-now": (130540, 174165),
    },
}
TOGETHER = {
    (1, 0): (1948, 3170),
    (3, 0): (527, 1319),
    (1, 1): (449110, 507930),
    (3, 3): (427120, 546245),
    (1, 3): (1288180, 1565890),
    (3, 1): (174165, 177995),
}
