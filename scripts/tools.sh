# shellcheck shell=bash
# Sourced by the other scripts. Finds each tool, or installs it in the user's cache folder, where a
# second clone finds it again. `need_*` stops the script if it can't; `find_*` only fails.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${TACO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/taco-game}
export PATH="$cache/bin:$cache/npm/node_modules/.bin:$cache/cargo/bin:$cache/conda/bin:$PATH"

LEAST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The compilers that are known to take the unstable options of `use_shipped_settings`.
TUNED_RUSTS="1.95 1.96"
# The one that CI uses, and that is installed where there is none.
RUST_VERSION=${TUNED_RUSTS##* }.0
LEAST_NODE=20
# Older ones may not read all that rustc and wasm-bindgen write.
LEAST_WASM_OPT=121

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
give_up() {
  say "$1 is missing, and it could not be installed. $2"
  exit 1
}

from_conda() { conda_into "$cache/conda" "$@"; }

conda_into() {
  has micromamba || return 1
  local folder=$1 verb=create
  shift
  say "Installing $* from conda-forge in $folder (once; about a minute)"
  [ -d "$folder/conda-meta" ] && verb=install
  micromamba "$verb" -q -y -p "$folder" --override-channels -c conda-forge "$@" >&2 && hash -r
}

# A tool as its makers built it. Usage: from_release OWNER/REPOSITORY TAG ARCHIVE [TAR_OPTION]
from_release() {
  has curl && has tar && mkdir -p "$cache/bin" || return 1
  local archive=$cache/$3.tar.gz folder=$cache/bin status=0
  # Binaryen's archive has a bin/ and a lib/ of its own.
  [[ $3 != binaryen* ]] || folder=$cache
  curl -fsL --connect-timeout 5 -o "$archive" "${TACO_RELEASES:-https://github.com}/$1/releases/download/$2/$3.tar.gz" &&
    say "Installing $3 from $1 in $cache (once)" &&
    tar -xzf "$archive" -C "$folder" "${4:---strip-components=1}" || status=1
  rm -f "$archive"
  hash -r
  return $status
}

# This machine, as the releases of Rust programs name it.
triple() {
  case $(uname -sm) in
    'Darwin arm64') echo aarch64-apple-darwin ;;
    'Darwin x86_64') echo x86_64-apple-darwin ;;
    'Linux x86_64') echo x86_64-unknown-linux-musl ;;
    *) echo "$(uname -m)-unknown-linux-gnu" ;;
  esac
}

from_npm() {
  say "Installing $1 from npm in $cache (once)"
  npm install --prefix "$cache/npm" --ignore-scripts --no-audit --no-fund "$1" >&2 && hash -r
}

# Usage: from_cargo CRATE [OPT_LEVEL [CARGO_OPTION]]. Optimising is most of the wait, and most of these tools only run others.
from_cargo() {
  say "Building $1 in $cache (once; this is slow, several minutes)"
  (
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=${2:-0} CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    cargo install --force --locked --root "$cache/cargo" "$1" "${@:3}" || cargo install --force --root "$cache/cargo" "$1" "${@:3}"
  ) && hash -r
}

# Only for root, as in a CI container: a script should not ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null && hash -r
}

# The compiler's version without its last number, such as 1.95.
rust_release() { rustc --version | cut -d' ' -f2 | cut -d. -f1,2; }
has_new_rust() { rustc --version >/dev/null 2>&1 && [ "$(rust_release | cut -d. -f2)" -ge "${LEAST_RUST#1.}" ]; }
has_rust_part() { [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]; }
has_wasm_rust() { has_new_rust && has_rust_part wasm32-unknown-unknown; }

need_rust() {
  has_wasm_rust && return
  has_new_rust && has rustup && rustup target add wasm32-unknown-unknown && has_wasm_rust && return
  from_conda {rust,rust-std-wasm32-unknown-unknown,rust-src}="$RUST_VERSION" && has_wasm_rust ||
    give_up "Rust $LEAST_RUST or later with the wasm32 target" "Get rustup from https://rustup.rs, then run: rustup update && rustup target add wasm32-unknown-unknown"
}

need_node() {
  has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge $LEAST_NODE ] || from_conda "nodejs>=$LEAST_NODE" ||
    give_up "Node.js $LEAST_NODE or later, with npm," "Get it from https://nodejs.org"
}

has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge $LEAST_WASM_OPT ] 2>/dev/null; }

need_wasm_opt() {
  has_wasm_opt && return
  from_conda "binaryen>=$LEAST_WASM_OPT" && has_wasm_opt && return
  local machine
  machine=$(uname -m)-$(uname | sed 's/Linux/linux/; s/Darwin/macos/')
  from_release WebAssembly/binaryen "version_$LEAST_WASM_OPT" "binaryen-version_$LEAST_WASM_OPT-$machine" && has_wasm_opt && return
  # npm's runs anywhere and installs in seconds, but takes several times as long over each file.
  from_npm binaryen@132.0.0 && has_wasm_opt ||
    give_up "wasm-opt $LEAST_WASM_OPT or later" "Get it from https://github.com/WebAssembly/binaryen/releases"
}

