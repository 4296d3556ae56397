//! What the server refuses.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::client::{PATIENCE, Reply, assert_easy_is_answered, easy, get, post, serve};

const MAX_BYTES: usize = 2 << 20;

#[test]
fn every_reply_has_a_strict_policy() {
    let server = serve(PATIENCE);
    for reply in [get(server, "/"), get(server, "/nothing"), post(server, easy())] {
        for header in ["content-security-policy: default-src 'none'; script-src 'self';", "nosniff"]
        {
            assert!(reply.head.contains(header), "{}", reply.head);
        }
        assert!(!reply.head.contains("unsafe") && !reply.head.contains("access-control"));
    }
    assert!(get(server, "/?from=school").text().contains("<title>Hackenbush"));
}

#[test]
fn the_host_is_localhost_or_an_address() {
    let server = serve(PATIENCE);
    let status = |host| Reply::to(server, &format!("GET / HTTP/1.1\nHost: {host}"), b"").status;
    for host in ["localhost", "LocalHost:80", "127.0.0.1:4225", "[::1]", "[::1]:4225"] {
        assert_eq!(status(host), 200, "{host}");
    }
    for host in [
        "",
        "other.example",
        "localhost.other.example",
        "127.0.0.1.other.example:4225",
        "other.example@localhost",
        "localhost:80@other.example",
    ] {
        assert_eq!(status(host), 403, "{host}");
    }
    assert_eq!(status("localhost\nHost: other.example"), 400);
    assert_eq!(Reply::to(server, "GET / HTTP/1.1", b"").status, 400);
    let whole =
        |name| Reply::to(server, &format!("GET http://{name}/ HTTP/1.1\nHost: localhost"), b"");
    assert_eq!([whole("localhost").status, whole("other.example").status], [200, 403]);
}

#[test]
fn the_origin_is_the_servers_own() {
    let server = serve(PATIENCE);
    let status = |origin| {
        let head = format!("POST /api HTTP/1.1\nHost: localhost:4225\nOrigin: {origin}");
        Reply::to(server, &head, b"").status
    };
    // It passes the guard, and is then found to be empty.
    assert_eq!(status("http://localhost:4225"), 400);
    for origin in ["null", "http://other.example", "http://localhost:42", "https://localhost:4225"]
    {
        assert_eq!(status(origin), 403, "{origin}");
    }
}

#[test]
fn only_the_pages_own_files_are_served() {
    let server = serve(PATIENCE);
    assert_eq!(get(server, "/style/theme.css").status, 200);
    let absolute = concat!("/", env!("CARGO_MANIFEST_DIR"), "/static/main.js");
    for path in ["/../src/policy.txt", "/%2e%2e/src/policy.txt", "/style/../main.js", absolute] {
        assert_eq!(get(server, path).status, 404, "{path}");
    }
    assert_eq!(get(server, "/api").status, 405);
    assert_eq!(Reply::to(server, "PUT /main.js HTTP/1.1\nHost: localhost", b"").status, 405);
}

#[test]
fn a_request_may_fill_the_limit_but_not_pass_it() {
    let server = serve(PATIENCE);
    let padded = |size: usize| easy() + &" ".repeat(size - easy().len());
    assert_eq!(post(server, padded(MAX_BYTES)).last_line()["result"]["plain"], "1/2");

    let head = "POST /api HTTP/1.1\nHost: localhost";
    let chunk = format!("{:x}\r\n{}\r\n0\r\n\r\n", MAX_BYTES + 1, padded(MAX_BYTES + 1));
    for reply in [
        post(server, padded(MAX_BYTES + 1)),
        Reply::to(server, &format!("{head}\nContent-Length: 1000000000000"), b""),
        Reply::to(server, &format!("{head}\nTransfer-Encoding: chunked"), chunk.as_bytes()),
    ] {
        assert_eq!(reply.status, 413);
        assert_eq!(reply.last_line()["error"]["message"], "the request is larger than 2 MiB");
    }
}

#[test]
fn a_malformed_request_gets_an_error_and_harms_no_other() {
    let server = serve(PATIENCE);
    for request in [&b""[..], b"\xff\x00", b"[1]", &[b'['; 100_000], &easy().as_bytes()[..50]] {
        let reply = post(server, request);
        assert_eq!(reply.status, 400);
        assert!(reply.last_line()["error"]["message"].is_string());
    }
    for (request, status, kind) in [
        (r#"{"version": 2, "ask": "gallery"}"#, 400, "version"),
        (r#"{"version": 1, "ask": "nothing"}"#, 400, "request"),
        (r#"{"version": 1, "ask": "value", "with": {"picture": 1}}"#, 400, "request"),
        (r#"{"version": 1, "ask": "open", "with": {"source": {"stalks": "?"}}}"#, 200, "input"),
    ] {
        let reply = post(server, request);
        assert_eq!(reply.status, status, "{request}");
        assert_eq!(reply.last_line()["error"]["kind"], kind, "{request}");
    }
    assert_eq!(Reply::to(server, "good morning", b"").status, 400);
    assert_easy_is_answered(server);
}

#[test]
fn a_client_that_stalls_is_let_go() {
    let server = serve(PATIENCE);
    let mut silent = TcpStream::connect(server).unwrap();
    silent.set_read_timeout(Some(PATIENCE)).unwrap();
    silent.write_all(b"GET / HT").unwrap();
    let head = "POST /api HTTP/1.1\nHost: localhost\nContent-Length: 100";
    assert_eq!(Reply::to(server, head, b"{").status, 408);
    silent.read_to_end(&mut Vec::new()).unwrap();
}
