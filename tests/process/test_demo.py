"""`maze-bot demo`, in a real browser."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture
def address():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield next(line.split()[1] for line in demo.stdout if line.startswith("Open "))
        finally:
            demo.terminate()


@pytest.fixture
def page(address):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.goto(address)
        yield page


def test_a_member_generates_a_maze_and_races_on_a_real_clock(page):
    channel = page.get_by_role("log")

    def press(label):
        channel.get_by_role("button", name=label, exact=True).click()

    expect(channel).to_contain_text("Demo race")
    expect(page.get_by_label("Viewing as").locator("option")).to_have_count(3)

    before_start = time.monotonic()
    press("Start")
    expect(channel).to_contain_text("0 steps")
    time.sleep(2)
    press("Give up")
    press("Yes, give up")
    expect(channel).to_contain_text("You gave up")
    shown = float(re.search(r"after ([\d.]+) s", channel.inner_text())[1])
    assert 2 <= shown < time.monotonic() - before_start

    page.locator("#channel-composer-input").press_sequentially("/maze gen")
    page.get_by_role("option", name=re.compile("maze generate")).click()
    page.get_by_role("button", name="Send", exact=True).click()
    expect(channel.get_by_alt_text(re.compile("15×15 maze .* green route"))).to_have_count(2)
