//! The Hackenbush browser app, and a server for it. `docs/reference/commands.md` states its limits.

mod answers;
mod connections;
mod engine;
mod files;
mod guard;
mod reply;
mod routes;
mod scheduler;

use std::io;
use std::net::{SocketAddr, TcpListener};

pub use engine::RequestLimits;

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
    pub fn run(self) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(STACK_BYTES)
            .max_blocking_threads(scheduler::MAX_AT_ONCE)
            .build()?;
        runtime.block_on(connections::serve(self.listener, self.limits))
    }
}
