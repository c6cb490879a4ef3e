"""The coach on the page: exercises, the line player, and the features that are built on them."""
