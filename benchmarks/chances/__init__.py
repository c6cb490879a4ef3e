"""The figures of docs/chances.md. All but `times` are several times faster on PyPy."""
