"""The shipped puzzles, and a few whose answers the tests know, which no mining changes."""

from klondike.data.puzzle_lines import LINES
from klondike.formats.puzzles import read_puzzle

SHIPPED = [read_puzzle(line) for line in LINES]
UNLIMITED = [puzzle for puzzle in SHIPPED if not puzzle.passes]
VEGAS = [puzzle for puzzle in SHIPPED if puzzle.passes]

# Draw 3. Sending the twos up first regroups the stock for the worse.
KINGS = (
    "choice make-room 1-30ys-20275-9C0J2A0P4r72s3-f3984e6f JD-3,KD-1 2H-F,2C-F,JD-3,KD-1 31,11,48"
)
# Draw 1. The 2♦ can be played, but buries the 3♣.
TWO_OF_CLUBS = (
    "way-on stock-waits 1-10ys-15737-997D0b1p4v54V12A06C01f3-ab962c14 "
    "d,d,d,d,d,d,d,d,d,2C-F,3C-F . ."
)
# Draw 3.
TEN_OF_SPADES = (
    "way-on last-first 1-30ys-15903-9C0t7f6B0z26R1G0-2503e895 d,d,d,d,d,d,d,d,d,d,TS-3,9H-3 . ."
)
# Draw 3. So few cards are unseen that its play-outs are quick.
ENDGAME = (
    "choice make-room 1-30ys-29747-9B0X6Q7e3I1O7z1S58t1R6n44D0H091h48Y3W3x2P5C0F04J09f4Z4s2G0V7A0"
    "-827d467f d,JS-1,d,d,d,d,d,d,d,TH-1,9C-1 JH-2,d,JS-1,5S-7,8C-6,TD-1,9C-1 48,16,48"
)
WORSE_ENDGAME = "JH-2 d JS-1 5S-7 8C-6 TD-1 d 9C-1"  # Not quite the rival, and no better.
