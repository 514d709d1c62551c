# For a tag such as v0.2.0: runs every check, and attaches the built files and the npm tarball to a GitHub release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          version=${GITHUB_REF_NAME#v}
          if ! grep -qxF "version = \"$version\"" Cargo.toml || [ "$(jq -r .version package.json)" != "$version" ]; then
            echo "::error::Set the version to $version in Cargo.toml and package.json, and tag that commit."
            exit 1
          fi
      - uses: ./.github/actions/tools
      - run: scripts/test
      - name: Pack the files that were tested
        run: scripts/pack "$RUNNER_TEMP/release"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: ${{ runner.temp }}/release
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Attach them to the tag's release, which may have been made by hand
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*.zip ./*.tgz
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.zip ./*.tgz
          fi
