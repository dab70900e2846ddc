from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Account, Match

RAPID = {"initial_s": 600, "increment_s": 5}


def beat(winner, loser, game, opening, **terms):
    match = Match(winner.server, game, players=[winner, loser], rated=True, **terms)
    match.play(opening)
    loser.act(match.id, "resign").raise_for_status()


def test_a_leaderboard_leads_to_a_profile_with_a_record_charts_games_and_a_challenge(bob, server):
    champion, rival = Account(server, "Zoë O'Neil " + "W" * 19), Account(server)
    beat(champion, rival, "gomoku", "a1 a2")
    for _ in range(2):
        beat(champion, rival, "chess", "e4 e5", clock=RAPID)
    beat(rival, champion, "chess", "e4 e5", clock=RAPID)
    rating = round(champion.read(f"/v1/players/{champion.name}")["ratings"]["chess-rapid"]["rating"])

    bob.come_as(rival, "/leaderboards")
    bob.page.get_by_label("Rapid chess").first.check()
    row = bob.page.get_by_role("row").filter(has_text=champion.name)
    expect(row.get_by_role("cell").nth(1)).to_have_text(f"{rating}?")
    audit(bob)
    assert not bob.scrolls_sideways()

    row.get_by_role("link").tap()
    expect(bob.headline).to_have_text(champion.name)
    expect(bob.page.get_by_role("definition")).to_have_text(["3", "0", "1"])
    bob.sees(f"From 1500 to {rating} in 3 games")
    bob.page.get_by_label("Gomoku").check()
    bob.sees("From 1500 to 1662 in 1 game")
    expect(bob.page.locator(".archived-result strong")).to_have_text(["Lost", "Won", "Won", "Won"])
    audit(bob)
    assert not bob.scrolls_sideways()

    bob.press("Challenge")
    bob.page.get_by_label("Rated").check()
    bob.press("Send the challenge")
    bob.sees("to answer")
    [challenge] = [each for each in champion.read("/v1/challenges")["challenges"] if each["status"] == "open"]
    champion.post(f"/v1/challenges/{challenge['id']}/accept")
    bob.sees("· you")
    bob.sees("Chess · No clock · Rated")
