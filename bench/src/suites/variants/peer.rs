//! Interactive Sudoku Solver, kept warm in one Node.js process.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;

const DRIVER: &str = include_str!("../../../../js/bench/iss.js");

pub struct Peer {
    folder: PathBuf,
    node: Child,
    replies: Receiver<String>,
}

impl Peer {
    pub fn start(folder: &Path) -> Result<Self> {
        let mut node = Command::new("node");
        // The driver finds the folder where it would if it were run as a file.
        node.args(["--input-type=module", "--eval", DRIVER, "iss.js"]);
        node.arg(std::path::absolute(folder)?).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut node = node.spawn().context("cannot start node")?;
        let output = BufReader::new(node.stdout.take().context("node has no output")?);
        let (sender, replies) = channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { folder: folder.into(), node, replies })
    }

    /// The seconds that it took and its answer; `None` if it has none within `patience`.
    pub fn ask(&mut self, request: &Value, patience: Duration) -> Result<Option<(f64, Value)>> {
        writeln!(self.node.stdin.as_mut().context("node has no input")?, "{request}")?;
        match self.replies.recv_timeout(patience) {
            Ok(line) => {
                let mut reply: Value = serde_json::from_str(&line)?;
                Ok(Some((reply["seconds"].as_f64().context("no time")?, reply["answer"].take())))
            }
            Err(RecvTimeoutError::Timeout) => {
                *self = Self::start(&self.folder)?;
                Ok(None)
            }
            Err(RecvTimeoutError::Disconnected) => bail!("the peer ended on {request}"),
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.node.kill().and_then(|()| self.node.wait());
    }
}
