//! Paths from one file to another. All are kept relative to the map's folder.

use super::{Result, messages as say};

/// The file that `reference` means inside the file `holder`.
pub fn resolve(holder: &str, reference: &str) -> Result<String> {
    let reference: String = reference.chars().map(|c| if c == '\\' { '/' } else { c }).collect();
    if matches!(reference.as_bytes(), [_, b':', b'/', ..] | [b'f', b'i', b'l', b'e', b':', ..]) {
        return Err(say::error(&say::ON_DISK, &[say::quote(&reference)]));
    }
    if reference.starts_with('/') || has_scheme(&reference) {
        return Ok(reference);
    }
    let mut steps: Vec<&str> = holder.split('/').collect();
    steps.pop();
    for step in reference.split('/') {
        match step {
            "." | "" => {}
            ".." if steps.last().is_some_and(|last| !matches!(*last, ".." | "")) => _ = steps.pop(),
            step => steps.push(step),
        }
    }
    Ok(steps.join("/"))
}

fn has_scheme(reference: &str) -> bool {
    ["http://", "https://", "data:"].iter().any(|scheme| reference.starts_with(scheme))
}
