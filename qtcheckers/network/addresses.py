"""This computer's addresses, and who is on its networks."""

import ipaddress
import re
from ipaddress import IPv4Interface
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|veth|tun|utun|tap|wg|zt|ppp|ipsec|lxc|lxd|cni|ham|bridge\d)"
    r"|docker|podman|virbr|vmnet|vmware|vbox|virtual|hyper-v|vethernet|parallels"
    r"|vpn|wireguard|wintun|tunnel|tailscale|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wlan|wireless|ethernet", re.IGNORECASE)


class Adapter(NamedTuple):
    name: str
    interface: IPv4Interface

    @property
    def address(self) -> str:
        return str(self.interface.ip)


def _all_adapters() -> list[Adapter]:
    return [
        Adapter(found.nice_name, IPv4Interface((found.ip, found.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    ]


def own_adapters() -> list[Adapter]:
    """Those that a guest could reach, the home network first. None, while there is no network."""

    def rank(adapter: Adapter) -> tuple[bool, ...]:
        network, address = adapter.interface.network, adapter.interface.ip
        return (
            address.is_link_local,
            bool(_VIRTUAL.search(adapter.name)) or network.num_addresses <= 2,
            address == network.network_address + 1,  # this computer routes for virtual machines
            not _PHYSICAL.search(adapter.name),
        )

    return sorted((a for a in _all_adapters() if not a.interface.is_loopback), key=rank)


def is_neighbour(host: str) -> bool:
    """On a private network that this computer is on itself."""
    address = ipaddress.ip_address(host)
    return not address.is_global and any(address in a.interface.network for a in _all_adapters())


def way_in(host: str, own: str) -> Adapter | None:
    """The adapter with the address `own`, unless that host has come to it from the internet."""
    address = ipaddress.ip_address(host)
    adapters = (adapter for adapter in _all_adapters() if adapter.address == own)
    return next(
        (a for a in adapters if address in a.interface.network or not address.is_global), None
    )


def for_others(address: str) -> str:
    """A server's address, with this computer's own in the place of 0.0.0.0."""
    if not (found := re.search(r"//(0\.0\.0\.0|\[::\])", address)):
        return address
    own = next((adapter.address for adapter in own_adapters()), "127.0.0.1")
    return address.replace(found[1], own, 1)
