//! Gives the Windows program its icon and its name.

use std::{env, io};

const ICON: &str = "package/fairground.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Fairground").set("FileDescription", "Fairground").compile()
}
