"""The exact solver, the fair hint and the review of a lost game."""
