"""Written by `python -m tools.content.mine_lessons`."""

# ruff: noqa: E501
# The draw, the deal, the moves played, the solution and any rival, shortest first.
# fmt: off
POSITIONS: "dict[str, tuple[tuple[int, int, str, str, str], ...]]" = {
    "dig-deep": (
        (1, 600014, "AH-F 2H-F AS-F AD-F d 4D-2 3S-2 d d 6D-5 5C-5 d 7H-4 d d d 2S-F d d d d d d d d TS-3 d d d d d d d d TC-7 d d d 9H-3 8S-3 3S-F 4S-F AC-F 2C-F d d d d d 5S-F d d d d d d d d d d d d d 6S-F 7S-F 7C-6 2D-F d d d d d d d d d d 3C-F 4C-F d d d KH-1 d d d d QS-1", "JH-1", ""),
        (1, 600040, "d d d QC-7 JH-7 d d d d d AD-F 2D-F 9H-4 TC-7 d 8C-7 d d d d d d d d d d d d d d d d d d d 7D-7", "6S-7", ""),
        (1, 600054, "AS-F 2S-F AD-F TS-1 9D-1 d d d d d d AC-F d d 8C-1 7H-1 5S-2 4D-2 d d d d d d d d d d d d d QD-6 d d d d d d d d d d d d d d d d JS-6 d d d d d d d d d d TD-6", "9S-6", ""),
        (1, 600101, "7C-3 8D-2 d d d AH-F d d AS-F d d d d d d d d d d d 2H-F d d d 6H-2 d d d d AC-F d d d d d d d d d d d 3H-F 4H-F d d d JD-3 2C-F TC-3 QC-5 d d d d d 7D-1 d 6S-1 d d d d d d d d d d 5D-1 4S-1 d d d d d d d d d d d QH-6 d d d JS-6 d TD-6", "9C-6", ""),
    ),
    "make-room": (
        (1, 600004, "JC-7 9H-6 8C-6 TC-4 d d AH-F d d d d AS-F d d d AD-F d d d d 4S-3 d 2D-F d d 2H-F d d d JH-1 KD-4 QS-4 d d d d d d d d d d d d d 3D-F 4D-F d 7S-2 d d d d d d d d 6D-2 5C-2", "QC-6 KH-1", ""),
        (1, 600010, "4C-1 d d d d d d d d AH-F d d d d d d 2H-F d d d d d d AS-F d d d QH-4 JS-4 d AD-F d d d d d d d d d TH-4 9C-4 d d d d d d d d 8H-4 2S-F 7S-4 d d d d d d d d d d d d d d 3S-F 4S-F JC-7 d d d d d d d d d d d d d 6H-2 d d d d d d d d d 5C-2 4H-2 6D-4", "TD-7 KC-6", ""),
        (1, 600050, "6D-6 d d d d d d d d d d d d AH-F d d d d 2C-7 d 4C-3 3H-3 JS-2 d d d d d d d d d d d d d d d d d 5S-6 d d d d d d d d d d d 4D-6 3S-6 d d d d d d d d d d d d d d d d d KC-1 QD-1 d d d d TH-2 9S-2 2H-F d d d d d d 8D-2 7S-2 AD-F d d 2D-F d d d d d d d JC-1", "TD-1 KD-7", ""),
        (1, 600055, "QH-1 2D-6 AD-F 2D-F 3D-F 5H-7 d d d d d d d d d d d d d d d d d JS-1 d d d d AC-F d 7C-5 d d d d d d d d d d d d d d d d d TD-1 d d d d d d d d d 9C-1 8H-1 6C-5 AH-F d JH-2 TS-2 2H-F d d d d d d d 9D-2 8S-2 7D-2 JD-3 d 7H-5 d d d d d d 6S-5 5D-5 6D-1 d d d d d d d 5C-1 d d d d d d d d d 4H-1 3S-1 QD-4 d JC-4", "TH-4 KS-7", ""),
    ),
    "split-run": (
        (1, 600002, "8H-3 TH-6 7S-3 9C-6 JC-3 QD-4 d d d d d d 5D-7 d d TS-1 9H-1 8S-1 d 7H-1 6S-1 3H-7 2S-7 4S-1 d AD-F 2D-F d AS-F 2S-F d d d d d d d d AC-F d d d d d 2C-F d d d d d d d d d d d 3D-F 4D-F KS-2 3C-F d d d d d d d d d d d d d d 8D-3 7C-3 d d JS-5 d d d d d d QS-6 JD-6 KD-1 d d 4C-6 4C-F d 6H-2 d 5C-2 5C-F d 6D-3 d d d d d 5S-2 d 4H-2 d d 6C-F", "4S-6 5D-F 5H-1", ""),
        (1, 600021, "AD-F KH-1 TH-4 QC-1 d AH-F d d d AS-F 2S-F d d d d d d d d d d AC-F d d 7H-5 6C-5 7C-3 2D-F 9C-4 8H-4 KD-3 d d d d d d 2H-F d d d d d JH-1 d d d d d d d d d d d d d d d d d TC-1 d d 9D-1 8C-1 2C-F 6H-4 5H-1 4C-1 d d KC-2 d d d QD-2 JC-2 d d d 3H-F d 3D-F d d d d d 3C-F 4C-F d 4S-1 d d d 5C-4 5C-F d d 5D-7 d d 5S-4 d 6D-5 d 4H-4 4H-F d TD-2 d d 4D-4 4D-F 5D-F 6D-F", "5H-7 6C-F 6S-1", ""),
        (1, 600065, "8S-7 d d d d d d d d d d d 7D-1 KC-2 d AH-F d AD-F d 6S-1 5H-1 d d d d AC-F 2C-F 4C-1 d d 2H-F d d d 2D-F d d d d d d d d d d d d 3C-F 4C-F 5C-F d d d d d d d d d d QH-2 d d d d d d JC-2 TH-2 9C-2 d 8D-2 d d 7H-7 d d JH-6 d d d d d d d d 4S-1 3H-1 3H-F d 4H-F", "4S-3 5H-F 5D-1", ""),
        (1, 600072, "AH-F AD-F 2S-7 TS-5 9D-5 KD-1 5C-2 d d d d d d d 2D-F d 4C-3 3H-3 8S-5 d d QC-1 JD-1 d 2H-F d d d d 7C-5 6H-5 KH-2 3D-F d d d d d d AC-F d 7H-1 d d 6C-1 5H-1 QS-2 4H-4 d d d d d KC-3 d d d d d d d QD-3 2C-F d d d JC-3 d d d d d d TD-3 d d d d d d d d d d d 9C-3 8H-3 d d d d d d 3C-F d d d d 3S-4", "3H-7 4C-F 4S-1", ""),
    ),
    "hold-back": (
        (1, 600159, "QD-1 JS-1 TC-4 TD-1 d d d d d d d d d 9S-1 d d d d d d AH-F 2H-F d d AD-F 2D-F JC-6 d d d AC-F d 2C-F d d d d d d d 8D-1 7S-1 JD-3 3C-7 3C-F 5D-4 d d d d d d d d d d d 4C-4", "d d d d 3D-4 2S-4", ""),
        (1, 610293, "2D-2 JH-6 d d d d d d d d d d d d d d AH-F d d d d d AC-F 2C-F 2D-7 3C-F d d d d d d d d d d d d d d d d d d KH-1 2H-F QS-1 d d d d d d d 4C-2", "d d d 3D-2 2S-2", ""),
        (1, 610899, "d d d d d d d d d d d AS-F 2S-F AC-F 2C-F d 7S-5 d d d d AH-F 2H-F d d d d 6H-5 5C-5 d KS-1 QH-1 d JS-1 d d d d d d d 9C-2 8D-2 8H-5 d 8S-3 7D-3 6C-3 TH-1 KD-2 3H-F d d 4H-1", "d d d d d d d d d d 3C-1 2D-1", ""),
        (1, 620085, "JS-6 d d d AS-F d d d d d d d d d AD-F 2D-F 8C-1 d d 9H-2 KC-1 QD-1 d d d 7H-2 d d 2S-F d d d AC-F d d d d d d d d TD-1 9C-1 d d d d d 3S-F 4S-F d 6C-2 5H-2 4C-2 QS-3 d JD-3 TC-3 6S-6 TS-5 3D-5 d d d d d d d d d d 8D-1 2C-F 3D-F d d d d d d d d 7C-1 d 6D-1 d d d d d d d 5C-1 d d d d d d d 4D-1", "d d d 3C-1 2H-1", ""),
    ),
    "take-back": (
        (1, 600026, "AH-F TS-6 5S-4 8C-2 d d 2S-3 d d 9D-6 KD-2 d d AD-F d AS-F 2S-F d 7H-6 d d d 2D-F d QH-1 d d d d 8D-5 d d JC-1 d d 2C-3 d AC-F 2C-F d 6C-6 d d d d QC-2 JH-2 d 3S-F d 3C-F d d 7S-5 6H-5 6S-4 4S-F 4D-5 3D-F TC-2 JD-7 2H-F 3H-F 4D-F 5S-F 6S-F d 7C-6 6H-6 7S-F d 5H-7 d TH-1 9S-1 5D-F JS-5 d 8S-F d KH-3 d 5C-6 d 9H-2", "8S-2 7D-2", ""),
        (1, 600047, "AH-F 8C-1 d 7D-1 d d 5C-5 d d AD-F d d d d 8S-4 d 2D-F d 4H-5 d 8D-6 d d d 6C-1 d AC-F 2C-F d d d 3S-5 d QC-2 d 7C-6 6D-6 d d 3C-F d 3D-F 4D-F d d 4C-F d d d 5D-F", "5D-1 4S-1", ""),
        (1, 600063, "2S-3 JC-6 AD-F 9D-4 4D-5 QD-7 5S-6 8C-4 d d 3C-6 d d d d d d d d QC-1 d d AH-F d d 8H-2 d 7D-4 d TD-7 9S-7 TC-2 JH-1 KC-2 d d 7S-2 6H-2 d d d 7H-7 d AC-F 2C-F 3C-F d 6C-4 d AS-F 2S-F d d d d d 6S-7 d d d 5D-4 d d d 4C-F 5C-F 2H-F 5D-7 6C-F 7C-F d d d d 3H-F d KS-5 d 4S-7 3D-7 3S-2 3S-F d QH-5 d d d d d 8D-3", "7C-3 6D-3", ""),
        (1, 600283, "9C-5 d d d d d d 8H-5 d AH-F d d AS-F d d 2S-F d d 7S-5 d d d TS-6 d d AC-F 2C-F d d 6H-5 5S-5 4D-2 d d d d 7H-3 d d 9D-6 8C-6 d d 6C-6 5H-6 KC-1 AD-F 2D-F 3D-F 4D-F QH-1 d JC-1 TH-1 5D-F d 3S-F d 6D-F", "6D-3 5C-3", ""),
    ),
    "work-back": (
        (1, 600026, "AH-F TS-6 5S-4 8C-2 d d 2S-3 d d 9D-6 KD-2 d d AD-F d AS-F 2S-F d 7H-6 d d d 2D-F d QH-1 d d d d 8D-5 d d JC-1 d d 2C-3 d AC-F 2C-F d 6C-6 d d d d QC-2 JH-2 d d d d 7S-5 6H-5 6S-4 3H-7 d d 5H-4 4S-4 4D-5 3D-F TC-2 JD-7 2H-F 3H-F 4D-F d TH-1 9S-1 5D-7 5D-F", "d d d d 9H-2 d d d d d d 8S-2 7D-2", ""),
        (1, 600604, "AC-F 7D-5 d d QD-1 d d d JC-1 d d d d AS-F d d d d d TD-1 d d QS-7 d d AD-F d d d 3H-2 d d 9H-4 8C-4 d d d d JH-7 TS-7 4S-6 KH-2 2S-F d d d d d d 9C-1 d d d d d d d d d d 8D-1 d d d d d d d d d d d 7C-1 d d d d d d d 6D-1 2D-F d d d 5C-1", "d d d 4H-1 d d d d d d d 3S-1 2H-1", ""),
        (1, 601002, "AH-F JC-6 5S-4 2H-F 6H-3 d 7H-2 d d d d 4H-3 3C-3 KD-1 6S-2 d QS-1 d d d d d d d 5D-2 4C-2 3D-2 2C-2 AC-F 2C-F 3C-F 3S-3 4S-7 3D-7 4C-F d d TH-5 d d d 9S-5 d d 8D-5 d TD-6 d d 7S-5 d JH-1 TC-1 2D-3 d d d 9D-1 8S-1 d d KC-4 QH-4 3H-F AS-F 5C-F 2S-F 7C-2", "d d KS-3 d d d QD-3 JS-3", ""),
        (1, 601014, "AD-F 8C-3 d d d d QS-1 JD-1 QD-5 JC-5 7H-3 5C-7 d d d d d d 4H-7 d 2D-F d d TS-1 9D-1 AC-F d 7C-6 6D-6 AH-F 8S-1 KC-7 d 3C-6 d d 2C-F 3C-F d d d 4C-F d 6S-3 d 7D-1 d d 3H-2 d d 3D-F d 6C-1 d 2H-F 3H-F 4H-F 5C-F 6C-F 6D-5 7C-F 7S-6 5H-F", "d d d d d d d KD-5 d d d QC-5 JH-5", ""),
    ),
    "stock-waits": (
        (1, 600625, "d d d d d d d d d d AC-F d d d d d AH-F d d d d 8S-1 7H-1 AS-F d d d d d d d JH-2 d d d d d d d d d d d d TC-2 9D-2 3D-7 QC-6 d d d d d 5S-2 4D-2 8D-5 d d d d d d d d d d d d 6C-1 5D-1 4C-1 d d d d d d d d d QD-3 d JS-3 d d d TH-3 9S-3 2S-F d 7S-3", "6H-3 KD-2", ""),
        (1, 600812, "TH-5 JD-6 d d AD-F 2D-F d d d d d 3H-4 2S-4 d d d d KD-1 QC-1 4S-6 8S-7 d d d d d 7H-7 d d d d d d d d d d d d d d d 9C-5 8D-5 d 6C-7 5H-7 7C-3 d d d QH-4 JS-4 6H-3 5S-3 d d d d d 7S-4 d d d 3D-6 3D-F d QD-5 JC-5 d d d 2H-2 d d 4D-3", "3S-3 KC-2", ""),
        (1, 601316, "QC-3 d d d d d JD-3 TS-3 d d d d d d d d d AS-F 2S-F 2C-6 d d d d d AC-F 2C-F d 9S-5 8D-5 TD-7 d AD-F d d AH-F d d d d d d d 2D-F 3D-F JC-6 d d d d d d d d d d d d d d d d d 4D-F d d d d d d d d d d d d 5D-F 6D-F", "7D-F KH-4", ""),
        (1, 601719, "AD-F 2D-F d d d d d d d d 7C-7 6D-7 3D-5 d AS-F 2S-F d 9C-3 8D-3 d d d d d d d d KS-1 d d d d d d d d d d d d KD-2 d d d d d d d d d d d d d QS-2 JD-2 d d d d d d d d d d d d QH-1 d d d d d d d d d d d JS-1 TD-1 AH-F d d d d d d d d d d d d d 2H-F 3H-F TS-2 d d d 9H-2 8C-2 4S-4 5S-1", "5H-5 KC-4", ""),
    ),
    "look-first": (
        (3, 600137, "6D-1 9H-4 8C-4 AS-F TS-3 7D-3 d", "d d d d d d d QC-7 JD-7", ""),
        (3, 600204, "AC-F AH-F TS-3 9S-1 d d d d d d 8H-1", "d 6S-5 5H-5", ""),
        (3, 600454, "AD-F 3C-5 d d", "d d 5S-6 4H-6", ""),
        (3, 600086, "AH-F AS-F AD-F d", "d 2H-F 3H-F", ""),
    ),
    "last-first": (
        (3, 600908, "AD-F 8H-1 3C-3 TS-2 4D-7 d d d AS-F d d d d AC-F d d d d d d d d d 7S-1 2D-F 6D-1 5S-1 4S-7 9S-6 KD-1 2C-F 3C-F 4C-F 4H-3 AH-F KC-4 d d d d d 9D-2 8C-2", "d d d d QD-4 d d d d d JC-4 TD-4", ""),
        (3, 607118, "AS-F AD-F 2H-1 d d 9C-2 AH-F 2H-F 8D-2 d d d d d 3S-3 KH-1 QS-1 d JC-5 d d d d d d d TH-5 d d d d 9S-5 8H-5 JD-1 3H-6 2C-6 d 7C-2 6D-2 d d d TS-1 9H-1 KS-4 QD-4 7S-4 6H-4 2D-F d d d d 3D-F 4D-F d d d d 8C-1 d d d 7H-1", "d d d 2S-F 3S-F 3C-3", ""),
        (3, 609941, "3D-1 2C-1 d d d d d d d d d d d d d d d d TD-3 AS-F AC-F 2C-F d d d d d 3S-5 AD-F", "d d d d d d d d d d 2D-F 3D-F 3H-1", ""),
        (3, 611528, "AH-F TH-2 QD-7 7D-5 JS-7 6S-5 2C-4 KC-1 9S-2 3C-6 d d d d d d d d d d d d d d d TD-1 d d d d d d d d d 2H-F d d d d d d d d d 8D-2 d d 7C-2 d d d d 9C-1 d d d d d d d d d AD-F d d d d d d d 5H-5 d d d d d 8H-1", "d d d d d d d d AC-F 2C-F 3H-F", ""),
    ),
    "regroup": (
        (3, 604153, "7C-3 9D-4 KD-1 d d d d 8C-4 7D-4 AH-F d d d d d d d d d 9C-5 8H-5 6C-4 TC-3 d d d d 6H-5 d d 2H-F AD-F d d d d d d d d d KC-2 5H-3 d d d d d d d d d d d QD-2 d d d d d 5C-5 JC-2 TD-2 3S-5 4H-2 d d d d d d QC-1 JD-1 d 9H-7", "d d d d KH-3 d d d d d 4D-5 3C-5", ""),
        (3, 604378, "AH-F 3S-7 d 3D-5 2S-5 6H-6 d d d d d d d JC-2 AS-F 2S-F TD-2 9C-2 d d d d d d d KH-1 QS-1 JD-1 5D-4 4S-4 7S-5 2H-F 8H-2 2D-7 AC-F 8S-5 3H-F KC-6 QD-6 TS-1 9D-1 8D-5 7C-5 JS-3 d d d d d KD-2", "d d d QC-2 d d d d d 7H-1 6C-1", ""),
        (3, 606596, "AS-F 8S-3 TD-2 JS-4 6C-2 JD-5 AH-F d d d d TC-5 9H-5 d d KC-1 QH-1 d d 7D-5 KH-2 QC-2 QS-5 AC-F KD-4 d d d d d d d 7S-6 9S-1 8D-1 JH-4 d d d d d d KS-6 QD-6 d d d d d d d d 2S-F 3S-F 6H-1 d d d d d d d 5H-2", "d d d d 4C-2 d d d d d d AD-F 2D-F", ""),
        (3, 608179, "5H-5 JS-4 7D-7 6S-7 d d d d d d d d 4S-6 8H-1 d d d d 7S-1 d d d d d d d d d 3D-6 2S-6 d d d d d d d d d d AH-F 2H-F d d d d 6C-5 5D-5 d d 6D-1 d d d d d d d d d d TC-3 AC-F", "d d d d TH-4 d d d d d d 9D-3 8C-3", ""),
    ),
    "play-now": (
        (1, 600112, "JH-2 QC-6 5S-2 TD-7 TC-6 JS-3 6C-4 d 5H-4 d 9H-6 d", "7C-1 6H-1 KD-2", "d"),
        (1, 600115, "9H-4 TC-1 6D-3 AS-F 5S-3 d 8H-2 7C-2 d d 4D-2 3S-2 JD-5 d TS-5 d 8S-1 d 2H-2 d d 3H-4 2C-4 d", "5D-6 4C-6 KS-4", "d"),
        (3, 600012, "JH-2 6H-7 9D-5 TC-2 QS-5 8C-2 d d 5H-6 d d JD-5 d d AD-F 5S-7 TS-5 9H-5 d 4S-6 7D-2 6C-2 9C-4 7S-6 8D-4 d AC-F 2C-F KH-1 d d 3H-2 d JC-5 TD-5 8S-1 KC-4 QD-4 2S-2 d d d 6D-7 5C-7 2D-F 3D-F KD-5 QC-5 d 7H-1 d d 3C-F 4C-F 5C-F", "4H-4 d d 3S-4 2H-4", "d"),
        (3, 600028, "6S-7 2C-3 5H-7 d d d d 9C-5 8H-5 7S-5 KH-1 d d 8S-4 7D-4 AD-F 6D-5 QS-1 d JH-1 2D-F d d d 5C-5 d d d 4S-4 3D-4 d d d d d TS-1 9H-1 AS-F 2S-F QC-6 KD-3 d QH-6 d d d", "4H-5 d 3C-5 2H-5", "d"),
    ),
    "make-place": (
        (1, 600185, "AD-F 5S-4 9H-1 JS-7 AH-F AC-F 2H-F QH-6 4H-4 d d AS-F d 7S-3 6H-3 3H-F 4H-F d d d 4D-3 d d d 6S-5 d 2S-F d d 3S-F 4S-F d d 5H-F", "5H-5 4C-5 3D-5", "d"),
        (1, 602253, "AC-F 3C-3 9C-1 2H-3 TH-2 JS-5 KD-2 d 8D-1 d AS-F d QC-2 d JH-2 d d d d d 2S-F d d d AD-F d d 7C-1 d 2D-F 3D-F TS-2 2C-F d d 6S-6 5D-6 d 9D-2 d d 4D-F 5D-F d 8C-2 7H-2 d 9S-5 d 6H-1 5C-1 4H-1 TD-3 KH-1 QS-1 JD-1", "5D-2 4S-2 3H-2", "d"),
        (3, 601863, "JC-2 3C-6 4D-4 JS-3 d d TD-2 KC-1 QH-1 d d 9S-2 d d 4H-5 d AS-F 6S-6 5H-6 4C-6 JD-3 d 2H-4 AD-F TC-3 9H-3 d d 2S-F 8D-2 AH-F 2H-F d 3S-F d AC-F d d 4S-F 8S-3 7D-3 2D-F 3D-3 3D-F 3H-3 3H-F 4H-F 4D-5 5S-F QS-4 QD-3 7S-3 KH-2 5H-7 6S-F 6C-2 7S-F d d", "7S-3 6H-3 5C-3", "d"),
        (3, 606510, "9S-3 d 8H-3 d d 7C-3 6H-3 5S-3 TH-7 9C-7 JS-6 QD-1 TD-7 JD-2 2S-4 d AD-F 6S-6 d TC-2 9D-2 5D-6 AS-F 2S-F 2C-4 4C-6 3H-6 d 3S-F d QS-3 JH-3 2H-5 d AH-F 2H-F 8D-1 d d 8C-2 7D-2 d 4S-F 5S-F d d d 2D-F 3D-F", "5S-7 4H-7 3C-7", "d"),
    ),
    "dig-waste": (
        (1, 600002, "8H-3 TH-6 7S-3 9C-6 JC-3 QD-4 d d 6H-4 d 5C-4 d d d 5D-7 d d", "TS-1 9H-1 8S-1", "d"),
        (1, 600016, "2C-2 d JS-4 d d 8C-1 7D-1 3S-6 2D-6 6C-1 d 9D-7 KH-1 d AH-F d d d", "5D-7 4C-7 3D-7", "d"),
        (1, 600023, "2H-5 3S-7 TS-6 3D-4 4C-2 9S-4 9H-6 QH-3 KS-5 d d d JC-5 TD-5 d d d d 5S-4 4D-4 2S-2 AH-F 2H-F AD-F 2D-F d d d d d d AC-F d 7H-3 6C-3 5H-3 d 8C-6", "KD-3 QC-3 JD-3", "d"),
        (1, 600031, "3H-3 6D-1 5C-1 AD-F QC-7 AS-F d d d 4D-1 3C-1 d d", "JD-7 TC-7 9D-7", "d"),
    ),
    "look-ahead": (
        (3, 600642, "AS-F d d d d d 8D-1 d d d d d d d d 7C-1 6H-1 2D-5 QC-3 2S-F d d JD-3 TC-3 AH-F AC-F 2C-F d", "d d d d d d d d AD-F 2D-F 3S-F", "5S-1"),
        (3, 600689, "AD-F 5C-7 AS-F 2S-F 8S-1 TC-4 d 5S-3 7D-1 d d 3S-F d 6C-1 3C-5 5D-1 d d 4C-1 9H-4 KS-1 d 2H-5 2D-F d 4H-3", "d d KD-5 QH-1 JC-1", "KH-5"),
        (3, 600762, "AD-F AH-F 2C-4 KS-1 QD-1 8C-7 8H-3 d d AS-F 7C-3 d d JS-1 d d 6H-3 2D-F 3C-2 d d 2H-F d d 5C-3 4H-3 9D-2 7D-2 2S-F TD-1 9C-1 d d d", "d d d d d d d AC-F 2C-F 3D-F", "4D-3"),
        (3, 600893, "AC-F AH-F 5S-2 d d 4S-3 9C-5 d d d JC-4 TH-4 QC-5 4H-2 3C-2 d 7D-1 2H-F d d 8D-4 d d d 2D-2 d 6S-1 5H-1 5C-7 d 7C-4 6D-4 JD-5 d", "d d d 8H-2 d d d 7S-2 6H-2", "QS-3"),
    ),
}
