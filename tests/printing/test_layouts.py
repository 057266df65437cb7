from dataclasses import replace

import pikepdf
import pypdfium2
import pytest

from npcgen import Document, deal_npcs, export
from npcgen.render.pdf import processes
from tests.support import MM, bookmarks, every_line, page_size, page_texts, pdf_text, squeezed, text_within

PAPERS = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210)}


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture(params=["weasyprint", "browser"])
def engine(request):
    if request.param == "browser":
        request.getfixturevalue("browser")
    return request.param


def missing_lines(document, path):
    text = pdf_text(path)
    return [line for npc in document.npcs for line in every_line(npc) if squeezed(line) not in text]


def with_notes(words):
    npc = deal_npcs(seed=1).npcs[0]
    return Document(npcs=(replace(npc, notes=" ".join(f"w{number}x" for number in range(words))),))


@pytest.mark.parametrize("paper", PAPERS)
def test_a_high_power_npc_fills_one_sheet(pdf, paper, engine):
    cast = deal_npcs(6, seed=paper, power="high", experience="veteran")
    export(cast, pdf, paper=paper, engine=engine)
    assert (page_size(pdf), len(page_texts(pdf))) == (PAPERS[paper], 6)
    assert missing_lines(cast, pdf) == []
    assert bookmarks(pdf) == [(npc.name, page) for page, npc in enumerate(cast.npcs)]


@pytest.mark.parametrize("layout", ["sheet", "cards"])
def test_long_text_flows_on(pdf, layout):
    export(with_notes(1500), pdf, layout=layout)
    text = pdf_text(pdf)
    assert [number for number in range(1500) if f"w{number}x" not in text] == []


def test_extras_share_a_page(pdf):
    export(deal_npcs(3, seed=1, type="vex"), pdf)
    assert len(page_texts(pdf)) == 1


def poker_cell(page, column, row):
    left, top = (page.get_width() / MM - 3 * 63.5) / 2, (page.get_height() / MM - 3 * 88.9) / 2
    return text_within(page, left + column * 63.5, top + row * 88.9, 63.5, 88.9)


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge"])
def test_backs_lie_behind_their_fronts(pdf, duplex, engine):
    cast = deal_npcs(7, seed=2, experience="fresh")
    export(cast, pdf, layout="cards", brief=True, duplex=duplex, paper="letter", engine=engine)
    front, back = pypdfium2.PdfDocument(pdf)
    for place, npc in enumerate(cast.npcs):
        row, column = divmod(place, 3)
        behind = (2 - column, row) if duplex == "long-edge" else (column, 2 - row)
        assert squeezed(npc.portrayal.quote) in squeezed(poker_cell(front, column, row))
        text = squeezed(poker_cell(back, *behind))
        # Text that is upside down may be read out backwards.
        assert all(word in text + text[::-1] for word in (*npc.name.split(), "Strength"))


def test_folded_cards_have_both_faces_on_one_side(pdf):
    cast = deal_npcs(2, seed=2, experience="fresh")
    export(cast, pdf, layout="cards", brief=True, duplex="fold", paper="a5")
    (page,) = pypdfium2.PdfDocument(pdf)
    for row, npc in enumerate(cast.npcs):
        top = 105 - 88.9 + row * 88.9
        assert squeezed(npc.portrayal.hook) in squeezed(text_within(page, 74 - 63.5, top, 63.5, 88.9))
        assert squeezed(npc.annexes[0].name) in squeezed(text_within(page, 74, top, 63.5, 88.9))


def test_no_text_comes_near_a_cut(pdf, engine):
    awkward = replace(with_notes(300).npcs[0], name="W" * 60 + " 李明" * 9)
    cast = Document(npcs=(awkward, *deal_npcs(5, seed=3, power="high").npcs))
    export(cast, pdf, layout="cards", card_size="poker", paper="a4", engine=engine)
    for page in pypdfium2.PdfDocument(pdf):
        for cut in range(4):
            assert text_within(page, 0, 15.15 + cut * 88.9 - 2, 210, 4).strip() == ""
            assert text_within(page, 9.75 + cut * 63.5 - 2, 0, 4, 297).strip() == ""


def test_a_fresh_npc_takes_one_index_card(pdf):
    cast = deal_npcs(6, seed=4, experience="fresh")
    export(cast, pdf, layout="cards")
    assert (len(page_texts(pdf)), missing_lines(cast, pdf)) == (4, [])


def test_a_roster_of_24_takes_two_pages(pdf):
    cast = deal_npcs(24, seed=5)
    export(cast, pdf, layout="roster")
    assert len(page_texts(pdf)) == 2
    assert all(squeezed(npc.name) in pdf_text(pdf) for npc in cast.npcs)


def test_a_booklet_printed_in_chunks_is_numbered_throughout(pdf, engine, monkeypatch):
    monkeypatch.setattr(processes, "MOST_PAGES_A_PROCESS", 6)
    cast = deal_npcs(13, seed=6)
    export(cast, pdf, layout="booklet", title="Eel Street", engine=engine)
    title, contents, *sheets = page_texts(pdf)
    assert "Eel Street" in title
    for number, (npc, sheet) in enumerate(zip(cast.npcs, sheets, strict=True), 3):
        assert squeezed(f"{npc.name}{npc.portrayal.role}{number}") in squeezed(contents)
        assert (npc.name in sheet, sheet.split()[-1]) == (True, str(number))
    assert bookmarks(pdf) == [(npc.name, page) for page, npc in enumerate(cast.npcs, 2)]
    with pikepdf.open(pdf) as book:
        targets = {link.Dest[0].objgen for link in book.pages[1].Annots}
        assert targets == {page.obj.objgen for page in book.pages[2:]}
        fonts = [it for it in book.objects if isinstance(it, pikepdf.Dictionary) and "/FontName" in it]
        assert fonts and all("/FontFile2" in font or "/FontFile3" in font for font in fonts)


def test_the_deck_is_54_cards_on_six_leaves(cli, rules):
    assert cli("export --layout deck -o deck.pdf").status == 0
    text = pdf_text("deck.pdf")
    assert len(page_texts("deck.pdf")) == 12
    assert all(squeezed(card.readings["fray"].text) in text for card in rules.cards.values())
