import re
from urllib.parse import quote

import pytest
from web.driving import (
    HAND,
    LINK,
    MARKUP,
    STRONG,
    WHOLE_LINK,
    SlowServer,
    bid,
    button,
    paste,
    settle,
    store,
    stored,
)

pytestmark = pytest.mark.browser


def test_ask(page, expect):
    page.goto("/")
    button(page, "Pick cards").click()
    for suit, ranks in zip("SHDC", HAND.split("."), strict=True):
        expect(button(page, "Use this hand")).to_be_disabled()
        for rank in ranks:
            page.locator(f"dialog [data-key={suit}{rank}]").click()
    button(page, "Use this hand").click()
    answer = page.locator(".advice .headline")
    expect(page.locator(".advice")).to_contain_text("North’s hand is not known")
    button(page, "I am North").click()
    expect(answer).to_contain_text("Too weak")
    page.get_by_label("Your seat").select_option("S")
    bid(page, "1 spade")
    expect(button(page.locator(".bidding"), "1 heart")).to_be_disabled()
    bid(page, "Pass")
    expect(answer).to_contain_text("Game raise")
    expect(page.locator(".reasons")).to_contain_text("14 HCP (needs 13-15)")
    expect(page.locator(".chart[data-seat=N]")).to_contain_text("5+")

    button(page, "Why not 2 spades?").click()
    expect(page.locator(".advice .note").get_by_text("6-9")).to_have_count(1)
    button(page, "North: 1 spade").click()
    expect(page.locator(".bidding .note")).to_contain_text("Five-card major")

    button(page, "To the end").click()

    button(page, "Undo").click()
    expect(page.locator(".advice")).to_contain_text("East is to call")
    expect(page.locator(".fan")).to_have_attribute("data-hand", HAND)
    page.go_back()
    expect(answer).to_contain_text("Game raise")
    page.reload()
    expect(answer).to_contain_text("Game raise")


def test_ask_reads_what_is_pasted_and_takes_options(page, expect):
    page.goto("/")
    field = page.get_by_label("Or paste a hand")
    field.fill("KQ73.A84.AJ5.T6")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("12 cards")
    bid(page, "Pass")
    expect(page.get_by_role("alert")).to_have_count(0)
    field.fill(LINK)
    field.press("Enter")
    expect(page.locator(".advice .headline")).to_contain_text("Game raise")
    expect(page.get_by_label("Vulnerable")).to_have_value("ew")

    page.goto(f"/#ask?system=club&hand={HAND}")
    button(page, "Options").click()
    page.get_by_label("Notrump range").fill("12-14")
    button(page, "Done").click()
    expect(page.locator(".advice .headline")).to_contain_text("Notrump opening")


def test_ask_shows_what_simulation_found(page, expect):
    page.goto(f"/#ask?system=club&hand={STRONG}&auction=1S+P")
    expect(page.locator(".advice .headline")).to_contain_text("Game on judgement")
    expect(page.locator(".comparison tbody tr")).to_have_count(2)
    page.get_by_label("Scoring").select_option("matchpoints")
    expect(page.locator(".comparison thead")).to_contain_text("% of a top")
    page.get_by_text("Some of the deals tried").click()
    expect(page.locator(".sample").first).to_be_visible()
    page.get_by_label("Close calls").select_option(label="Book only")
    expect(page.locator(".advice .headline")).to_contain_text("Nothing to say")
    expect(page.locator(".comparison")).to_have_count(0)


def test_a_bad_address_says_what_is_wrong_and_can_be_mended(page, expect):
    page.goto(f"/#ask?system={quote(MARKUP)}&hand={HAND}")
    expect(page.get_by_role("alert")).to_contain_text(f"no system '{MARKUP}'")
    page.goto(f"/#ask?system=club&hand={HAND}&auction=1S+P+1H")
    expect(page.get_by_role("alert")).to_contain_text("1H is not legal")
    button(page, "Undo").click()
    expect(page.locator(".advice .headline")).to_contain_text("Game raise")


def test_a_link_gives_a_whole_board_to_step_through(page, expect):
    page.goto("/")
    paste(page, WHOLE_LINK)
    advice = page.locator(".advice")
    expect(advice).to_contain_text("East leads")
    expect(advice.locator("p > .hand")).to_contain_text(re.compile(r"K\sJ\s10\s9\s5"))
    button(page, "South: 2 spades").click()
    expect(page.locator(".bidding .note")).to_contain_text("Simple raise")
    expect(advice).to_contain_text(re.compile("own call was 2.*Game raise.*Answered by Our club's system"))

    button(page, "Why not 2 spades?").click()
    expect(advice.locator(".note")).to_contain_text("6-9")
    for _ in range(2):
        button(page, "Previous").click()
    expect(advice).to_contain_text(re.compile("North made the same call.*Five-card major"))
    expect(page.locator(".fan")).to_have_attribute("data-hand", "QT73.A4.J93.AK52")


