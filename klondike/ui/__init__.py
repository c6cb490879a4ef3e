"""What the page decides, with no browser import."""
