"""The fair hint, which is given only what the player has seen, and what is built on it."""
