"""What the browser tests share."""

import json
from pathlib import Path

CLUB = Path(__file__).with_name("club.yaml")
HAND, STRONG = "KQ73.A84.AJ5.T62", "KQ73.AK4.AJ5.T62"
DEAL = "N:AKJ84.Q72.K5.T63 .KJT95.Q8642.J74 QT73.A4.J93.AK52 9652.863.AT7.Q98"
MARKUP = "<img src=x onerror=alert(1)>"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
LINK = f"{VIEWER}s=SKQ73HA84DAJ5CT62&d=n&v=e&a=1sp"
WHOLE_LINK = f"{VIEWER}n=SAKJ84HQ72DK5CT63&e=SHKJT95DQ8642CJ74&s=SQT73HA4DJ93CAK52&d=n&a=1sp2sppp"


def pbn(number, auction="1S Pass 4S AP", deal=DEAL, **tags):
    tags = {"Board": number, **tags, "Dealer": "N", "Deal": deal, "Auction": "N"}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"{auction}\n\n"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def bid(page, name):
    button(page.get_by_role("group", name="Bidding box"), name).click()


def settle(page):
    page.wait_for_selector("main > div")
    page.wait_for_selector("[aria-busy]", state="detached")


def paste(page, text):
    field = page.get_by_label("Or paste")
    field.fill(text)
    field.press("Enter")


def upload(page, files, place=0):
    contents = {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}
    chosen = [{"name": name, "mimeType": "", "buffer": content} for name, content in contents.items()]
    page.locator("input[type=file]").nth(place).set_input_files(chosen)


def store(page, **records):
    page.goto("/page/icon.svg")
    for name, record in records.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"bridge-robot.{name}", json.dumps(record)]
        )


def stored(page, name):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"bridge-robot.{name}"))


class SlowServer:
    """No request is answered until the block ends."""

    def __init__(self, page):
        self.page, self.held = page, []

    def __enter__(self):
        self.page.route(
            "**/api/*", lambda route: self.held.append(route) if self.held is not None else route.continue_()
        )

    def __exit__(self, *_error):
        held, self.held = self.held, None
        for route in reversed(held):
            route.continue_()
