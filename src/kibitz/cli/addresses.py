"""Tells the host where to send the players."""

import ipaddress
import sys

import ifaddr
import segno

# Containers, virtual machines and tunnels have addresses that a phone in the room cannot reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tap", "wg", "tailscale")


def announce(host: str, port: int) -> None:
    address = ipaddress.ip_address(host)
    if not address.is_unspecified:
        print(f"Kibitz is at http://{f'[{host}]' if address.version == 6 else host}:{port}", flush=True)
        return
    print(f"Kibitz is at http://localhost:{port}")
    urls = [f"http://{ip}:{port}" for ip in network_addresses(list(ifaddr.get_adapters()))]
    for url in urls:
        print(f"On this network: {url}")
    if not urls:
        print("This machine is on no network, so no other device can reach it.")
    elif sys.stdout.encoding.lower().startswith("utf"):  # the code is drawn in block characters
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
