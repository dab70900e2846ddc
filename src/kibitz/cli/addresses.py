"""Tells the host where to send the players."""

import ipaddress
import sys

import ifaddr
import segno

# Containers, virtual machines and tunnels have addresses that a phone in the room cannot reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tap", "wg", "tailscale")


def announce(host: str, port: int, kept_in: str, setup_key: str | None = None) -> None:
    """The organiser's link uses the players' address where there is one, since the sign-in cards repeat it."""
    address = ipaddress.ip_address(host)
    own_host = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    own_url = f"http://{own_host}:{port}"
    ips = network_addresses(list(ifaddr.get_adapters())) if address.is_unspecified else []
    urls = [f"http://{ip}:{port}" for ip in ips]
    lines = [f"Kibitz is at {own_url}", *(f"On this network: {url}" for url in urls)]
    if address.is_unspecified and not urls:
        lines.append("This machine is on no network, so no other device can reach it.")
    if setup_key:
        lines.append(f"To be this club's organiser, open {(urls or [own_url])[0]}/setup#{setup_key}")
    lines.append(f"The club is kept in {kept_in}")
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    if urls and sys.stdout.encoding.lower().startswith("utf"):  # the code is drawn in block characters
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    sys.stdout.flush()


def network_addresses(adapters: list[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the local network's first."""
    ranked = [
        ((adapter.name.startswith(_VIRTUAL_ADAPTERS), address.is_link_local, not address.is_private), str(address))
        for adapter in adapters
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback
    ]
    return [address for _, address in sorted(ranked)]
