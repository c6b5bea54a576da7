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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # A runner may have conda, and the tests would then take code-server.
      SIMP_CITY_VSCODE: desktop
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrades build each release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - name: Test under a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm run test:all
      - name: Test
        if: runner.os != 'Linux'
        run: npm run test:all
      - name: Keep the screenshots of failed journeys
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failures-${{ matrix.os }}
          path: out/failures
          if-no-files-found: ignore

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run package
      - uses: actions/upload-artifact@v6
        with:
          name: simp-city
          path: simp-city.vsix
          if-no-files-found: error
