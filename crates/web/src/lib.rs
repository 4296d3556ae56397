//! The Hackenbush browser app, and a server for it. `docs/reference/server.md` states its limits.

mod answers;
mod connections;
mod engine;
mod files;
mod guard;
mod live;
mod priority;
mod proxy;
mod reply;
mod routes;
mod scheduler;
mod upload;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

pub use engine::RequestLimits;
pub use hackenbush_rooms::Reach;
use hackenbush_rooms::Service;
pub use proxy::PublicUrl;

use crate::engine::Engine;
use crate::routes::Site;

/// How many files a full server has open.
pub const MAX_FILES: u64 = connections::MAX_CONNECTIONS as u64 + 100;

/// Where rooms and classes are kept, and how other people come to them.
#[derive(Debug)]
pub struct Hosting {
    /// The folder for the database.
    pub data: PathBuf,
    /// The address that invitations give, on a page that was opened as `localhost`.
    pub reach: Reach,
    /// The address of a reverse proxy.
    pub public: Option<PublicUrl>,
}

/// As much as a main thread has, so that a request can do whatever the command can.
const STACK_BYTES: usize = 8 << 20;

/// A server that has its address, and is ready to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    limits: RequestLimits,
}

impl Server {
    /// Listens at `address`. Port 0 stands for any free port.
    pub fn bind(address: SocketAddr, limits: RequestLimits) -> io::Result<Self> {
        Ok(Self { listener: TcpListener::bind(address)?, limits })
    }

    /// Where it listens.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves the app until the process ends.
    pub fn run(self, hosting: Hosting) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(STACK_BYTES)
            .build()?;
        let Hosting { data, reach, public } = hosting;
        let (engine, service) =
            (Arc::new(Engine::new(self.limits)), Service::new(data, reach, live::now));
        runtime.spawn(live::keep_sweeping(Arc::clone(&service)));
        let site = Site { engine, service, public };
        runtime.block_on(connections::serve(self.listener, site, self.limits.time))
    }
}
