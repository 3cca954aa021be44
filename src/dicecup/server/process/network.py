"""This computer's addresses, and listening on one of them."""

import errno
import re
import socket
from ipaddress import IPv4Interface, ip_address, ip_network
from typing import NamedTuple

import ifaddr

from dicecup.words import Refusal, excerpt

DEFAULT_PORT = 8000
_PORTS_TO_TRY = 20
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}

# Unix gives an adapter's short name, and Windows its maker's description.
_WIRELESS = re.compile(r"^(wl|ap\d|en0$)|wi-?fi|wireless|wlan|802\.11")
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|lx[cd]br|incusbr|virbr|mpqemubr|cni|flannel|cali|veth|feth|vmenet|vnic|zt"
    r"|u?tun|tap|wg|ppp|ipsec|ham\d)|docker|podman|vmnet|vmware|vbox|virtual|zerotier|tailscale"
    r"|wireguard|wintun|tunnel|hamachi|vpn|loopback"
)
_OVERLAYS = (ip_network("100.64.0.0/10"), ip_network("198.18.0.0/15"))  # VPNs and proxies use them
_MAC_HOTSPOT = ip_network("192.168.2.0/24")  # Internet Sharing's, on a bridge like any other


class Address(NamedTuple):
    url: str
    likely: bool = True  # false if it seems to lead to containers, virtual machines or a VPN


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int | None) -> socket.socket:
    """Return a listening socket: on `port`, or else on the first free one from the default."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    # Windows reserves blocks of ports for Hyper-V, and calls them forbidden.
    taken = (errno.EADDRINUSE, errno.EACCES) if port is None else (errno.EADDRINUSE,)
    for number in ports:
        try:
            if host in _LOOPBACK_OF:
                # Windows and macOS would let us in beside a program that holds only the loopback
                # address, and this computer's own browser would reach that program.
                socket.create_server((_LOOPBACK_OF[host], number), family=family).close()
            return socket.create_server((host, number), family=family, backlog=2048)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) not in taken:
                raise Refusal("cannot_listen", host=excerpt(host), reason=str(error)) from None
    raise Refusal("port_in_use", port=ports[0])


def own_url(host: str, port: int) -> str:
    """Return the URL at which this computer finds a server that listens there."""
    return _url(_LOOPBACK_OF.get(host, host), port)


def addresses(host: str, port: int) -> list[Address]:
    """Return where others may find the server, the likeliest first. Nothing is sent to find out."""
    if host == "::":
        return [Address(_url(socket.gethostname(), port))]
    if host != "0.0.0.0":
        return [] if is_loopback(host) else [Address(_url(host, port))]
    found = [
        (_doubts(adapter.nice_name.lower(), interface), interface.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        for interface in [IPv4Interface((ip.ip, ip.network_prefix))]
        if not (interface.is_loopback or interface.is_link_local)
    ]
    return [Address(_url(str(ip), port), not doubts[0]) for doubts, ip in sorted(found)]


def _doubts(name: str, interface: IPv4Interface) -> tuple[bool, ...]:
    """Return a sort key: reasons why nearby phones may not reach an address, weightiest first."""
    ip, network = interface.ip, interface.network
    wireless = bool(_WIRELESS.search(name))
    overlay = bool(_VIRTUAL.search(name)) or any(ip in used for used in _OVERLAYS)
    virtual = overlay and not (wireless or network == _MAC_HOTSPOT)
    own_network = int(ip) == int(network.network_address) + 1  # this computer is its gateway
    return virtual, not wireless, own_network, not ip.is_private


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
