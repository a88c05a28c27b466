name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"] # the oldest and the newest that we support
    # .ci/run installs Chromium with apt. That needs root and Debian, since Ubuntu's package is a snap.
    container:
      image: python:${{ matrix.python }}
      options: --init # reaps the workers of the processes that the tests kill
    env:
      PYTHON: python${{ matrix.python }} # ./run makes .venv from this one, or fails
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
