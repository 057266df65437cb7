import re

import pytest
from playwright.sync_api import expect

from npcgen import Campaign, deal_npcs, deal_plot
from tests.support import ROOT, page_size, pdf_text, squeezed

TROLL = (ROOT / "tests/converting/typed/symbaroum-modifiers.txt").read_text(encoding="utf-8")

expect.set_options(timeout=20_000)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def hesk(page, folder):
    (npc,) = deal_npcs(seed=1, name="Hesk Orlane", cards="10C", age="adult", conflict=54, into=folder).npcs
    page.goto("/campaign/hesk-orlane")
    return npc


def test_dealing_a_cast_and_keeping_it(page, folder):
    page.get_by_label("How many").fill("4")
    page.get_by_label("Setting").select_option("horror")
    press(page, "Deal")
    expect(page.locator(".hand .playing-card")).to_have_count(4)
    assert not list(folder.glob("*.yaml"))
    press(page, "Keep them all")
    expect(page.locator(".listing li")).to_have_count(4)
    assert [npc.genre for npc in Campaign(folder).get().npcs] == ["horror"] * 4


def test_picking_real_cards(page):
    page.get_by_text("Use cards that I drew").click()
    for card in ("10♣", "3♠"):
        page.get_by_role("img", name=card, exact=True).click()
    press(page, "Deal")
    expect(page.locator(".hand .playing-card")).to_have_count(2)
    expect(page.get_by_role("img", name="3♠")).to_be_visible()


def test_an_error_is_beside_its_field_with_the_input_kept(page):
    page.get_by_label("Role").fill("ferryman")
    page.get_by_text("More choices").click()
    page.get_by_label("Age", exact=True).select_option("aged")
    page.get_by_label("Experience").select_option("fresh")
    press(page, "Deal")
    expect(page.get_by_label("Age", exact=True)).to_have_accessible_description(re.compile("aged and experience fresh"))
    expect(page.get_by_label("Role")).to_have_value("ferryman")


def test_lock_reroll_type_over_undo_and_keep(page, folder):
    press(page, "Deal")
    quote, look = page.locator(".quote"), page.locator(".look")
    first_quote, first_look = quote.text_content(), look.text_content()
    press(page, "Reroll quote")
    expect(quote).not_to_have_text(first_quote)
    press(page, "Undo")
    expect(quote).to_have_text(first_quote)
    press(page, "Lock look")
    expect(page.get_by_role("button", name="Reroll look")).to_be_disabled()
    press(page, "Type over want")
    page.get_by_role("textbox", name="Want").fill("To <b>rest</b> & be {{ thankful }}.")
    press(page, "Save")
    expect(page.get_by_text("To <b>rest</b> & be {{ thankful }}.")).to_be_visible()
    press(page, "Reroll all that is unlocked")
    expect(quote).not_to_have_text(first_quote)
    expect(look).to_have_text(first_look)
    press(page, "Keep in the campaign")
    expect(page.get_by_role("status")).to_have_text("Kept in the campaign.")
    (kept,) = Campaign(folder).get().npcs
    assert (kept.portrayal.want, kept.locks) == ("To <b>rest</b> & be {{ thankful }}.", ("look",))


def test_asking_why_and_rolling(page, hesk):
    page.locator(".stats .why").nth(1).click()
    expect(page.locator(":popover-open")).to_contain_text("Facet Boon 15, +2 for Persona Rook")
    page.keyboard.press("Escape")
    press(page, "Power 59")
    expect(page.locator(":popover-open")).to_contain_text("Score 12")
    page.keyboard.press("Escape")
    page.locator(".roll").first.click()
    expect(page.get_by_role("status")).to_have_text(re.compile(rf"{re.escape(hesk.annexes[0].name)}: \d+ on 2d6\+5"))


def test_changing_the_numbers(page, hesk, folder):
    page.get_by_label("Power", exact=True).select_option("high")
    press(page, "Change the numbers")
    expect(page.get_by_role("button", name="Power 65")).to_be_visible()
    assert Campaign(folder).get().npcs[0].portrayal == hesk.portrayal


def test_a_file_changed_on_disk_loses_neither_version(page, hesk, folder):
    file = folder / "hesk-orlane.yaml"
    press(page, "Type over quote")
    page.get_by_role("textbox", name="Quote").fill("From the page.")
    file.write_text(file.read_text().replace("notes: ''", "notes: From the editor."))
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed outside this page")
    assert "From the page." not in file.read_text()
    expect(page.get_by_role("textbox", name="Quote")).to_have_value("From the page.")
    press(page, "Save")
    expect(page.locator(".quote")).to_have_text("“From the page.”")
    assert "From the editor." in file.read_text()


