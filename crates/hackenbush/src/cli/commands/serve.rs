//! `serve`: the browser app.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use hackenbush_web::{RequestLimits, Server};

use crate::cli::error::Error;
use crate::cli::limits::machine;
use crate::cli::limits::units::{self, Bytes, Seconds};
use crate::cli::output::style::Label;
use crate::cli::output::{Output, remark};

/// Draw, play and learn in a browser
#[derive(Args)]
#[command(after_help = "Example:\n  hackenbush serve --open")]
pub struct Serve {
    /// Listen on this port; 0 takes any free one
    #[arg(long, default_value_t = 4225)]
    port: u16,

    /// Open the app in your browser
    #[arg(long)]
    open: bool,

    /// Listen at this IP address; 0.0.0.0 lets in anyone on your network
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    address: IpAddr,

    /// Give each request this long; `none` never stops
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_negative_numbers = true)]
    time_limit: Seconds,

    /// Give each search this much memory; three may run at once
    #[arg(long, value_name = "SIZE", default_value = "512M")]
    memory_limit: Bytes,

    /// Give each search this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = units::threads)]
    threads: Option<NonZeroUsize>,
}

impl Serve {
    pub fn run(self) -> Result<(), Error> {
        let limits = RequestLimits {
            time: self.time_limit.0.unwrap_or(Duration::MAX),
            memory: self.memory_limit.addressable(),
            threads: machine::threads(self.threads),
        };
        let address = SocketAddr::new(self.address, self.port);
        let failed = |cause| Error::Serve(address, cause);
        let server = Server::bind(address, limits).map_err(failed)?;
        let url = url_of(server.address().map_err(failed)?);
        announce(&url).map_err(Error::Write)?;
        if self.open
            && let Err(cause) = open::that_detached(&url)
        {
            remark(Label::Warning, format!("cannot open a browser: {cause}"));
        }
        server.run().map_err(failed)
    }
}

/// A browser cannot open the address that stands for all of them.
fn url_of(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    }
}

fn announce(url: &str) -> std::io::Result<()> {
    let mut out = Output::new()?;
    writeln!(out, "Hackenbush is at {url}\nPress Ctrl-C to stop.")?;
    out.flush()
}
