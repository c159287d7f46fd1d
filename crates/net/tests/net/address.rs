use teahouse_net::{Address, AddressError};

#[test]
fn addresses_are_read_as_people_type_them() {
    for (typed, shown) in [
        ("Tea.local", "tea.local:7878"),
        (" 192.168.1.5 : 9000\n", "192.168.1.5:9000"),
        ("１９２。168．1｡5：９０００", "192.168.1.5:9000"),
        ("ws://tea", "tea:7878"),
        ("HTTP://tea:80/", "tea:80"),
        ("ws：／／tea:81/ws", "tea:81"),
        ("wss://tea.example/ws", "wss://tea.example"),
        ("https://tea.example:8443/games/", "wss://tea.example:8443/games"),
        ("::1", "[::1]:7878"),
        ("[FD00:0::5]", "[fd00::5]:7878"),
        ("ws://[::1]:9000/games/ws", "[::1]:9000/games"),
    ] {
        let address: Address = typed.parse().unwrap();
        assert_eq!(address.to_string(), shown);
        assert_eq!(shown.parse(), Ok(address));
    }
}

#[test]
fn a_bad_address_is_refused_with_its_cause() {
    for (typed, error) in [
        ("　", AddressError::Empty),
        ("ws://:80", AddressError::Empty),
        ("ftp://tea", AddressError::Scheme("ftp".into())),
        ("tea:", AddressError::Port("".into())),
        ("tea:0", AddressError::Port("0".into())),
        ("tea:65536", AddressError::Port("65536".into())),
        ("192.168.1", AddressError::Host("192.168.1".into())),
        ("192.168.1.256", AddressError::Host("192.168.1.256".into())),
        ("ann@tea", AddressError::Host("ann@tea".into())),
        ("tea..local", AddressError::Host("tea..local".into())),
        ("tea/?x", AddressError::Path("/?x".into())),
    ] {
        assert_eq!(typed.parse::<Address>(), Err(error));
    }
}
