"""All that is stored, linked or imported, with the statistics' sums and the choice of deals."""
