"""The page in real Chromium, against the installed command."""

import json
import re
from urllib.parse import quote

import pytest

pytestmark = pytest.mark.browser

HAND, STRONG = "KQ73.A84.AJ5.T62", "KQ73.AK4.AJ5.T62"
DEAL = "N:AKJ84.Q72.K5.T63 .KJT95.Q8642.J74 QT73.A4.J93.AK52 9652.863.AT7.Q98"
MARKUP = "<img src=x onerror=alert(1)>"
PBN = (
    f'[Board "1"]\n[South "{MARKUP}"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 4S AP\n\n'
    f'[Board "2"]\n[South "Zoë"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 2S AP\n'
)
LINK = "https://www.bridgebase.com/tools/handviewer.html?s=SKQ73HA84DAJ5CT62&d=n&v=e&a=1sp"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def bid(page, name):
    button(page.get_by_role("group", name="Bidding box"), name).click()


def settle(page):
    page.wait_for_selector("main > div")
    page.wait_for_selector("[aria-busy]", state="detached")


def test_ask(page, expect):
    page.goto("/")
    button(page, "Pick cards").click()
    for suit, ranks in zip("SHDC", HAND.split("."), strict=True):
        expect(button(page, "Use this hand")).to_be_disabled()
        for rank in ranks:
            page.locator(f"dialog [data-key={suit}{rank}]").click()
    button(page, "Use this hand").click()
    answer = page.locator(".advice .headline")
    expect(answer).to_contain_text("Too weak")
    bid(page, "1 spade")
    expect(button(page.locator(".bidding"), "1 heart")).to_be_disabled()
    bid(page, "Pass")
    expect(answer).to_contain_text("Game raise")
    expect(page.locator(".reasons")).to_contain_text("14 HCP (needs 13-15)")
    expect(page.locator(".chart[data-seat=N]")).to_contain_text("5+")

    button(page, "Why not 2 spades?").click()
    expect(page.locator(".advice .note")).to_contain_text("14 HCP (needs 6-9)")
    button(page, "North: 1 spade").click()
    expect(page.locator(".bidding .note")).to_contain_text("Five-card major")

    button(page, "Undo").click()
    expect(page.locator(".advice")).to_contain_text("East calls")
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


def test_the_keyboard_alone_is_enough(page, expect):
    def tab_to(name):
        for _ in range(60):
            if (
                page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")
                == name
            ):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.goto("/")
    settle(page)
    tab_to("Pick cards")
    press("Enter", *["Space", "ArrowRight"] * 4, "Space", "ArrowDown", *["Space", "ArrowRight"] * 8)
    tab_to("Use this hand")
    press("Enter")
    expect(page.locator(".fan")).to_have_attribute("data-hand", "AKQJT.T9876543..")
    settle(page)
    tab_to("Pass")
    press("ArrowDown", *["ArrowRight"] * 3, "Enter")
    expect(button(page, "North: 1 spade")).to_be_visible()
    expect(button(page.locator(".bidding .box"), "Pass")).to_be_focused()
    tab_to("Explore")
    press("Enter")
    expect(page.locator(".branches")).to_be_visible()
    tab_to("1 spade: go on")
    press("Enter")
    expect(button(page, "Pass: go on")).to_be_focused()
    expect(page.locator(".branches")).to_contain_text("Game raise")


def test_practise(page, expect):
    page.goto("/#practise?system=club&book=1&topic=own&name=Game+raise")
    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("The robot would notice")
    button(page, "Show the call").click()
    expect(page.locator(".hint .headline")).to_be_visible()
    hand = page.locator(".fan").get_attribute("data-hand")
    page.reload()
    expect(page.locator(".fan")).to_have_attribute("data-hand", hand)

    def finish(answer):
        settle(page)
        while page.locator(".box").count():
            opening = page.locator(".auction td button", has_text=re.compile("^1"))
            is_asked = opening.count() and not page.locator(".auction [data-verdict]", has_text="2").count()
            suit = is_asked and opening.first.get_attribute("aria-label").split()[-1]
            bid(page, f"{answer} {suit}s" if is_asked else "Pass")
            settle(page)

    finish(2)
    expect(page.locator(".verdict[data-verdict=misdescribes]").last).to_contain_text("Game raise")
    expect(page.locator(".deal .hand")).to_have_count(4)
    expect(page.locator(".panel", has_text="The robot’s own auction")).to_contain_text("4")
    page.reload()
    expect(page.locator(".tally h2")).to_contain_text("1 board")
    button(page, "Try a missed board again (1)").click()
    expect(page.locator(".fan")).to_have_attribute("data-hand", hand)
    finish(4)
    expect(page.get_by_text("bids just as you did")).to_be_visible()
    expect(page.locator(".tally")).not_to_contain_text("Try a missed board")


