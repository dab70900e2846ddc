import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, PHONE, Visitor

PATIENCE_MS = 15_000


# Playwright keeps an event loop running in this thread, so it must stop before other packages' tests start.
@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first is far lighter
    if chromium is None:
        pytest.skip("needs chromium on PATH: apt-get install chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def spare_profiles():
    """By whether they are phones. Opening one is slow, so tests share them and clear what they keep."""
    return {False: [], True: []}


def new_profile(browser, phone):
    context = browser.new_context(**(PHONE if phone else DESKTOP), reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    context.new_page()  # Keeps the window open between tests.
    return context


@pytest.fixture
def visit(browser, spare_profiles, server):
    """Open the home page in a browser of its own.

    Every test also fails on a script or policy error, or a request to another host.
    """
    visitors, faults = [], []

    def visit(name, *, phone=False, url=server.url):
        def check_address(request):
            if not request.url.replace("ws:", "http:", 1).startswith(f"{url}/"):
                faults.append(f"asked another host for {request.url}")

        def check_log(message):
            # The browser logs each refusal and each failed connection, which some tests bring about.
            expected = ("status of 401", "status of 422", "WebSocket connection to")
            if message.type in ("error", "warning") and not any(text in message.text for text in expected):
                faults.append(message.text)

        page = (spare_profiles[phone].pop() if spare_profiles[phone] else new_profile(browser, phone)).new_page()
        visitor = Visitor(page, name, touch=phone)
        visitors.append(visitor)
        stored = {"origin": url, "storageTypes": "local_storage"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
        page.on("request", check_address)
        page.on("websocket", check_address)
        page.on("console", check_log)
        page.on("pageerror", faults.append)
        page.goto(url)
        return visitor

    yield visit
    for visitor in visitors:
        visitor.page.close()
        if visitor.has_fake_clock:  # which a profile never gets rid of
            visitor.page.context.close()
        else:
            visitor.page.context.clear_cookies()
            spare_profiles[visitor.touch].append(visitor.page.context)
    assert faults == []


@pytest.fixture
def ada(visit):
    """Plays at a desk, with a mouse."""
    return visit("Ada")


@pytest.fixture
def bob(visit):
    """Plays on a phone 360 px wide."""
    return visit("Bob", phone=True)
