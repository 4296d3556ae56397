//! The address at which a reverse proxy offers this server.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use hyper::{HeaderMap, Uri};

/// An origin, such as `https://hackenbush.school.example`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// Both as a browser sends them: in lower case, and without the scheme's own port.
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "give a scheme and a host, with no path: https://play.school.example";
        let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let (scheme, own_port) = match url.scheme_str() {
            Some("https") => ("https", ":443"),
            Some("http") => ("http", ":80"),
            _ => return Err(EXPECTED),
        };
        let host = url.authority().ok_or(EXPECTED)?.as_str();
        if url.path() != "/" || url.query().is_some() || host.contains('@') {
            return Err(EXPECTED);
        }
        let host = host.strip_suffix(own_port).unwrap_or(host).to_owned();
        Ok(Self { origin: format!("{scheme}://{host}"), host })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/", self.origin)
    }
}

/// Whose request it is. Only a proxy on this machine is believed, and only in what it added last.
pub fn client_of(headers: &HeaderMap, peer: IpAddr, public: Option<&PublicUrl>) -> IpAddr {
    let is_proxy = public.is_some() && peer.to_canonical().is_loopback();
    let header = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_proxy);
    let last = header.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    last.unwrap_or(peer)
}

#[test]
fn only_a_proxy_on_this_machine_names_the_client() {
    let public: PublicUrl = "HTTPS://Play.School.example:443/".parse().unwrap();
    assert_eq!(public.to_string(), "https://play.school.example/");
    let mut headers = HeaderMap::new();
    headers.insert("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
    let client =
        |peer: &str, public| client_of(&headers, peer.parse().unwrap(), public).to_string();
    assert_eq!(client("127.0.0.1", Some(&public)), "192.0.2.2");
    assert_eq!(client("127.0.0.1", None), "127.0.0.1");
    assert_eq!(client("192.0.2.3", Some(&public)), "192.0.2.3");
    for url in ["school.example", "ftp://school.example", "https://school.example/games"] {
        assert!(url.parse::<PublicUrl>().is_err(), "{url}");
    }
}
