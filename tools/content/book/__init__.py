"""The book player: a scripted player who stands in for a person, with habits or slips."""
