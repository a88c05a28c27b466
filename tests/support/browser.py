"""The demo in a real browser."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
PATIENCE = 60_000  # milliseconds
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class Demo:
    def __init__(self, page):
        self.page = page

    def command(self, name, /, **options):
        """Type a slash command, with each option's text as a person would pick it."""
        box = self.page.locator("#channel-composer-input")
        box.fill(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        for option, value in options.items():
            self._option(option, str(value))
        self._act(self.page.locator("#send-message").click)

    def press(self, label):
        """The newest button with this label."""
        self._act(self.messages.get_by_role("button", name=label, exact=isinstance(label, str)).last.click)

    def pick(self, placeholder, label):
        self.messages.get_by_role("combobox", name=placeholder).last.click()
        self._act(self.page.get_by_role("option", name=label).first.click)

    def fill(self, *typed):
        dialog = self.page.locator("#modal-root")
        for box, text in zip(dialog.get_by_role("textbox").all(), typed, strict=False):
            box.fill(text)
        self._act(dialog.get_by_role("button", name="Submit").click)

    def sit(self, name):
        self._act(lambda: self.page.locator("#viewer-picker").select_option(label=name))

    def sees(self, text):
        expect(self.messages.get_by_text(text).last).to_be_visible(timeout=PATIENCE)

    def labels(self):
        """The newest message's enabled buttons."""
        buttons = self.messages.locator("> *").last.locator("button.component-button:enabled")
        return [text.strip() for text in buttons.all_inner_texts()]

    def screenshot(self, path):
        self.page.wait_for_function(
            "() => [...document.querySelectorAll('[role=log] img')].slice(-2).every(i => i.naturalWidth)"
        )
        self.page.wait_for_timeout(400)
        self.page.evaluate("document.querySelector('#channel-timeline').scrollTop = 1e6")
        self.page.screenshot(path=path)

    @property
    def messages(self):
        return self.page.locator("#channel-message-list")

    def _option(self, option, value):
        pill = self.page.locator(f'.command-pill[data-option="{option}"] input')
        suggestions = self.page.locator(".command-suggestion")
        if not pill.count():
            self.page.locator(".command-ghost").click()
            suggestions.filter(has_text=re.compile(f"^{option}")).first.click()
        pill.fill(value)
        if pill.get_attribute("role") == "combobox":
            with suppress(PlaywrightTimeout):  # free text has no suggestion
                suggestions.filter(has_text=value).first.click(timeout=8000)

    def _act(self, gesture):
        """The page ignores a click that meets a redraw, and refuses one on an old snapshot: try again."""
        for _ in range(10):
            with suppress(PlaywrightTimeout):
                with self.page.expect_request("**/api/action", timeout=5000) as sent:
                    gesture()
                if not sent.value.response().json().get("rejected"):
                    self.page.wait_for_timeout(300)
                    return
        raise AssertionError("the demo took no action")


@contextmanager
def demo(*arguments, width=390, height=900, scale=1):
    """Starts `graveyard demo` and opens it, by default at a phone's width."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
                page = browser.new_page(
                    viewport={"width": width, "height": height}, device_scale_factor=scale
                )
                page.set_default_timeout(PATIENCE)
                page.goto(address)
                yield Demo(page)
        finally:
            server.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                server.wait(10)
            server.terminate()  # a process that a script put in the background ignores SIGINT
