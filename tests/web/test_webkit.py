"""Every part once in WebKit, the engine of an iPad's browsers."""

import os
import shutil
import subprocess

import pytest
from web.driving import HAND, WHOLE_LINK

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


@pytest.fixture
def webkit(give_up, tmp_path):
    driver, screen = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver and screen):
        give_up("WebKit needs Debian's webkit2gtk-driver and xvfb")
    from selenium import webdriver

    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1200x1600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            environment = os.environ | {
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "HOME": str(tmp_path),
            }
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment)) as browser:
                yield browser
        finally:
            display.terminate()


def test_every_part(webkit, server):
    from selenium.common import StaleElementReferenceException
    from selenium.webdriver import Keys
    from selenium.webdriver.support.ui import WebDriverWait

    wait = WebDriverWait(webkit, 60, 0.05, ignored_exceptions=[StaleElementReferenceException])

    def find(selector):
        wait.until_not(lambda _: webkit.find_elements("css selector", "[aria-busy]"))
        return wait.until(lambda _: webkit.find_element("css selector", selector))

    def shows(selector, words):
        wait.until(lambda _: words in find(selector).get_property("textContent"), f"no {words} in {selector}")

    webkit.get(f"{server.url}#ask?system=club&book=1&me=S&S={HAND}")
    for call in ("1S", "P"):
        find(f"[data-key=bid-{call}]").click()
    shows(".advice .headline", "Game raise")
    find("[data-key=options]").click()
    find("[data-key='set.notrump_range']").send_keys("x")
    find("dialog .primary").click()
    shows("dialog .problem", "15-17x")
    find("dialog .buttons button:last-child").click()

    find("[data-part=practise]").click()
    find(".practise [data-key=bid-P]").click()
    shows(".tally", "1 board")

    find("[data-part=explore]").click()
    find("[data-call='1S'] button").click()
    shows(".branches", "Simple raise")

    find("[data-part=edit]").click()
    shows(".reports", "The draft loads")
    find("textarea").send_keys("terms: |", Keys.ENTER, "  flat = balan")
    find(".offers button").click()
    shows(".underlay", "flat = balanced")

    find("[data-part=review]").click()
    find("[data-key=link]").send_keys(WHOLE_LINK, Keys.ENTER)
    shows(".verdict[data-verdict=misdescribes]", "Game raise")
    webkit.refresh()
    shows(".review .deal", "14 HCP")
