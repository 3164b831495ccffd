# Builds, tests and tries the release files on real Windows. It has not been run yet.
name: Windows

on:
  workflow_dispatch:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  windows:
    # Its Visual C++ is older than 14.50, which dropped Windows 7. It has NSIS, and the Windows SDK 10.0.19041.
    runs-on: windows-2022
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        architecture: [x64, x86]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # One test plays against an earlier release.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.8"
          architecture: ${{ matrix.architecture }}

      - name: Enlarge the screen from 1024x768
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - name: Build, test, install, play and uninstall
        shell: cmd
        run: tools\check_windows.bat

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: Gobang-${{ matrix.architecture }}
          path: dist/release
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.architecture }}
          path: dist/screenshots
