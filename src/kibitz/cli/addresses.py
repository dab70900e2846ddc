"""Tells the host where to send the players."""

import ipaddress
import re
import sys

import ifaddr
import segno

# Containers, virtual machines and tunnels have addresses that a phone in the room cannot reach.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|bridge1\d\d)"  # Linux and macOS name them
    r"|virtual|hyper-v|vpn|tunnel|tailscale|zerotier",  # Windows describes them
    re.IGNORECASE,
)


def announce(host: str, port: int, kept_in: str, setup_key: str | None = None) -> None:
    """The organiser's link uses the players' address where there is one, since the sign-in cards repeat it."""
    address = ipaddress.ip_address(host)
    own_url = _url({"0.0.0.0": "localhost", "::": "::1"}.get(host, host), port)
    ips = network_addresses(list(ifaddr.get_adapters()), address.version) if address.is_unspecified else []
    urls = [_url(ip, port) for ip in ips]
    lines = [f"Kibitz is at {own_url}", *(f"On this network: {url}" for url in urls)]
    if host == "::":
        lines.append("Only IPv6 is served. For IPv4, use --host 0.0.0.0.")
    elif address.is_unspecified and not urls:
        lines.append("This machine is on no network, so no other device can reach it.")
    if setup_key:
        lines.append(f"To be this club's organiser, open {(urls or [own_url])[0]}/setup#{setup_key}")
    lines.append(f"The club is kept in {kept_in}")
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    if urls and sys.stdout.encoding.lower().startswith("utf"):  # the code is drawn in block characters
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    sys.stdout.flush()


def network_addresses(adapters: list[ifaddr.Adapter], version: int = 4) -> list[str]:
    """This machine's addresses of one IP version, the likeliest to be the local network's first."""
    ranked = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), address.is_link_local, not address.is_private, str(address))
        for adapter in adapters
        for address in (ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in adapter.ips)
        if address.version == version and not address.is_loopback
        if not (version == 6 and address.is_link_local)  # browsers cannot open those
    ]
    return [address for *_, address in sorted(ranked)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
