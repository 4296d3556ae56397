//! `serve`: the browser app.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use etcetera::BaseStrategy;
use hackenbush_web::{Hosting, MAX_FILES, PublicUrl, Reach, RequestLimits, Server};

use crate::cli::error::Error;
use crate::cli::limits::machine;
use crate::cli::limits::units::{self, Bytes, Seconds};
use crate::cli::output::style::Label;
use crate::cli::output::{Output, remark};

const PORT: u16 = 4225;

/// Draw, play and learn in a browser
#[derive(Args)]
#[command(after_help = "Example:\n  hackenbush serve --open")]
pub struct Serve {
    /// Listen on this port; 0 takes any free one
    #[arg(long, default_value_t = PORT)]
    port: u16,

    /// Open the app in your browser
    #[arg(long)]
    open: bool,

    /// Listen at this IP address; 0.0.0.0 lets in anyone on your network
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    address: IpAddr,

    /// Answer at this address too, which a reverse proxy on this machine passes on
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// Keep rooms and classes in this folder [default: `hackenbush` in your data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,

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
        let address = server.address().map_err(failed)?;
        let hosting =
            Hosting { data: self.data()?, reach: self.reach(address), public: self.public_url };
        // With fewer files, further connections only wait for their turn.
        let _ = rlimit::increase_nofile_limit(MAX_FILES);
        let url = url_of(address);
        announce(&url, &hosting.reach).map_err(Error::Write)?;
        if self.open
            && let Err(cause) = open::that_detached(&url)
        {
            remark(Label::Warning, format!("cannot open a browser: {cause}"));
        }
        server.run(hosting).map_err(failed)
    }

    fn data(&self) -> Result<PathBuf, Error> {
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("hackenbush"),
            )
        };
        self.data.clone().or_else(usual).ok_or(Error::NoDataFolder)
    }

    fn reach(&self, address: SocketAddr) -> Reach {
        let at = |ip| Reach::At(url_of(SocketAddr::new(ip, address.port())));
        match (&self.public_url, address.ip()) {
            (Some(url), _) => Reach::At(url.to_string()),
            (None, ip) if ip.is_unspecified() => network_address().map_or(Reach::Offline, at),
            (None, ip) if !ip.is_loopback() => at(ip),
            _ => Reach::After(self.command_for_network(address.port())),
        }
    }

    /// It keeps the port and the folder, so that open pages and their rooms carry on.
    fn command_for_network(&self, port: u16) -> String {
        let mut command = "hackenbush serve --address 0.0.0.0".to_owned();
        if port != PORT {
            command += &format!(" --port {port}");
        }
        let data = self.data.as_ref().map(|folder| folder.to_string_lossy());
        if let Some(Ok(folder)) = data.as_deref().map(shlex::try_quote) {
            command += &format!(" --data {folder}");
        }
        command
    }
}

/// This machine's likeliest address on its own network. Containers' bridges tend to have 172.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] == 172)).map(IpAddr::V4)
}

/// A browser cannot open the address that stands for all of them.
fn url_of(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    }
}

fn announce(url: &str, reach: &Reach) -> std::io::Result<()> {
    let mut out = Output::new()?;
    writeln!(out, "Hackenbush is at {url}")?;
    if let Reach::At(shared) = reach
        && shared != url
    {
        writeln!(out, "Others reach it at {shared}")?;
    }
    writeln!(out, "Press Ctrl-C to stop.")?;
    out.flush()
}
