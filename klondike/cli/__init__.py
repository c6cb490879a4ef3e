"""The command line. It runs on CPython only and is never sent to the browser."""
