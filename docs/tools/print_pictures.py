"""Draws the pictures of layouts.md, effects.md, type.md and printing.md, from their examples."""

import io
import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

import delvekit
from delvekit.api.printing import export_png
from delvekit.press.export.images import Preview
from delvekit.press.paper import calibration

DOCS = Path(__file__).resolve().parent.parent
GROUND = (226, 223, 216)
SPACE = 16


def write_examples(folder: Path) -> None:
    for page in ("layouts.md", "effects.md", "type.md", "printing.md"):
        text = (DOCS / page).read_text("utf-8")
        for name, body in re.findall(r"```\w+\n# file: (\S+)\n(.*?)```", text, re.DOTALL):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(body, "utf-8")
    (folder / "apothecary/dial.yaml").write_text("cards: [{name: Dial, layout: dial}]")


def pages(data: bytes, dpi: int) -> list[Image.Image]:
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(data)]


def face(preview: Preview, kind: str, id: str, back: bool = False, dpi: int = 110) -> Image.Image:
    return Image.open(io.BytesIO(preview.png(kind, id, back, dpi)))


def save(name: str, *rows: list[Image.Image]) -> None:
    width = max(sum(image.width + SPACE for image in row) for row in rows) + SPACE
    heights = [max(image.height for image in row) + SPACE for row in rows]
    whole, y = Image.new("RGB", (width, sum(heights) + SPACE), GROUND), SPACE
    for row, height in zip(rows, heights, strict=True):
        x = SPACE
        for image in row:
            whole.paste(image, (x, y), image.convert("RGBA"))
            x += image.width + SPACE
        y += height
    (DOCS / "images").mkdir(exist_ok=True)
    whole.save(DOCS / "images" / f"{name}.png", optimize=True)


def layout_pictures(folder: Path) -> None:
    pack, potion = delvekit.load(folder / "apothecary"), "bottled-thunder"
    proof = export_png(pack, folder / "proof", dpi=110, proof=True, bleed="3mm", ids=[potion])
    sides = [face(Preview(pack), "cards", potion, back) for back in (False, True)]
    save("layout-potion", [*sides, Image.open(proof.files[0]).copy()])
    save("layout-dial", [face(Preview(pack), "cards", "dial", dpi=90)])
    party = delvekit.load("party")
    restricted = next(piece for piece in party.of("treasures") if piece.get("only"))
    shown = [("characters", party.of("characters")[0]), ("monsters", party.of("monsters")[0])]
    shown.append(("treasures", restricted))
    looks = [Preview(party, options) for options in ({}, {"theme": "gazette"}, {"ink": "low"})]
    save("themes", *([face(look, kind, p["id"], dpi=90) for kind, p in shown] for look in looks))


def effect_pictures(folder: Path) -> None:
    pack = delvekit.load(folder / "fair")
    preview, cards = Preview(pack), [piece["id"] for piece in pack.of("cards")]
    save("effects", [face(preview, "cards", id, dpi=90) for id in cards[:5]])
    story = [face(preview, "cards", "house-rules", back, dpi=90) for back in (False, True)]
    turned = export_png(pack, folder / "turned", dpi=84, vendor="mpc", ids=["big-wheel"])
    save("effects-backs", [*story, *(Image.open(file).copy() for file in turned.files[:2])])


def type_pictures(folder: Path) -> None:
    pack = delvekit.load(folder / "inn")
    shown = [(kind, piece["id"]) for kind in ("cards", "coasters") for piece in pack.of(kind)]
    save("type", [face(Preview(pack), *each) for each in shown])


def printing_pictures(ferry: Path) -> None:
    save("print-duplex", pages(delvekit.print_pdf(ferry).data, 55))
    modes = [{"ink": "low"}, {"proof": True, "bleed": "3mm"}, {"backs": "fold"}]
    made = [delvekit.print_pdf(ferry, orientation="portrait", **mode) for mode in modes]
    save("print-modes", [pages(each.data, 45)[0] for each in made])
    # The back of a printer that needs the guide's offset, as it is seen through the paper.
    front = pages(calibration.pdf({}), 130)[0]
    back = pages(calibration.pdf({"offset": "-1.5mm,1mm"}), 130)[1]
    faint = back.transpose(Image.Transpose.FLIP_LEFT_RIGHT).point(lambda value: 130 + value // 2)
    x, y = front.width // 2, front.height // 2
    seen = ImageChops.multiply(front, faint).crop((x - 90, y - 90, x + 280, y + 270))
    save("print-calibration", [seen])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        write_examples(Path(name))
        layout_pictures(Path(name))
        effect_pictures(Path(name))
        type_pictures(Path(name))
        printing_pictures(Path(name, "ferry.yaml"))


if __name__ == "__main__":
    main()
