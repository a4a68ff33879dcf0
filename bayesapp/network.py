"""Where other people in the room can reach this computer."""

import ipaddress
import socket

EVERY_ADDRESS = ("0.0.0.0", "::")
THIS_MACHINE = ("localhost", "127.0.0.1", "::1", *EVERY_ADDRESS)
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "vmware", "utun", "tun", "tailscale")


def room_addresses() -> list[str]:
    """This computer's own IPv4 addresses, the likeliest first. It reads the interfaces and asks nobody."""
    import psutil

    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET
        and not (address := ipaddress.ip_address(entry.address)).is_loopback
        and not address.is_link_local
    ]
    return [address for _, address in sorted(found, key=lambda each: each[0])]
