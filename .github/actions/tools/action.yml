name: Set up the tools
description: Installs what scripts/test can't install for itself, and keeps what it does install.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        package-manager-cache: false
    - name: Install the project's version of Rust
      shell: bash
      run: |
        source scripts/tools.sh
        rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown
        rustup default "$RUST_VERSION"
    - name: Install WebKit, and fonts for Japanese and emoji
      shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -qq -y webkit2gtk-driver xvfb xauth fonts-noto-cjk fonts-noto-color-emoji
    - name: Keep the tools and compiled dependencies
      uses: actions/cache@v5
      with:
        path: |
          ~/.cache/taco-game
          ~/.cargo/registry
          target
        key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
        restore-keys: build-${{ runner.os }}-
