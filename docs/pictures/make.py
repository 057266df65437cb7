"""Redraws the manual's pictures from the product: `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import npcgen

HERE = Path(__file__).parent
CAST = npcgen.deal_npcs(16, seed="manual")
STORY = npcgen.deal_plot(seed="manual")


def picture(name: str, document: npcgen.Document, pages: list[int], scale: float = 0.9, **how: str) -> None:
    with TemporaryDirectory() as folder:
        (file,) = npcgen.export(document, Path(folder, "out.pdf"), paper="a4", **how)
        pdf = pypdfium2.PdfDocument(file.read_bytes())
    images = [ImageOps.expand(pdf[page].render(scale=scale).to_pil(), 2, "#ccc") for page in pages]
    strip = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for place, image in enumerate(images):
        strip.paste(image, (place * image.width, 0))
    strip.quantize(48).save(HERE / f"{name}.png", optimize=True)


picture("sheet", CAST, [0], scale=1.4)
picture("cards", CAST, [0, 1], layout="cards")
picture("roster", CAST, [0], layout="roster")
picture("booklet", CAST, [0, 1, 2], scale=0.6, layout="booklet")
picture("plot", STORY, [2, 4])
picture("one-shot", npcgen.deal_plot(seed="manual", length="one-shot"), [0, 1])
picture("clues", STORY, [0], layout="clues")
picture("deck", CAST, [0, 1], layout="deck")
