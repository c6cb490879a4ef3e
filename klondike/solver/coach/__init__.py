"""The coach: what a review finds, the judge of an answer, and the reasons for both."""
