import re

import pytest
from web.driving import HAND, LINK, MARKUP, button, settle, store, stored, upload

pytestmark = pytest.mark.browser


def test_edit(page, expect, club_text):
    page.goto("/#edit?system=elwell")
    editor = page.get_by_label("The system’s text")
    expect(editor).to_have_value(re.compile("extends: elwell"))
    editor.fill("auctions:\n  opening: |\n    1S  5+ spads : One\n")
    expect(page.locator(".reports")).to_contain_text("spads")
    button(page, "Line 3").click()
    expect(editor).to_be_focused()

    dead_rule = "    1NT  16 hcp, balanced : Never reached\n    1M "
    draft = club_text.replace("    1M ", dead_rule, 1).replace("Game raise", MARKUP)
    draft += f"examples: |\n  1S P  {HAND}  4S\n  1H P  {HAND}  2H\n"
    editor.fill(draft)
    expect(page.locator(".reports")).to_contain_text("1 example passed, 1 failed")
    expect(page.locator(".reports")).to_contain_text("'Never reached' never fires")
    page.reload()
    expect(editor).to_have_value(draft)
    with page.expect_download() as download:
        button(page, "Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("club.yaml", draft)

    page.get_by_role("link", name="Try it in Ask").click()
    page.get_by_label("Or paste a hand").fill(LINK)
    button(page, "Use").click()
    expect(page.locator(".advice .headline")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize(
    "record",
    [
        {"version": 1, "text": "name: kept", "replaced": "name: before"},
        {"version": 9, "text": "name: kept", "new": 1},
    ],
)
def test_a_stored_draft_opens_and_loses_nothing(page, expect, record):
    """Version 1 is in players' browsers: this record must open in every release."""
    store(page, draft=record)
    page.goto("/#edit")
    editor = page.get_by_label("The system’s text")
    expect(editor).to_have_value("name: kept")
    editor.fill("name: changed")
    assert stored(page, "draft").items() >= (record | {"text": "name: changed"}).items()
    if record.get("replaced"):
        page.get_by_label("Draft").select_option("earlier-draft")
        expect(editor).to_have_value("name: before")


def test_no_draft_is_replaced_without_asking(page, expect, club_text):
    page.goto("/#edit")
    editor = page.get_by_label("The system’s text")
    expect(editor).to_have_value(club_text)
    upload(page, {"photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\5\x28"})
    expect(page.get_by_role("alert")).to_have_text("photo.png is not a text file.")
    upload(page, {"broken.yaml": "name: é\nnonsense: [".encode("utf-16")})
    expect(page.locator(".reports")).to_contain_text("does not load")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "broken.yaml"
    upload(page, {"club.yaml": "name: other"})
    button(page, "Keep both").click()
    expect(editor).to_have_value("name: other")
    button(page, "New draft").click()
    page.get_by_label("Name", exact=True).fill("club")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("already a draft called club")
    kept = {"club": club_text, "broken": "name: é\nnonsense: [", "club-2": "name: other"}
    assert stored(page, "draft")["named"] == kept
    button(page, "Cancel").click()
    button(page, "Delete").click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert stored(page, "draft")["named"] == kept


def test_the_other_parts_follow_a_draft_that_is_renamed_or_deleted(page, expect):
    store(page, draft={"named": {"old": "name: one", "other": "name: two"}})
    page.goto("/#edit?system=draft:old")
    ask = page.get_by_role("link", name="Ask", exact=True)
    button(page, "Rename").click()
    page.get_by_label("Name", exact=True).fill("new")
    page.keyboard.press("Enter")
    expect(ask).to_have_attribute("href", re.compile("system=draft%3Anew"))
    button(page, "Delete").click()
    button(page, "Delete it").click()
    expect(ask).to_have_attribute("href", re.compile("system=club"))


def test_a_draft_extends_another_and_plays_against_it(page, expect, club_text):
    store(page, draft={"named": {"club": club_text}})
    page.goto("/#edit")
    button(page, "New draft").click()
    page.get_by_label("Start from").select_option("draft:club")
    button(page, "Start").click()
    editor = page.get_by_label("The system’s text")
    expect(editor).to_have_value(re.compile("name: ours\nextends: club"))
    editor.fill("extends: club\nauctions:\n  1M: |\n    7M  13-15 hcp, 3+ M : Game raise\n")
    expect(page.locator(".underlay .is-call").first).to_have_text("7M")
    expect(page.locator(".underlay .is-meaning")).to_have_text(": Game raise")
    page.get_by_label("Boards").select_option("200")
    button(page, "Play the match").click()
    expect(page.locator(".match")).to_contain_text("200 boards against Our club's system")
    expect(page.locator(".match li").first).to_contain_text(re.compile("IMPs lost: 7.*in place of 4"))
    with page.expect_download() as download:
        button(page, "Download the card").click()
    assert download.value.suggested_filename == "ours-card.html"
    assert "Notrump opening" in download.value.path().read_text()

    settle(page)
    editor.press("Control+End")
    editor.press_sequentially("    3M  balan")
    editor.press("Tab")
    expect(editor).to_have_value(re.compile("3M  balanced$"))
    editor.press_sequentially(" : Flat\n  op")
    button(page, "opening").click()
    expect(editor).to_have_value(re.compile("\n  opening$"))


def test_a_shipped_rule_that_a_message_names_can_be_read(page, expect):
    store(page, draft={"text": "include: [leads/modern.yaml, elwell/judgement.yaml]"})
    page.goto("/#edit")
    page.get_by_role("button", name=re.compile(r"\.yaml, line")).first.click()
    expect(page.locator("dialog [data-mark]")).not_to_be_empty()


def test_notes_are_imported_with_what_they_include(page, expect, club_text):
    store(page, draft={"named": {"notes": club_text}})
    page.goto("/#edit")
    expect(page.get_by_label("The system’s text")).to_have_value(club_text)
    main = "#+TITLE: Ours\n\n1C = 16+ HCP, artificial\n\n#INCLUDE more.bml\n"
    upload(page, {"more.bml": "1C-\n1D = 0-7 HCP, negative\n", "notes.bml": main}, place=1)
    expect(page.get_by_role("dialog")).to_contain_text("Read BML with 2 rows")
    drafts = stored(page, "draft")["named"]
    assert drafts["notes"] == club_text and "0-7 hcp" in drafts["notes-2"]
