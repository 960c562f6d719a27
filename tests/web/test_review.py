import re

import pytest
from web.driving import LINK, MARKUP, button, paste, pbn, settle, upload

pytestmark = pytest.mark.browser


def test_review(page, expect):
    page.goto("/#review")
    settle(page)
    dropped = page.evaluate_handle(
        "text => { const it = new DataTransfer(); it.items.add(new File([text], 'club.pbn')); return it; }",
        pbn(1, South=MARKUP) + pbn(2, "1S Pass 2S AP", South="Zoë"),
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": dropped})
    expect(page.locator(".deal")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    button(page, "Board 2, with a mistake").click()
    expect(page.locator(".verdict[data-verdict=misdescribes]")).to_contain_text("Two opening hands")
    page.get_by_label("Whose calls").select_option(label="Zoë")
    expect(page.locator("main").get_by_text("1 call on 1 board")).to_be_visible()
    page.get_by_role("link", name="Look at this call in Ask").click()
    expect(page.locator(".advice .headline")).to_contain_text("Game raise")
    page.go_back()
    upload(page, {"notes.txt": "hello"})
    expect(page.get_by_role("alert")).to_contain_text("notes.txt is not")
    expect(page.locator(".deal").first).to_be_visible()


def test_review_shows_what_simulation_found(page, expect):
    page.goto("/#review")
    page.get_by_label("Or paste a hand-viewer link").fill(LINK.replace("HA84", "HAK4") + "4s")
    button(page, "Review").click()
    page.get_by_text("How the calls compare").click()
    expect(page.locator(".comparison .chosen")).to_contain_text("by North")


def test_the_costliest_mistake_comes_first_and_opens_at_its_call(page, expect):
    page.goto("/#review?system=club&who=seat:S")
    settle(page)
    upload(page, {"club.pbn": pbn(1, "1S Pass 2S AP") + pbn(2, "1S Pass 7NT AP")})
    ranked = page.locator("ol.mistakes li")
    expect(ranked).to_have_text([re.compile(rf"board {n}about [\d.]+ IMPs") for n in (2, 1)])
    ranked.first.get_by_role("button").click()
    expect(page.locator(".picked")).to_contain_text("South’s 7NT")


def test_the_summary_is_of_every_board_of_every_file_and_survives_a_reload(page, expect):
    page.goto("/#review?system=club&book=1")
    long = "".join(pbn(n, "1S Pass 2S AP" if n == 50 else "1S Pass 4S AP") for n in range(1, 61))
    settle(page)
    upload(page, {"a.pbn": long, "b.pbn": pbn(1, Room="Open") + pbn(1, Room="Closed")})
    page.get_by_role("button", name="on board 50 in a.pbn").click()
    page.reload()
    expect(page.get_by_text("calls on 62 boards")).to_be_visible()
    expect(page.get_by_role("heading", name="Board 50")).to_be_visible()
    expect(button(page, "Board 1 closed in b.pbn")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("No mistakes")


def test_unknown_cards_are_not_called_faultless(page, expect):
    page.goto("/#review?system=club&who=seat:N")
    paste(page, LINK)
    expect(page.locator("main")).to_contain_text("because the cards are not given for North")
    expect(page.locator("main")).not_to_contain_text("No mistakes")
