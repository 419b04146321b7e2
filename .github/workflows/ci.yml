name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # Debian, because Ubuntu has its browsers only as snaps; and the oldest Node that must work.
      image: node:20-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - run: GOBIN=/usr/local/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      # The container runs as root, while the checkout and HOME belong to the runner's user.
      # Git distrusts such a checkout, and Firefox does not start in such a HOME.
      - run: |
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
