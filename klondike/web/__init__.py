"""The browser side: the only package that imports pyscript and js."""
