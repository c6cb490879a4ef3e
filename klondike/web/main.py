"""The script that PyScript runs."""

from klondike.web.browser import host, report_fault

try:
    from klondike.web.app import App

    App().start()
except Exception as error:
    report_fault(error)
    host.fail("The game met an unexpected error while starting. Your saved games are untouched.")
