use teahouse_net::{Address, AddressError, Invitation};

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

#[test]
fn a_link_is_found_in_the_message_that_it_came_in() {
    let (key, pass) = ("ab".repeat(16), "12".repeat(16));
    let link = format!("http://192.168.1.5:7878/?table=3#key={key}&pass={pass}");
    let invitation: Invitation = link.parse().unwrap();
    assert_eq!(invitation.address.to_string(), "192.168.1.5:7878");
    assert_eq!((invitation.table, &invitation.key), (Some(3), &Some(key)));
    assert_eq!((invitation.to_string(), &invitation.table_key), (link.clone(), &Some(pass)));
    for message in
        ["\u{feff} LINK\r\n", "来下棋：LINK，等你！", "Play (LINK).", "<LINK>", "LINK. See you"]
    {
        assert_eq!(message.replace("LINK", &link).parse(), Ok(invitation.clone()), "{message}");
    }
    assert_eq!(link.replace("=3", "=3&from=chat").parse(), Ok(invitation));
    for (typed, link) in [
        (" tea.local ： 9000", "http://tea.local:9000/?lobby"),
        ("tea.local:9000/?table=2", "http://tea.local:9000/?table=2"),
        ("https://tea.example/games/ is open", "https://tea.example/games/?lobby"),
    ] {
        assert_eq!(typed.parse::<Invitation>().unwrap().to_string(), link);
    }
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    for part in ["table=", "table=x", "key=abc", "pass="] {
        let link = format!("https://tea.example/?lobby&{part}");
        assert_eq!(link.parse::<Invitation>(), Err(AddressError::Link(part.into())));
    }
}