def test_elwell_is_practised_with_its_own_calls(page, expect):
    page.goto("/#ask?system=elwell")
    expect(page.locator(".bidding .box button:visible")).to_have_count(6)
    bid(page, "hearts")
    expect(page.locator(".bidding .box button:visible")).to_have_text(["Pass", "Double"])
    page.get_by_role("link", name="Practise").click()
    page.locator(".practise .box button:enabled").first.click()
    expect(page.locator(".verdict").last).to_be_visible()


def test_explore(page, expect):
    page.goto("/#explore")
    expect(page.locator("[data-call='1NT']")).to_contain_text(re.compile(r"[3-7]% of hands"))
    button(page, "1 heart: go on").click()
    branch = page.locator("[data-call='2H']")
    branch.get_by_text("The rule as written").click()
    expect(branch.locator("pre")).to_have_text(re.compile(r"2M +6-9 hcp, 3\+ M +: Simple raise"))
    branch.get_by_role("link").click()
    expect(page.locator(".advice .headline")).to_contain_text("Simple raise")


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

    page.set_input_files(
        "input[type=file]", {"name": "a.yaml", "mimeType": "", "buffer": "name: é".encode("utf-16")}
    )
    expect(editor).to_have_value("name: é")
    button(page, "Bring back the last draft").click()
    page.get_by_role("link", name="Try it in Ask").click()
    page.get_by_label("Or paste a hand").fill(LINK)
    button(page, "Use").click()
    expect(page.locator(".advice .headline")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize(
    "stored",
    [{"version": 1, "text": "name: kept", "replaced": ""}, {"version": 9, "text": "name: kept", "new": 1}],
)
def test_a_stored_draft_opens_and_loses_nothing(page, expect, stored):
    """Version 1 is in players' browsers: this record must open in every release."""
    page.goto("/page/icon.svg")
    page.evaluate("text => localStorage.setItem('bridge-robot.draft', text)", json.dumps(stored))
    page.goto("/#edit")
    editor = page.get_by_label("The system’s text")
    expect(editor).to_have_value("name: kept")
    editor.fill("name: changed")
    kept = json.loads(page.evaluate("localStorage.getItem('bridge-robot.draft')"))
    assert kept.items() >= (stored | {"text": "name: changed"}).items()


def test_review(page, expect):
    page.goto("/#review")
    settle(page)
    dropped = page.evaluate_handle(
        "text => { const it = new DataTransfer(); it.items.add(new File([text], 'club.pbn')); return it; }",
        PBN,
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": dropped})
    expect(page.locator(".deal")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    button(page, "Board 2, with a mistake").click()
    expect(page.locator(".verdict[data-verdict=misdescribes]")).to_contain_text("Game raise")
    page.get_by_label("Whose calls").select_option(label="Zoë")
    expect(page.locator("main").get_by_text("1 call on 1 board")).to_be_visible()
    page.get_by_role("link", name="Look at this call in Ask").click()
    expect(page.locator(".advice .headline")).to_contain_text("Game raise")
    page.go_back()
    page.set_input_files("input[type=file]", {"name": "notes.txt", "mimeType": "", "buffer": b"hello"})
    expect(page.get_by_role("alert")).to_contain_text("otes.txt")


def test_review_shows_what_simulation_found(page, expect):
    page.goto("/#review")
    page.get_by_label("Or paste a hand-viewer link").fill(LINK.replace("HA84", "HAK4") + "4s")
    button(page, "Review").click()
    page.get_by_text("How the calls compare").click()
    expect(page.locator(".comparison .chosen")).to_contain_text("by North")


def test_a_bad_address_says_what_is_wrong_and_can_be_mended(page, expect):
    page.goto(f"/#ask?system={quote(MARKUP)}&hand={HAND}")
    expect(page.get_by_role("alert")).to_contain_text(f"no system '{MARKUP}'")
    page.goto(f"/#ask?system=club&hand={HAND}&auction=1S+P+1H")
    expect(page.get_by_role("alert")).to_contain_text("1H is not legal")
    button(page, "Undo").click()
    expect(page.locator(".advice .headline")).to_contain_text("Game raise")


def test_a_phone_needs_no_sideways_scrolling_and_no_fine_aim(page):
    page.set_viewport_size({"width": 360, "height": 740})
    small = """() => [...document.querySelectorAll("button, select, summary, nav a")]
        .filter((each) => each.offsetHeight && each.offsetHeight < 44).map((each) => each.textContent)"""
    for part in (f"ask?system=club&hand={STRONG}&auction=1S+P", "practise", "explore", "review"):
        page.goto(f"/#{part}")
        page.wait_for_selector(f"main > .{part.partition('?')[0]}")
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, part
        assert page.evaluate(small) == [], part
