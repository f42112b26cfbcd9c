mod app;
#[cfg(feature = "packages")]
mod packages;
