"""Filling in the fields of the study pages."""


def enter(app, fields=None, **texts):
    for name, text in texts.items():
        app.type((fields or app.page.fields)[name], text)
        app.press("Return")
