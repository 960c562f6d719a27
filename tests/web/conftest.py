import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from web.driving import CLUB

# The installed command, run from another folder, so that only what was installed can be served.
SERVE = [shutil.which("bridge-robot", path=Path(sys.executable).parent) or "bridge-robot", "serve"]
# The headless shell comes first, because it needs less than half the CPU of the whole browser.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


class Server:
    def __init__(self, process, log):
        self.process, self.log = process, log
        greeting = process.stdout.readline()
        assert greeting.startswith("The robot is at http://127.0.0.1:"), log.read_text()
        self.url = greeting.split()[-1]
        self.port = urlsplit(self.url).port

    def send(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def post(self, route, **question):
        status, body, _ = self.send("POST", f"/api/{route}", json.dumps({"system": "club", **question}))
        return status, json.loads(body)

    def ask(self, route, **question):
        status, record = self.post(route, **question)
        assert status == 200, record
        return record

    def refusal(self, route, **question):
        status, record = self.post(route, **question)
        assert status == 400, record
        return record["error"]


@contextmanager
def serving(folder, command):
    log = folder / "server.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            yield Server(process, log)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), [*SERVE, str(CLUB), "--port", "0"]) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def serve_command():
    return SERVE


@pytest.fixture
def start_server(tmp_path):
    with ExitStack() as stack:
        yield lambda command: stack.enter_context(serving(tmp_path, command))


@pytest.fixture(scope="session")
def club_text():
    return CLUB.read_text()


@pytest.fixture(scope="session")
def give_up():
    """CI sets BRIDGE_ROBOT_BROWSER=required, so that the browser tests cannot pass by being skipped."""
    return pytest.fail if os.environ.get("BRIDGE_ROBOT_BROWSER") == "required" else pytest.skip


@pytest.fixture(scope="session")
def browser(give_up):
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("playwright is not installed")
    with sync_playwright() as playwright:
        names = (*CHROMIUMS, playwright.chromium.executable_path)
        if (path := next(filter(None, map(shutil.which, names)), None)) is None:
            give_up("no Chromium was found: install it, or run 'playwright install chromium'")
        with closing(playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])) as launched:
            yield launched


@pytest.fixture(scope="session")
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def page(browser, server):
    """Every test also checks that no script failed, and that nothing was fetched from elsewhere."""
    faults = []
    with closing(browser.new_context(base_url=server.url, reduced_motion="reduce")) as context:
        opened = context.new_page()
        opened.on("pageerror", lambda error: faults.append(error.stack))
        opened.on(
            "console", lambda message: "Security Policy" in message.text and faults.append(message.text)
        )
        opened.on("request", lambda request: server.url in request.url or faults.append(request.url))
        yield opened
    assert faults == []
