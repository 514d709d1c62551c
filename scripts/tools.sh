# Sourced by the other scripts. Finds each tool, or installs it in the user's cache folder, where a
# second clone finds it again.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${TACO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/taco-game}
export PATH="$cache/cargo/bin:$cache/conda/bin:$PATH"
RUST_VERSION=1.96.0
CONDA_RUST=("rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION")
LEAST_RUST_MINOR=92

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
give_up() {
  say "$1 is missing, and it could not be installed. $2"
  exit 1
}

from_conda() {
  has micromamba || return 1
  say "Installing $* from conda-forge in $cache (once; about a minute)"
  local verb=create
  [ -d "$cache/conda/conda-meta" ] && verb=install
  micromamba "$verb" -q -y -p "$cache/conda" --override-channels -c conda-forge "$@" >&2 && hash -r
}

from_cargo() {
  say "Building $1 in $cache (once; this is slow, several minutes)"
  # Light optimisation halves the wait, and these tools are not the slow part of a build.
  export CARGO_PROFILE_RELEASE_OPT_LEVEL=1
  cargo install --force --locked --root "$cache/cargo" "$1" || cargo install --force --root "$cache/cargo" "$1"
  local status=$?
  unset CARGO_PROFILE_RELEASE_OPT_LEVEL
  hash -r
  return $status
}

# Only for root, as in a CI container: a script should not ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null && hash -r
}

has_wasm_rust() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge $LEAST_RUST_MINOR ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  has_wasm_rust && return
  has rustup && say "Adding Rust's wasm32 target" && rustup target add wasm32-unknown-unknown 2>/dev/null && has_wasm_rust && return
  from_conda "${CONDA_RUST[@]}" && has_wasm_rust ||
    give_up "Rust 1.$LEAST_RUST_MINOR or later with the wasm32 target" "Get rustup from https://rustup.rs, then run: rustup update && rustup target add wasm32-unknown-unknown"
}

has_rust_source() { [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]; }

need_rust_source() {
  has_rust_source && return
  [ ! -d "$(rustc --print sysroot)/conda-meta" ] && has rustup && rustup component add rust-src && has_rust_source && return
  from_conda "${CONDA_RUST[@]}" "rust-src=$RUST_VERSION" && has_rust_source ||
    give_up "Rust's source" "Run: rustup component add rust-src"
}

need_build_tools() {
  need_rust
  has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || from_conda nodejs ||
    give_up "Node.js 20 or later" "Get it from https://nodejs.org"
  has trunk || from_conda trunk || from_cargo trunk@0.21.14 || give_up trunk "See https://trunkrs.dev"
  has wasm-opt || from_conda binaryen || from_cargo wasm-opt || give_up wasm-opt "Install binaryen."
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  has wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $bindgen" ] || from_cargo "wasm-bindgen-cli@$bindgen" ||
    give_up "wasm-bindgen $bindgen" "Run: cargo install wasm-bindgen-cli@$bindgen"
}

# Rebuilds the standard library for size, with every panic a bare trap: 6 KB less for each reader.
# Plain handles in place of references save a little more.
# These options are not stable yet, which is why only the shipped build uses them.
use_shipped_settings() {
  need_rust_source
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort -Ctarget-feature=-reference-types"
  local target=${CARGO_TARGET_DIR:-$PWD/target}
  export CARGO_TARGET_DIR="${target%/shipped}/shipped"
}

# Installs the packages of the package.json in folder $1, unless they are up to date.
need_packages() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  say "Installing npm packages in $1"
  (cd "$1" && npm ci --ignore-scripts --include=dev >&2)
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    from_apt chromium chromium-driver || give_up Chromium "Install Chromium or Chrome, or set CHROMIUM to its path."
}

# Fails if it can't be had. The other checks are worth running without it.
find_actionlint() {
  has actionlint || from_conda actionlint || {
    has go && say "Building actionlint in $cache (once)" &&
      GOBIN="$cache/cargo/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 && hash -r
  }
}

need_test_tools() {
  need_build_tools
  cargo clippy --version >/dev/null 2>&1 && has rustfmt || rustup component add clippy rustfmt ||
    give_up "clippy or rustfmt" "Run: rustup component add clippy rustfmt"
  has wasm-pack || from_conda wasm-pack || from_cargo wasm-pack || give_up wasm-pack "Run: cargo install wasm-pack"
  need_chromium
  has firefox || from_conda firefox geckodriver || from_apt firefox-esr || give_up Firefox "Install it, and put it on PATH."
  # Without drivers on PATH, wasm-pack downloads its own.
  has chromedriver || from_apt chromium-driver || true
  has geckodriver || from_conda geckodriver || true
  need_packages .
  need_packages tests
}
