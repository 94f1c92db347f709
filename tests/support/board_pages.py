"""The parts of a board game's page."""


def target(person, tap):
    return person.page.locator(f'.board :is([data-tap="{tap}"], .tray [data-key="{tap}"])')


def piece(person, name):
    return person.page.locator(f'.board [data-piece="{name}"]')
