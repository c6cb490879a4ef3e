"""Random and seeded play in Chromium. docs/performance.md says what a run does."""
