import os
import re
import signal
import subprocess

import pytest
from ifaddr import IP, Adapter

from kibitz.cli import addresses
from kibitz.cli.stored import opened
from tests.support.client import HTTP
from tests.support.server import KIBITZ
from tests.support.waiting import eventually


def failure_of(*arguments):
    result = subprocess.run([KIBITZ, "serve", *arguments], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def test_a_busy_port_is_one_clear_line_and_touches_no_data(server, tmp_path):
    assert f"port {server.port} is already in use" in failure_of("--port", str(server.port), "--data", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_second_server_on_the_same_data_is_one_clear_line(server):
    assert "another Kibitz server is using" in failure_of("--port", "0", "--data", server.data)


@pytest.mark.parametrize("obstacle", ["data", "data/kibitz.db", "data/kibitz.db/folder"])
def test_an_unusable_data_folder_is_one_clear_line_and_is_left_alone(tmp_path, obstacle):
    file = tmp_path / obstacle
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("my notes " * 100)
    assert f"cannot use the data folder {tmp_path}" in failure_of("--port", "0", "--data", tmp_path / "data")
    assert file.read_text() == "my notes " * 100


def test_a_database_that_takes_no_writes_is_one_clear_line(tmp_path, postgres):
    url = postgres.new_database()
    with opened(tmp_path, url):
        pass
    read_only = f"{url}?options=-c%20default_transaction_read_only%3Don"
    assert "cannot write to the database" in failure_of("--port", "0", "--database-url", read_only)


def test_settings_come_from_the_environment_and_ctrl_c_stops_quietly(tmp_path):
    settings = os.environ | {"KIBITZ_PORT": "0", "KIBITZ_DATA": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([KIBITZ, "serve"], env=settings, **pipes) as process:
        try:
            address = process.stdout.readline().split()[-1]
            eventually(lambda: HTTP.get(f"{address}/healthz").is_success)
            assert "/setup#" in process.stdout.readline()
            assert process.stdout.readline() == f"The club is kept in {tmp_path}\n"
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20), process.returncode) == (("", ""), 0)
    assert (tmp_path / "kibitz.db").exists()


def test_sharing_prints_the_local_networks_address_first_with_a_qr_code(monkeypatch, capsys):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    addresses.announce("0.0.0.0", 8000, "a folder")
    printed = capsys.readouterr().out
    assert printed.splitlines()[1] == "On this network: http://192.168.1.20:8000"
    assert "█" in printed


@pytest.mark.parametrize(
    ("name", "nice_name"),
    [("{5B1D}", "Hyper-V Virtual Ethernet Adapter"), ("{0C2E}", "VirtualBox Host-Only"), ("bridge100", "bridge100")],
)
def test_a_virtual_machines_address_comes_after_the_rooms(name, nice_name):
    adapters = [
        Adapter(name, nice_name, [IP("172.20.0.1", 24, nice_name)]),
        Adapter("{9F3A}", "Intel(R) Wi-Fi 6", [IP("192.168.1.20", 24, "Wi-Fi")]),
    ]
    assert addresses.network_addresses(adapters) == ["192.168.1.20", "172.20.0.1"]


def test_serving_ipv6_prints_only_addresses_that_are_served_and_that_a_browser_can_open(monkeypatch, capsys):
    ips = [IP("192.168.1.20", 24, "en0"), *(IP((ip, 0, 0), 64, "en0") for ip in ("::1", "fe80::1", "fd00::20"))]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [Adapter("en0", "en0", ips)])
    addresses.announce("::", 8000, "a folder")
    assert re.findall(r"http\S+", capsys.readouterr().out) == ["http://[::1]:8000", "http://[fd00::20]:8000"]
