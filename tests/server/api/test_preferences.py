import io
import json
import zipfile

from tests.server.api.test_sessions import another_device, stored
from tests.support.client import Account, Guest, Organiser

PATH = "/v1/me/preferences"


def test_two_devices_change_preferences_without_undoing_each_other(server):
    ada = Account(server)
    phone = another_device(ada)
    assert ada.read("/v1/me")["preferences"] == {}
    ada.request("PATCH", PATH, json={"board": "green", "language": "de"}).raise_for_status()
    chosen = phone.request("PATCH", PATH, json={"sound": False, "language": None}).json()
    assert chosen == ada.read("/v1/me")["preferences"] == {"board": "green", "language": None, "sound": False}
    assert Account(server).read("/v1/me")["preferences"] == {}
    assert Guest(server, "Gus").read("/v1/me")["preferences"] is None

    for wrong in ({"board": "pink"}, {"sound": "yes"}, {"quiet": None}, {"colour": "blue"}, {"language": "<b>"}):
        assert ada.request("PATCH", PATH, json={"figurines": True, **wrong}).status_code == 422
    assert ada.read("/v1/me")["preferences"] == chosen


def test_preferences_are_exported_and_erased(server):
    ada = Account(server)
    ada.request("PATCH", PATH, json={"quiet": True}).raise_for_status()
    files = zipfile.ZipFile(io.BytesIO(ada.request("GET", "/v1/me/export").content))
    assert json.loads(files.read("preferences.json")) == {"quiet": True}
    Organiser(server).request("DELETE", f"/v1/organiser/accounts/{ada.id}").raise_for_status()
    assert stored(server, "SELECT * FROM preferences WHERE player_id = ?", ada.id) == []
