"""Challenges between friends: keeping them, racing in one, and comparing the results."""
