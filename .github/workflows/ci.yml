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
      # The checkout belongs to the runner's user, and the container runs as another.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
