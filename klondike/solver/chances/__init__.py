"""The chance of winning from the cards that were seen, and what is built on it."""
