//! Cargo cannot see which files a macro embeds, so it is told.

fn main() {
    println!("cargo::rerun-if-changed=app");
}
