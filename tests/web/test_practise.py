import re

import pytest
from web.driving import DEAL, HAND, bid, button, pbn, settle, store, stored, upload

pytestmark = pytest.mark.browser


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
    expect(page.locator(".bidding .box button:enabled")).to_have_count(6)
    bid(page, "hearts")
    expect(page.locator(".bidding .box button:enabled")).to_have_text(["Pass", "Double"])
    page.get_by_role("link", name="Practise").click()
    page.locator(".practise .box button:enabled").first.click()
    expect(page.locator(".verdict").last).to_be_visible()


def open_set(page, *boards):
    page.goto("/#practise?system=club&book=1")
    settle(page)
    upload(page, {"lesson.pbn": "".join(boards)})
    page.get_by_text("lesson.pbn: board 1 of").wait_for()
    settle(page)


def test_a_teachers_set_is_bid_in_order_and_a_call_can_be_taken_back(page, expect):
    open_set(page, pbn(1), pbn(2, "1S 1H", f"N:AJ854.Q72.K4.A93 - {HAND} -"), pbn(3, "", f"N:- - {HAND} -"))
    expect(page.get_by_text("Left out: 1")).to_be_visible()
    bid(page, "2 spades")
    expect(page.locator(".panel", has_text="The auction in the file")).to_contain_text("4")
    button(page, "Take back").click()
    bid(page, "4 spades")
    expect(page.get_by_text("It is the same as yours")).to_be_visible()
    expect(page.locator(".topics li")).to_have_text(["Game raise0 of 1"])
    button(page, "Next deal").click()
    expect(page.locator(".fan")).to_have_attribute("data-hand", HAND)
    page.reload()
    expect(page.get_by_text("board 2 of 2. The hands that the file lacks")).to_be_visible()


def test_a_board_counts_once_however_it_is_bid_again(page, expect):
    open_set(page, pbn(1))
    other = page.context.new_page()
    other.goto(page.url)
    settle(other)
    for tab in (page, other):
        bid(tab, "4 spades")
        button(tab, "Bid it again").wait_for()
    button(page, "Bid it again").click()
    bid(page, "4 spades")
    button(page, "Bid it again").wait_for()
    record = stored(page, "practice")
    assert (record["boards"], record["verdicts"]) == (1, {"agrees": 1})


def test_a_wild_call_is_a_miss(page, expect):
    open_set(page, pbn(1))
    bid(page, "7 notrump")
    expect(page.locator(".verdict[data-verdict=misdescribes]").last).to_contain_text("not in your system")
    button(page, "Try a missed board again (1)").click()
    bid(page, "7 notrump")
    button(page, "Bid it again").wait_for()
    assert len(stored(page, "practice")["missed"]) == 1


def test_skipping_the_drills_call_is_a_miss_even_on_a_board_left_unfinished(page, expect, club_text):
    waiting = "    1NT  always : Waiting\n  1M-1NT: |\n    2C  always : Onward\njudgement:"
    store(
        page,
        draft={
            "text": club_text.replace(
                "    P    otherwise                      : Nothing to say\njudgement:", waiting
            )
        },
    )
    # On some deals she would have to pass before partner opens.
    page.route("**/api/deal", lambda it: it.continue_(post_data=it.request.post_data_json | {"seed": 1}))
    page.goto("/#practise?system=draft&book=1&topic=Simple+raise")
    bid(page, "1 notrump")
    expect(page.locator(".verdict").last).to_contain_text("This board was dealt for Simple raise")
    button(page, "New deal").click()
    expect(button(page, "Try a missed board again (1)")).to_be_visible()


def test_her_own_agreements_are_listed_and_weak_topics_come_up(page, expect):
    store(page, practice={"topics": {"club": {"Notrump opening": {"calls": 2, "misses": 2}}}})
    page.add_init_script("Math.random = () => 0.1")
    page.goto("/#practise?system=club&book=1")
    settle(page)
    assert stored(page, "practice")["board"]["drill"]["using"] == "Notrump opening"
    names = ["Five-card major", "Game raise", "Notrump opening", "Simple raise"]
    expect(page.locator("optgroup[label='Your own agreements'] option")).to_have_text(names)
    page.get_by_label("Deals").select_option("own")
    expect(page.locator("datalist option[value='Simple raise']")).to_have_count(1)


def test_a_record_of_version_1_opens_whole(page, expect):
    dealt = {"deal": DEAL, "conditions": {"dealer": "N", "vul": "none"}, "system": {"system": "club"}}
    in_hand = dealt | {"lesson": "#?system=club", "auction": "1S P", "verdicts": [], "isCounted": False}
    store(
        page,
        practice={"version": 1, "boards": 7, "verdicts": {"agrees": 9}, "missed": [dealt], "board": in_hand},
    )
    page.goto("/#practise?system=club")
    expect(page.locator(".fan")).to_have_attribute("data-hand", "QT73.A4.J93.AK52")
    bid(page, "4 spades")
    expect(page.locator(".tally")).to_contain_text(re.compile("8 boards10Agree"))
    button(page, "Try a missed board again (1)").click()
    bid(page, "4 spades")
    expect(page.locator(".tally")).not_to_contain_text("Try a missed board")
