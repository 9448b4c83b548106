"""This computer's addresses, and who is on its networks."""

import ipaddress
from ipaddress import IPv4Interface

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "hyper-v")


def _interfaces() -> list[tuple[str, IPv4Interface]]:
    return [
        (adapter.nice_name.lower(), IPv4Interface((found.ip, found.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    ]


def own_addresses() -> list[str]:
    """The one that a guest most likely reaches comes first. Loopback only if there is no other."""

    def rank(found: tuple[str, IPv4Interface]) -> tuple[bool, ...]:
        name, address = found[0], found[1].ip
        is_virtual = any(word in name for word in _VIRTUAL)
        return address.is_link_local, is_virtual, not str(address).startswith("192.168.")

    real = sorted((found for found in _interfaces() if not found[1].is_loopback), key=rank)
    return list(dict.fromkeys(str(interface.ip) for _, interface in real)) or ["127.0.0.1"]


def is_neighbour(host: str) -> bool:
    """On a private network that this computer is on itself."""
    address = ipaddress.ip_address(host)
    return not address.is_global and any(address in own.network for _, own in _interfaces())
