"""Redraws the manual's pictures from the product: `make pictures`."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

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
    strip.quantize(128).save(HERE / f"{name}.png", optimize=True)


def web_page(folder: Path) -> None:
    npcgen.Campaign(folder, create=True).add(CAST)
    command = [sys.executable, "-m", "npcgen", "serve", str(folder), "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1100, "height": 760}, reduced_motion="reduce")
            page.goto(f"{server.stdout.readline().strip()}campaign/{CAST.npcs[1].id}")
            Image.open(BytesIO(page.screenshot())).quantize(64).save(HERE / "web.png", optimize=True)
        finally:
            server.terminate()


with TemporaryDirectory() as scratch:
    web_page(Path(scratch, "eel-street"))
picture("sheet", CAST, [0], scale=1.4)
picture("cards", CAST, [0, 1], layout="cards")
picture("roster", CAST, [0], layout="roster")
picture("booklet", CAST, [0, 1, 2], scale=0.6, layout="booklet")
picture("plot", STORY, [2, 4])
picture("one-shot", npcgen.deal_plot(seed="manual", length="one-shot"), [0, 1])
picture("clues", STORY, [0], layout="clues")
picture("deck", CAST, [0, 1], layout="deck")
