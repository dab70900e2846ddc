from playwright.sync_api import expect

LIGHT, DARK = "rgb(243, 240, 233)", "rgb(24, 23, 21)"


def test_a_game_page_is_light_cached_and_under_a_strict_policy(ada, browser):
    link = ada.host("Chess", "White")
    with browser.new_context() as first_visit:
        page, requests = first_visit.new_page(), []
        page.on("request", lambda request: requests.append(request))
        policy = page.goto(link, wait_until="networkidle").headers["content-security-policy"]
        expect(page.locator("[data-piece]")).to_have_count(32)
        sizes = [request.sizes() for request in requests]
        caching = {each.response().headers["cache-control"] for each in requests if "/assets/" in each.url}

    transferred = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"first load: {transferred} bytes in {len(sizes)} requests")
    assert 10_000 < transferred < 150_000
    assert caching == {"public, max-age=31536000, immutable"}
    assert "default-src 'self';" in policy
    assert "script-src" not in policy


def test_the_theme_follows_the_system_until_switched_and_is_set_before_the_app_runs(ada):
    body = ada.page.locator("body")
    expect(body).to_have_css("background-color", LIGHT)
    ada.page.emulate_media(color_scheme="dark")
    expect(body).to_have_css("background-color", DARK)
    expect(ada.button("Dark theme")).to_have_attribute("aria-pressed", "true")
    ada.press("Dark theme")
    expect(body).to_have_css("background-color", LIGHT)

    ada.page.route("**/index-*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    ada.page.reload()
    expect(ada.page.locator("#app")).to_be_empty()
    expect(body).to_have_css("background-color", LIGHT)

    ada.page.unroute_all()
    ada.page.reload()
    ada.press("Dark theme")
    expect(body).to_have_css("background-color", DARK)
    ada.page.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", LIGHT)
