"""What is true of the whole page, and Explore."""

import re

import pytest
from web.driving import CLUB, HAND, STRONG, WHOLE_LINK, bid, button, paste, settle, store

pytestmark = pytest.mark.browser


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


def test_explore(page, expect):
    page.goto("/#explore")
    expect(page.locator("[data-call='1NT']")).to_contain_text(re.compile(r"[3-7]% of hands"))
    button(page, "1 heart: go on").click()
    expect(page.locator("[data-call='4H'] .principle")).to_contain_text("Two opening hands")
    branch = page.locator("[data-call='2H']")
    branch.get_by_text("What the hand needs").click()
    branch.get_by_text("The rule as written").click()
    expect(branch.locator("pre")).to_have_text(re.compile(r"2M +6-9 hcp, 3\+ M +: Simple raise"))
    page.locator("[data-call=P]").get_by_role("link").click()
    expect(page.locator(".advice .headline")).to_contain_text("Nothing to say")
    expect(page.get_by_label("Close calls")).to_have_value("1")
    expect(page.get_by_role("link", name="Practise")).not_to_have_attribute("href", re.compile("book"))


@pytest.mark.parametrize("large", [False, True])
def test_on_a_phone_nothing_spills_and_nothing_needs_fine_aim(page, club_text, large):
    page.set_viewport_size({"width": 340, "height": 740})
    store(page, preferences={"large": large}, draft={"text": club_text})
    faults = """() => [...document.querySelectorAll("button, select, summary, nav a, .card, th")]
        .filter((each) => each.offsetHeight)
        .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.matches("select")
            || each.offsetHeight < 44 && !each.matches(".card, th"))
        .map((each) => each.textContent)"""
    asked = f"ask?system=club&hand={STRONG}&auction=1S+P&vul=both"
    for part in (asked, "practise", "explore?system=elwell&auction=H", "edit", "review"):
        page.goto(f"/#{part}")
        page.wait_for_selector(f"main > .{part.partition('?')[0]}")
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, part
        assert page.evaluate(faults) == [], part
        if part == asked:
            button(page, "Pick cards").click()
            assert page.evaluate(faults) == []
            button(page, "Cancel").click()


def test_with_no_answer_every_part_keeps_its_work_and_tries_again(page, expect, club_text):
    def interrupted(action, kept, outcome):
        settle(page)
        page.route("**/api/*", lambda route: route.abort())
        action()
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        expect(kept).to_be_visible()
        page.unroute("**/api/*")
        button(page, "Try again").click()
        expect(outcome).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)

    store(page, draft={"text": club_text})
    page.goto("/#practise?system=club&book=1")
    interrupted(lambda: bid(page, "Pass"), page.locator(".fan"), page.locator(".verdict").last)
    page.goto("/#explore?system=club")
    interrupted(
        button(page, "1 spade: go on").click, page.locator(".branches"), page.locator("[data-call='4S']")
    )
    page.goto("/#review?system=club")
    paste(page, WHOLE_LINK)
    page.wait_for_selector(".deal")
    interrupted(
        lambda: page.get_by_label("Whose calls").select_option("seat:S"),
        page.locator(".deal").first,
        page.get_by_text("1 call on 1 board"),
    )
    page.goto("/#edit")
    interrupted(
        lambda: page.get_by_label("The system’s text").fill(f"{club_text}examples: |\n  1S P  {HAND}  4S"),
        page.get_by_text("The draft loads"),
        page.get_by_text("1 example passed"),
    )


def test_ask_outlives_a_server_that_is_stopped_and_started(browser, expect, start_server, serve_command):
    command = [*serve_command, str(CLUB), "--port"]
    server = start_server([*command, "0"])
    with browser.new_page() as page:
        page.goto(f"{server.url}#ask?system=club&book=1&me=S&S={HAND}&auction=1S")
        settle(page)
        server.process.terminate()
        server.process.wait()
        bid(page, "Pass")
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        expect(page.locator(".fan")).to_have_attribute("data-hand", HAND)
        start_server([*command, str(server.port)])
        button(page, "Try again").click()
        expect(page.locator(".advice .headline")).to_contain_text("Game raise")