def test_trying_another_hand_leaves_the_board_alone(page, expect):
    page.goto("/#ask?system=club&N=AJ854.Q72.K4.A93&S=KQ73.A84.QJ5.T62&W=T962.T63.AT7.Q87&auction=1S+P")
    button(page, "Why not 4 spades?").click()
    button(page, "Try that hand").click()
    expect(page.locator(".advice")).to_contain_text(re.compile("a trial.*Game raise"))
    bid(page, "Pass")
    expect(page.locator(".advice p > .hand")).to_contain_text(re.compile(r"10\s9\s6\s2"))
    expect(page.locator(".fan")).to_have_attribute("data-hand", "KQ73.A84.QJ5.T62")
    expect(page.locator(".panel > .deal .hand")).to_have_count(3)


def test_a_double_tap_makes_one_call_and_a_slow_server_loses_none(page, expect):
    page.goto(f"/#ask?system=club&hand={HAND}&auction=P+P+P+1C+P+1S+P")
    made = page.locator(".auction button")
    expect(page.locator(".advice .headline")).to_be_visible()
    # This call starts a new row, which moves Pass to where 1NT was.
    button(page.locator(".bidding .box"), "Pass").scroll_into_view_if_needed()
    button(page.locator(".bidding .box"), "1 notrump").dblclick(delay=30)
    settle(page)
    expect(made).to_have_count(8)
    with SlowServer(page):
        for call in ("2 notrump", "Double", "3 clubs"):
            bid(page, call)
        expect(made).to_have_count(11)
    settle(page)
    assert "auction=P+P+P+1C+P+1S+P+1NT+2NT+X+3C&" in page.url
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_option_is_refused_in_the_dialog_and_is_not_kept(page, expect):
    page.goto("/")
    button(page, "Options").click()
    page.get_by_label("Notrump range").fill("twelve or so")
    button(page, "Done").click()
    expect(page.locator("dialog .field", has_text="Notrump range").get_by_role("alert")).to_be_visible()
    button(page, "Cancel").click()
    assert "twelve" not in page.url + page.evaluate("JSON.stringify(localStorage)")


def test_a_bad_option_that_was_once_stored_can_be_reset(page, expect):
    store(
        page,
        preferences={"version": 1, "large": True, "system": {"system": "club", "set.notrump_range": "low"}},
    )
    page.goto("/")
    expect(button(page, "Larger text")).to_have_attribute("aria-pressed", "true")
    button(page, "Reset that option").click()
    expect(page.get_by_role("group", name="Bidding box")).to_be_visible()
    assert stored(page, "preferences")["system"] == {"system": "club"}


def test_the_older_games_keep_the_board_and_the_bar_true(page, expect):
    page.goto(f"/#ask?system=club&hand={HAND}&auction=1S+P&score=20-0")
    page.get_by_label("System", exact=False).first.select_option("foster")
    expect(page.locator(".authority")).to_contain_text(re.compile("Foster.*by the book alone"))
    expect(page.locator(".auction button")).to_have_count(2)
    expect(page.locator(".score")).to_contain_text("North–South 20")
    expect(page.get_by_label("Close calls")).to_have_value("1")
    page.get_by_label("Close calls").select_option(label="Judgement")
    expect(page.locator(".authority")).to_contain_text("judgement on")

    page.goto("/#ask?system=foster&set.dummy_up=on")
    expect(page.locator(".settings + .trouble")).to_have_text(re.compile(r"dummy faced: give its hand\.$"))
    page.get_by_label("The faced dummy").fill(HAND)
    page.get_by_label("The faced dummy").press("Enter")
    expect(page.get_by_role("group", name="Bidding box")).to_be_visible()
    page.locator("[data-key=options]").click()
    page.get_by_label("Dummy up").select_option("off")
    button(page, "Done").click()
    expect(page.get_by_label("The faced dummy")).to_have_count(0)
    settle(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_bare_hand_in_an_address_is_that_of_the_player_on_turn(page, expect):
    page.goto(f"/#ask?system=club&opponents=draft&hand={HAND}&auction=P")
    expect(page.get_by_role("alert")).to_have_text("The draft is empty: write one in Edit.")
    store(
        page, draft={"text": "auctions:\n  opening: |\n    1C 13+ hcp : Their club\n    P otherwise : Weak"}
    )
    page.goto(f"/#ask?system=club&opponents=draft&hand={HAND}&auction=P")
    expect(page.locator(".advice")).to_contain_text(
        re.compile("East calls.*Their club.*opponents’ system, My draft")
    )


def test_a_call_is_read_as_it_was_explained(page, expect):
    page.goto("/#ask?system=club&book=1")
    paste(page, f"{LINK.replace('1sp', '1s(16%2B HCP; artificial)p')}")
    advice = page.locator(".advice")
    expect(advice).to_contain_text("is taken as 16+ HCP; artificial")
    expect(advice.locator(".headline")).not_to_contain_text("Game raise")
    button(page, "North: 1 spade").click()
    button(page, "Say what it meant").click()
    page.get_by_role("button", name=re.compile("^Natural")).click()
    page.reload()
    expect(page.locator(".bidding .note")).to_contain_text("explained as “natural”")
    button(page, "To the end").click()
    expect(advice.locator(".principle")).to_have_text("Two opening hands make a game.")

    button(page, "Clear").click()
    assert "told" not in page.url
    paste(page, f"1S{{{MARKUP}}} P")
    expect(advice).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
