"""Where guests on the same network can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_NOT_THE_LAN = re.compile(
    r"docker|^br-|^veth|virbr|vbox|vmnet|vmware|virtualbox|hyper-v|vethernet|wsl|lxc|lxd|podman|^cni"
    r"|^u?tun|^tap|^wg|^ppp|^zt|ipsec|vpn|wireguard|wintun|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of (adapter, IPv4 address) pairs, a home network first, VPNs and containers last."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, bool, list[bool]]:
        name, address = adapter[0], IPv4Address(adapter[1])
        return (
            address.is_link_local,
            bool(_NOT_THE_LAN.search(name)),
            [address not in n for n in _HOME_NETWORKS],
        )

    ranked = (address for _, address in sorted(adapters, key=unlikeliness))
    return list(dict.fromkeys(address for address in ranked if not IPv4Address(address).is_loopback))


def base_urls(host: str, port: int) -> tuple[str, ...]:
    """Of a server that listens on `host`, the likeliest first."""
    if host in ("0.0.0.0", "::"):
        adapters = ifaddr.get_adapters()
        hosts = rank((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))
    else:
        hosts = [f"[{host}]" if ":" in host else host]
    return tuple(f"http://{host}:{port}" for host in hosts or ["localhost"])
