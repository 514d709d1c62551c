//! Paths from one file to another. All are kept relative to the map's folder, and their `..` steps
//! are left to whoever fetches them.

use super::{Result, messages as say};
use std::path::Path;

/// The file that `reference` means inside the file `holder`.
pub fn resolve(holder: &str, reference: &str) -> String {
    let reference = reference.replace('\\', "/");
    let is_address = ["http://", "https://", "data:"].iter().any(|s| reference.starts_with(s));
    if is_address || is_on_disk(&reference) {
        return reference;
    }
    Path::new(holder).with_file_name(reference).to_string_lossy().into()
}

pub fn check_is_served(path: &str) -> Result<()> {
    if is_on_disk(path) { Err(say::error(&say::ON_DISK, &[say::quote(path)])) } else { Ok(()) }
}

fn is_on_disk(path: &str) -> bool {
    path.get(1..3) == Some(":/") || path.starts_with("file:")
}
