"""The script that PyScript runs."""

from klondike.web.browser import host, report_fault

try:
    from klondike.web.app import App

    if host.isStyled:  # Without its styles the table has no layout, and boot.js has said so.
        App().start()
except Exception as error:
    report_fault(error)
    host.fail("The game met an unexpected error while starting. Your saved games are untouched.")
