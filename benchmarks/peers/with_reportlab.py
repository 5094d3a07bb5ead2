"""The test deck on reportlab, with no check and no fitting. Run it in the deck's folder."""

from pathlib import Path

import yaml
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 180, 252
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2

rl_config.useA85 = 0
pdf = Canvas("reportlab.pdf", pagesize=A4, pageCompression=1)
pdf.setFont("Helvetica", 9)


def draw_text(text: str, left: float, y: float) -> None:
    x, start, run = left, left, ""
    for word in text.split():
        is_icon = word.startswith("[")
        width = 12 if is_icon else pdf.stringWidth(f"{word} ")
        wraps = x + width > left + WIDTH - 24
        if is_icon or wraps:
            pdf.drawString(start, y, run)
            x, y = (left, y - 11) if wraps else (x, y)
            start, run = x + width * is_icon, ""
        if is_icon:
            pdf.drawImage(f"{word.strip('[].')}.png", x, y - 1, 9, 9, mask="auto")
        else:
            run += f"{word} "
        x += width
    pdf.drawString(start, y, run)


def draw_card(card: dict, x: float, y: float) -> None:
    pdf.roundRect(x + 4, y + 4, WIDTH - 8, HEIGHT - 8, 8)
    pdf.drawImage(card["art"], x + 20, y + 135, 140, 105)
    pdf.setFont("Helvetica-Bold", 12)
    pdf.drawCentredString(x + WIDTH / 2, y + 120, card["name"])
    for at, value in enumerate(card["stats"].values()):
        pdf.circle(x + 42 + at * 48, y + 100, 11)
        pdf.drawCentredString(x + 42 + at * 48, y + 96, str(value))
    pdf.setFont("Helvetica", 9)
    draw_text(card["text"], x + 12, y + 76)


def draw_cut_marks() -> None:
    for at in range(4):
        x, y = LEFT + at * WIDTH, BOTTOM + at * HEIGHT
        pdf.lines([(x, 4, x, 16), (x, A4[1] - 4, x, A4[1] - 16)])
        pdf.lines([(4, y, 16, y), (A4[0] - 4, y, A4[0] - 16, y)])


cards = yaml.load(Path("deck.yaml").read_bytes(), yaml.CSafeLoader)["cards"]
for first in range(0, len(cards), 9):
    for slot, card in enumerate(cards[first : first + 9]):
        draw_card(card, LEFT + slot % 3 * WIDTH, BOTTOM + (2 - slot // 3) * HEIGHT)
    draw_cut_marks()
    pdf.showPage()
pdf.save()
