"""Where other people in the room can reach this computer."""

import ipaddress
import socket

EVERY_ADDRESS = ("0.0.0.0", "::")
THIS_MACHINE = ("localhost", "127.0.0.1", "::1", *EVERY_ADDRESS)
_VIRTUAL_NAMES = (
    *("docker", "podman", "cni", "lxc", "lxd", "br-", "bridge", "veth", "virbr"),
    *("vboxnet", "virtualbox", "vmnet", "vmware", "vmenet", "vnic"),
    *("utun", "tun", "tap", "ppp", "wg", "wireguard", "openvpn", "zt", "zerotier", "tailscale"),
)
# Windows calls VirtualBox's adapter "Ethernet 2". Its hardware address gives it away, as VMware's does.
_VIRTUAL_MAKERS = ("0a:00:27", "00:50:56:c0")


def room_addresses() -> dict[str, str]:
    """This computer's IPv4 addresses, the likeliest first, with their adapters' names. It asks nobody."""
    import psutil

    states, found = psutil.net_if_stats(), []
    for name, entries in psutil.net_if_addrs().items():
        is_virtual = name.lower().startswith(_VIRTUAL_NAMES) or any(
            entry.address.lower().replace("-", ":").startswith(_VIRTUAL_MAKERS) for entry in entries
        )
        found += [
            # A network's first address is its router's, so this computer probably made that network up.
            (is_virtual, entry.address.endswith(".1"), entry.address, name)
            for entry in entries
            if name in states and states[name].isup and entry.family == socket.AF_INET
            if not (address := ipaddress.ip_address(entry.address)).is_loopback and not address.is_link_local
        ]
    return {address: name for *_, address, name in sorted(found, key=lambda each: each[:2])}