def test_by_keyboard_alone(page):
    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return page.keyboard.press("Enter")
        raise AssertionError(f"{selector} cannot be reached")

    tab_to("button.main")
    expect(page.locator(".sheet")).to_be_visible()
    tab_to("#type-name")
    expect(page.locator("#text")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.type("Bea Quill\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Bea Quill")
    expect(page.locator("#type-name")).to_be_focused()


def test_from_a_plots_scene_to_its_people(page):
    page.get_by_role("link", name="Deal a plot").click()
    press(page, "Deal")
    expect(page.locator(".spread .playing-card")).to_have_count(4)
    expect(page.locator(".diagram")).to_contain_text("boss, dominant")
    warp = page.locator(".scene").nth(3)
    before = warp.text_content()
    press(page, "Reroll scene loom-1")
    expect(warp).not_to_have_text(before)
    person = page.locator(".scene a").first
    name = person.text_content()
    person.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def test_pasting_and_dropping_a_stat_block(page):
    page.get_by_role("link", name="Convert").click()
    page.get_by_label("Paste it here").fill("Milk, eggs")
    press(page, "Convert")
    expect(page.get_by_role("alert")).to_contain_text("No creature was found")
    page.get_by_label("Paste it here").fill(TROLL)
    press(page, "Convert")
    expect(page.locator(".sheet")).to_contain_text("Scale 4")
    page.get_by_label("Game").select_option("yarn")
    dropped = page.evaluate_handle(
        "text => { const it = new DataTransfer(); it.items.add(new File([text], 'troll.txt')); return it }",
        TROLL.replace("Mire", "Fen"),
    )
    page.get_by_label("Paste it here").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".sheet")).to_contain_text("Ghost die 8")
    expect(page.get_by_label("Paste it here")).to_have_value(re.compile("^Fen Troll"))


def test_search_tick_preview_and_download(page, hesk, folder, tmp_path):
    (other,) = deal_npcs(name="Odo Brack", into=folder).npcs
    page.goto("/campaign")
    page.get_by_role("searchbox").fill("hesk orlane")
    page.keyboard.press("Enter")
    expect(page.locator(".listing li")).to_have_count(1)
    press(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("Tick at least one")
    page.get_by_label("Tick Hesk Orlane").check()
    page.get_by_label("Paper").select_option("a5")
    page.get_by_label("For", exact=True).select_option("players")
    press(page, "Preview")
    expect(page.frame_locator("iframe").get_by_text(hesk.portrayal.look)).to_be_visible()
    press(page, "Make the PDF")
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(pdf := tmp_path / "out.pdf")
    shown = [squeezed(it) in pdf_text(pdf) for it in (hesk.name, hesk.portrayal.secret, other.name)]
    assert (shown, page_size(pdf)) == ([True, False, False], (148, 210))


def test_a_yarn_roll(page):
    page.get_by_role("link", name="Yarn roll").click()
    for label, typed in (
        ("d10", "9"),
        ("d8", "6 7 3"),
        ("d6", "7"),
        ("The Adversary’s level", "7"),
        ("The Ally’s level", "6"),
    ):
        page.get_by_label(label, exact=True).fill(typed)
    press(page, "Work it out")
    expect(page.get_by_label("d6", exact=True)).to_have_accessible_description(re.compile("1 to 6"))
    page.get_by_label("d6", exact=True).fill("6")
    press(page, "Work it out")
    press(page, "d10:9, d8:6")
    expect(page.get_by_role("status")).to_have_text(re.compile(r"Feat 15.*Adversary 8.*Margin \+7.*Ally 6", re.S))
    press(page, "Donate d8:6")
    expect(page.get_by_role("status")).to_have_text(re.compile(r"Feat 9.*Ally 12", re.S))


def test_every_page_fits_a_phone_and_follows_dark_mode(page, hesk, folder):
    plot = deal_plot(seed=1, into=folder).plots[0]
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    for path in (
        "/",
        "/plot",
        "/convert",
        "/table",
        "/campaign",
        "/campaign/hesk-orlane",
        f"/campaign/{plot.id}",
        "/yarn?d8=1+2+3&level=4&ally=2",
    ):
        page.goto(path)
        assert (path, page.evaluate("document.documentElement.scrollWidth")) == (path, 360)
        assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(20, 19, 17)"
