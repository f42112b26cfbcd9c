mod guard;
mod routes;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::time::Duration;

use tokio::net::TcpListener;

use crate::limits::parse_seconds;
use crate::messages::tell;
use crate::status::{Failure, Outcome, Status};

/// A browser keeps saved games by address, so the usual port must never change.
const USUAL_PORT: u16 = 9981;

const EXAMPLES: &str = "\
Examples:
  ninefold play                         open the app in your browser
  ninefold play --no-open --port 0      serve on any free port, and print the address";

/// Play and learn in a browser
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port, or 0 for any free one. Each port has its own saved games [default: 9981]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Give up on a request of the app after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
}

pub fn run(args: &Args) -> Outcome {
    let failure = |error| Failure::invalid(format!("cannot serve the app: {error}"));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(failure)?.block_on(serve(args)).map_err(failure)?;
    Ok(Status::Done)
}

async fn serve(args: &Args) -> io::Result<()> {
    let listener = listen(args.port).await?;
    let address = listener.local_addr()?;
    let url = format!("http://{address}/");
    // The app is of use even if nobody reads its address.
    let _ = writeln!(io::stdout(), "{url}");
    tell("serving the app; press Ctrl+C to stop");
    if !args.no_open && open::that_detached(&url).is_err() {
        tell("found no browser to open: go to the address yourself");
    }
    axum::serve(listener, routes::router(address.port(), args.timeout)).await
}

async fn listen(chosen: Option<u16>) -> io::Result<TcpListener> {
    let port = chosen.unwrap_or(USUAL_PORT);
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Err(error) if chosen.is_none() => {
            tell(format_args!(
                "cannot use port {port}: {error}. Games saved there will not show at this address"
            ));
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await
        }
        bound => bound.map_err(|error| io::Error::other(format!("port {port}: {error}"))),
    }
}
