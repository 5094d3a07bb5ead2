"""The fields of a Tabletop Simulator save, as far as we write them, and their types.

From its makers' page, kb.tabletopsimulator.com/custom-content/save-file-format.
"""

COLOUR = dict.fromkeys("rgb", float)
TRANSFORM = {f"{part}{axis}": float for part in ("pos", "rot", "scale") for axis in "XYZ"}
DECK = {"FaceURL": str, "BackURL": str, "NumWidth": int, "NumHeight": int}
DECK |= {"BackIsHidden": bool, "UniqueBack": bool}
TILE = {"Type": {0, 1, 2, 3}, "Thickness": float, "Stackable": bool, "Stretch": bool}
OBJECT = {
    "Name": {"Bag", "BlockSquare", "Card", "Deck", "Die_6", "Quarter"},
    "Transform": TRANSFORM,
    "Nickname": str,
    "Description": str,
    "ColorDiffuse": COLOUR,
    **dict.fromkeys(["Locked", "Tooltip", "HideWhenFaceDown", "Hands", "SidewaysCard"], bool),
    "CardID": int,
    "DeckIDs": [int],
    "CustomDeck": {int: DECK},
    "CustomImage": {"ImageURL": str, "ImageSecondaryURL": str, "CustomTile": TILE},
    "Counter": {"value": int},
}
OBJECT["ContainedObjects"] = [OBJECT]
TAB = {"title": str, "body": str, "color": str, "visibleColor": COLOUR, "id": int}
SAVE = {
    "SaveName": str,
    "PlayArea": float,
    "Table": str,
    "Note": str,
    "Hands": {"Enable": bool, "HandTransforms": [{"Color": str, "Transform": TRANSFORM}]},
    "TabStates": {int: TAB},
    "ObjectStates": [OBJECT],
}

# That page is older than these. Its makers list the counter at api.tabletopsimulator.com.
DECK["Type"] = {0, 1, 2, 3, 4}
OBJECT["Name"] |= {"CardCustom", "Custom_Tile", "Counter"}


def strays(value, form=SAVE, at=""):
    """The places in a save that the format does not allow."""
    if isinstance(form, dict) and isinstance(value, dict):
        for key, inner in value.items():
            known = form.get(int if key.isdigit() else key)
            yield from strays(inner, known, f"{at}.{key}") if known else [f"{at}.{key}"]
    elif isinstance(form, list) and isinstance(value, list):
        for inner in value:
            yield from strays(inner, form[0], f"{at}[]")
    elif isinstance(form, set):
        yield from [at] * (value not in form)
    elif type(value) is not form and (form, type(value)) != (float, int):
        yield at
