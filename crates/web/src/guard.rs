//! Keeps the pages of other sites away from this one and its engine.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use hyper::header::{HOST, HeaderValue, ORIGIN};
use hyper::{Request, StatusCode};

use crate::proxy::PublicUrl;
use crate::reply::Reply;

/// The static site takes its policy from the same file.
static POLICY: LazyLock<String> =
    LazyLock::new(|| include_str!("policy.txt").lines().collect::<Vec<_>>().join(" "));

/// Gives the reason for refusing a request, if there is one.
pub fn check<T>(
    request: &Request<T>,
    public: Option<&PublicUrl>,
) -> Result<(), (StatusCode, &'static str)> {
    let headers = request.headers();
    let hosts: Vec<_> = headers.get_all(HOST).iter().map(HeaderValue::to_str).collect();
    let [Ok(host)] = hosts[..] else {
        return Err((StatusCode::BAD_REQUEST, "a request needs one `Host`"));
    };
    // A whole address in the first line overrides `Host` (RFC 9112, section 3.2.2).
    let host = request.uri().authority().map_or(host, |authority| authority.as_str());
    let public = public.filter(|public| public.host.eq_ignore_ascii_case(host));
    if public.is_none() && !is_localhost_or_ip(host) {
        let reason = "this server answers only to `localhost`, an IP address or its --public-url";
        return Err((StatusCode::FORBIDDEN, reason));
    }
    let own = public.map_or_else(|| format!("http://{host}"), |public| public.origin.clone());
    if headers.get_all(ORIGIN).iter().all(|origin| *origin == own) {
        Ok(())
    } else {
        Err((StatusCode::FORBIDDEN, "this server answers only its own pages"))
    }
}

/// Whoever owns a domain can point it here, and a browser then takes their pages for ours.
/// The port is free, since it may be forwarded.
fn is_localhost_or_ip(host: &str) -> bool {
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name);
    match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => name.eq_ignore_ascii_case("localhost") || name.parse::<Ipv4Addr>().is_ok(),
    }
}

/// Adds the headers that every reply has.
pub fn add_security_headers(mut reply: Reply) -> Reply {
    for (name, value) in [
        ("content-security-policy", POLICY.as_str()),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-cache"),
    ] {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}
