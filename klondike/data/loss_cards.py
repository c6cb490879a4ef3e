"""Written by `python -m tools.train.loss_cards --positions 2000`."""

# For each draw, the weights of solver/chances/losses.py.
LOSS_WEIGHTS = {
    1: (1468, 13, -38, 9, 258, 521),
    3: (165, -141, -177, 69, 39, 919),
}
