"""Everything that a program in tools/ writes. Nothing here is edited by hand."""
