//! The addresses of this machine that are worth giving out.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// What the names of adapters for containers, virtual machines and tunnels start with.
const VIRTUAL: [&str; 17] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
];

/// Where a client on this machine reaches a server that listens at `address`.
pub fn on_this_machine(address: SocketAddr) -> SocketAddr {
    let ip = match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    SocketAddr::new(ip, address.port())
}

/// Where other machines may reach it, the likeliest first. Empty unless it listens everywhere.
pub fn from_other_machines(address: SocketAddr) -> Vec<SocketAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        address.ip().is_unspecified()
            && interface.ip().is_ipv4() == address.is_ipv4()
            && !interface.is_loopback()
            && !interface.is_link_local()
    });
    interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip()));
    interfaces.iter().map(|interface| SocketAddr::new(interface.ip(), address.port())).collect()
}

/// Sorts the addresses that a friend is likely to reach first. The adapter's name may be empty.
pub fn unlikeliness(adapter: &str, ip: IpAddr) -> impl Ord + use<> {
    let adapter = adapter.to_lowercase();
    let is_virtual = VIRTUAL.iter().any(|start| adapter.starts_with(start));
    let (is_gateway, network) = match ip {
        // On a real network `.1` is the router, and on a virtual one it is this machine. Homes use
        // 192.168 and offices 10, while 172 is mostly containers.
        IpAddr::V4(ip) if ip.is_private() => {
            (ip.octets()[3] == 1, [192, 10, 172].map(|net| ip.octets()[0] != net))
        }
        _ => (false, [true; 3]),
    };
    (ip.is_loopback(), is_virtual, is_gateway, network, ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_adapter_comes_before_a_virtual_one_whatever_its_network() {
        let likeliest_first = [
            ("wlan0", "192.168.1.20"),
            ("Ethernet", "10.4.0.7"),
            ("Ethernet 2", "192.168.56.1"),
            ("vEthernet (WSL)", "192.168.96.5"),
            ("docker0", "172.17.0.1"),
        ];
        assert!(
            likeliest_first.is_sorted_by_key(|(name, ip)| unlikeliness(name, ip.parse().unwrap()))
        );
    }
}
