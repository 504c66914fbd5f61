"""Where guests on the same network can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr

# Linux and macOS give an adapter's short name, Windows its maker's description.
_NOT_THE_LAN = re.compile(
    r"virtual|docker|^br-|^bridge\d{3}|^veth|virbr|vbox|vmnet|^vnic|vmware|hyper-v|wsl|lxc|lxd|podman|^cni"
    r"|tun\d|^u?tun|^tap|^wg|^ppp|^zt|^feth|ipsec|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect"
    r"|bluetooth|loopback|^ww|mobile broadband",
    re.IGNORECASE,
)
_WI_FI = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def _unlikeliness(name: str, address: IPv4Interface) -> tuple[bool, ...]:
    """No list holds every VPN's name, so the shape of the network counts too."""
    return (
        address.is_link_local,
        bool(_NOT_THE_LAN.search(name)),
        address.network.num_addresses <= 4,  # A tunnel: no room for phones.
        not _WI_FI.search(name),
        int(address) - int(address.network.network_address) == 1,  # A network that this machine made.
        *(address not in network for network in _HOME_NETWORKS),
    )


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of (adapter, "address/prefix") pairs: Wi-Fi, then cable, then VPNs and containers."""
    parsed = [(name, IPv4Interface(address)) for name, address in adapters]
    ranked = (address.ip for _, address in sorted(parsed, key=lambda adapter: _unlikeliness(*adapter)))
    return list(dict.fromkeys(str(address) for address in ranked if not address.is_loopback))


def base_urls(host: str, port: int) -> tuple[str, ...]:
    """Of a server that listens on `host`, the likeliest first."""
    if host in ("0.0.0.0", "::"):
        ips = ((adapter.nice_name, ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips)
        # Windows gives 255 for a prefix that it does not know.
        hosts = rank((name, f"{ip.ip}/{min(ip.network_prefix, 32)}") for name, ip in ips if ip.is_IPv4)
    else:
        hosts = [f"[{host}]" if ":" in host else host]
    return tuple(f"http://{host}:{port}" for host in hosts or ["localhost"])


def own_url(host: str, port: int) -> str:
    """For a browser on this machine."""
    return f"http://localhost:{port}" if host in ("0.0.0.0", "::") else base_urls(host, port)[0]


def is_loopback(url: str) -> bool:
    return url.startswith(("http://localhost:", "http://127.", "http://[::1]"))


def is_public(url: str | None) -> bool:
    """By its look alone: an address of the internet, and no home network's."""
    name = urlsplit(url or "").hostname or ""
    try:
        return ip_address(name).is_global
    except ValueError:
        return "." in name and not name.endswith((".local", ".localhost", ".lan", ".internal", ".home.arpa"))
