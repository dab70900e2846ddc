"""Runs the configuration that docs/operating.md shows, changing only its ports and paths."""

import json
import re
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import typer
from websockets.sync.client import connect

from kibitz.cli import app
from kibitz.club.archive.uploads import MAX_UPLOAD_BYTES
from tests.support import archive
from tests.support.client import PASSWORD, Account, Caller, Match, Socket, refusal
from tests.support.cluster import nodes_of
from tests.support.server import KIBITZ
from tests.support.services import Redis, free_port, program
from tests.support.waiting import eventually

MANUAL = (Path(__file__).parents[2] / "docs/operating.md").read_text()

# What Debian's nginx.conf provides, moved into one folder.
SURROUNDINGS = """daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    include kibitz.conf;
}"""


def shown(language, changes):
    [text] = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.S)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, postgres):
    with Redis() as redis, nodes_of(tmp_path_factory.mktemp("nodes"), 2, postgres.new_database(), redis.url) as both:
        yield both


@pytest.fixture(scope="module")
def site(tmp_path_factory, nodes):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    certify = "req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=club -addext"
    command = [program("openssl"), *certify.split(), "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    changes = {
        "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{node.port};" for node in nodes),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/kibitz": str(folder),
    }
    (folder / "kibitz.conf").write_text(shown("nginx", changes))
    (folder / "nginx.conf").write_text(SURROUNDINGS)
    with subprocess.Popen([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually((folder / "nginx.pid").exists)
            trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", trust=trust)
        finally:
            nginx.terminate()


def browser_at(site, address="127.0.0.2"):
    transport = httpx.HTTPTransport(verify=site.trust, local_address=address)
    return httpx.Client(base_url=site.url, transport=transport, headers={"Origin": site.url}, timeout=30)


@pytest.fixture
def browser(site):
    with browser_at(site) as client:
        yield client


def test_the_page_and_its_script_are_served_and_the_metrics_are_not(browser):
    script = re.search(r'src="(/assets/[^"]+)"', browser.get("/").text)[1]
    assert "javascript" in browser.get(script).raise_for_status().headers["content-type"]
    assert [browser.get(path).status_code for path in ("/metrics", "/%6detrics")] == [404, 404]


def test_the_cookie_is_secure_and_works_only_from_the_clubs_own_pages(browser, site):
    assert "; Secure" in browser.post("/v1/guests", json={"name": "Ada"}).headers["set-cookie"]
    table = browser.post("/v1/tables", json={"game": "chess"}).raise_for_status().json()
    assert f"{site.url}/t/{table['id']}" in browser.get(f"/v1/tables/{table['id']}/pgn").text
    foreign = browser.post("/v1/tables", json={"game": "chess"}, headers={"Origin": "https://127.0.0.1"})
    assert refusal(foreign) == (403, "foreign_origin")


def test_limits_go_by_the_clients_own_address_whatever_it_claims(browser, site, nodes):
    name = Account(nodes[0]).name

    def sign_in(client, password, claimed):
        body = {"name": name, "password": password}
        return client.post("/v1/sessions", json=body, headers={"X-Forwarded-For": claimed}).status_code

    assert [sign_in(browser, "a guess", f"127.0.1.{number}") for number in range(11)] == [401] * 10 + [429]
    with browser_at(site, "127.0.0.3") as neighbour:
        assert sign_in(neighbour, PASSWORD, "127.0.0.2") == 201


def test_sockets_and_streams_carry_each_move_at_once_and_both_nodes_take_some(browser, site, nodes):
    match = Match(nodes[0], players=(Account(nodes[0]), Account(nodes[1])))
    ada = match.players[0]
    address, cookie = f"{site.url.replace('http', 'ws')}{match.path}/socket", {"Cookie": f"kibitz_token={ada.token}"}
    with (
        connect(address, ssl=site.trust, origin=site.url, additional_headers=cookie) as connection,
        browser.stream("GET", f"/api/board/game/stream/{match.id}", headers=ada.headers) as stream,
    ):
        socket, states = Socket(connection), map(json.loads, filter(None, stream.iter_lines()))
        assert (socket.receive()["type"], next(states)["type"]) == ("snapshot", "gameFull")
        for version, move in enumerate(("e2e4", "e7e5", "g1f3", "b8c6")):
            mover = match.players[version % 2]
            browser.post(f"/api/board/game/{match.id}/move/{move}", headers=mover.headers).raise_for_status()
            assert socket.receive("moved")["version"] == version + 1
            assert next(states)["moves"].endswith(move)
    assert all("kibitz_moves_total 2.0" in Caller(node).get("/metrics").text for node in nodes)


def test_the_largest_upload_gets_through(browser, nodes):
    pgn = archive.game().ljust(MAX_UPLOAD_BYTES, " ")
    report = browser.post("/v1/archive/imports", content=pgn, headers=Account(nodes[0]).headers).raise_for_status()
    assert json.loads(report.text.splitlines()[-1])["read_bytes"] == MAX_UPLOAD_BYTES


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "kibitz.service"
    unit.write_text(shown("ini", {"/opt/kibitz/bin/kibitz": KIBITZ}))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stderr) == (0, "")


def test_every_setting_is_in_the_manual():
    options = typer.main.get_command(app).commands["serve"].params
    assert [option.envvar for option in options if option.envvar not in MANUAL] == []
