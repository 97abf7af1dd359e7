"""The socket that the site listens on, and the addresses at which others can reach it."""

import errno
import socket
from ipaddress import ip_address

import psutil
from django.core.management import CommandError

EVERYWHERE = ("0.0.0.0", "::")
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what is using it, or choose one with --port."
        else:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}"
        raise CommandError(message) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be the club's Wi-Fi first. Nothing is sent."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL_INTERFACES), ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]