has_wasm_bindgen() { has wasm-bindgen && [ "$(wasm-bindgen --version | cut -d' ' -f2)" = "$1" ]; }

need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  has_wasm_bindgen "$version" && return
  from_release wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$(triple)" && has_wasm_bindgen "$version" && return
  # Its default features are TLS, for test drivers on other machines, and are most of the wait.
  from_cargo "wasm-bindgen-cli@$version" 1 --no-default-features ||
    give_up "wasm-bindgen $version" "Run: cargo install wasm-bindgen-cli@$version"
}

need_build_tools() {
  # First what a user may have to install, so that they don't hear of it after a long wait.
  need_rust
  need_node
  need_wasm_opt
  need_wasm_bindgen
}

need_trunk() {
  has trunk || from_conda trunk || from_release trunk-rs/trunk v0.21.14 "trunk-$(triple)" --strip-components=0 ||
    from_cargo trunk@0.21.14 || give_up trunk "See https://trunk-rs.github.io/trunk/"
}

can_tune() {
  # A nightly or a beta has the number of a release, and not always its options.
  [[ " $TUNED_RUSTS " == *" $(rust_release) "* && $(rustc --version | cut -d' ' -f2) != *-* ]] || return 1
  has_rust_part src || { has rustup && rustup component add rust-src && has_rust_part src; }
}

# Rebuilds the standard library for size, with every panic a bare trap, and sets TACO_TUNED=1.
# Plain handles in place of references save a little more.
# These options are not stable, so any other compiler makes an ordinary release build.
use_shipped_settings() {
  local target=${CARGO_TARGET_DIR:-$PWD/target}
  export CARGO_TARGET_DIR="${target%/shipped}/shipped"
  if ! can_tune; then
    say "Building with stable options only. With Rust $RUST_VERSION and its rust-src, the files are smaller."
    unset TACO_TUNED
    return
  fi
  export TACO_TUNED=1 RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  # By contents and not by date, so that the tests' install from git reuses this build.
  export CARGO_UNSTABLE_CHECKSUM_FRESHNESS=true
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort -Ctarget-feature=-reference-types"
}

# Installs the packages of the package.json in folder $1, unless they are up to date.
need_packages() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  say "Installing npm packages in $1"
  (cd "$1" && npm ci --ignore-scripts --include=dev --no-audit --no-fund >&2)
}

# The rest are for tests, benchmarks and releases.

has_browser() { node tests/e2e/installed.js "$1"; }

need_chromium() {
  has_browser chromium || from_apt chromium chromium-driver ||
    give_up Chromium "Install Chromium or Chrome, or set CHROMIUM to its path."
  [ -n "${CHROMIUM-}" ] || has_browser shell || from_apt --no-install-recommends chromium-headless-shell || true
}

find_firefox() {
  has_browser firefox || from_conda firefox geckodriver || from_apt firefox-esr || return 1
  has geckodriver || from_conda geckodriver || from_cargo geckodriver
}

find_webkit() { has_browser webkit || { from_apt webkit2gtk-driver xvfb xauth && has_browser webkit; }; }

has_wordpress() { has php && [ -d /usr/share/wordpress ]; }
find_wordpress() { has_wordpress || { from_apt --no-install-recommends wordpress php-cli && has_wordpress; }; }

find_blog_tools() { has hugo && has mdbook && has pandoc || from_conda hugo mdbook pandoc; }

need_wasm_pack() {
  has wasm-pack || from_conda wasm-pack || from_release wasm-bindgen/wasm-pack v0.13.1 "wasm-pack-v0.13.1-$(triple)" ||
    from_cargo wasm-pack || give_up wasm-pack "Run: cargo install wasm-pack"
  # Without a driver on PATH, wasm-pack downloads its own.
  has chromedriver || from_apt chromium-driver || true
}

need_zip() { has zip && has unzip || from_apt zip unzip || give_up "zip or unzip" "Install both."; }

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && rustfmt --version >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    give_up "clippy or rustfmt" "Run: rustup component add clippy rustfmt"
}

find_actionlint() {
  has actionlint || from_conda actionlint || {
    has go && say "Building actionlint in $cache (once)" &&
      GOBIN="$cache/cargo/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 && hash -r
  }
}

# Puts the least Rust in $least_rust. Under rustup it has a home of its own, so the user's is left alone.
find_least_rust() {
  least_rust=$cache/rust-$LEAST_RUST
  [ -x "$least_rust/bin/cargo" ] || conda_into "$least_rust" {rust,rust-std-wasm32-unknown-unknown}="$LEAST_RUST" || {
    has rustup &&
      RUSTUP_HOME=$cache/rustup rustup toolchain install "$LEAST_RUST" --no-self-update --profile minimal --target wasm32-unknown-unknown >&2 &&
      ln -sfn "$(RUSTUP_HOME=$cache/rustup rustc "+$LEAST_RUST" --print sysroot)" "$least_rust"
  }
}
