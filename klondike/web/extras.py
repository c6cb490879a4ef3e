from .browser import document


async def start(app: object) -> None:
    document.documentElement.setAttribute("data-complete", "true")
