name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs only where glibc is at least as new as on the system that built it.
          - { name: linux, os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { name: windows, os: windows-latest }
          - { name: macos-arm64, os: macos-latest }
          - { name: macos-x86_64, os: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test

      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress --yes
      - name: Build
        run: python packaging/build.py

      - name: Install and smoke test the .deb and the archive
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          python packaging/smoke_test.py fudge-desktop "$RUNNER_TEMP/fudge-desktop/fudge-desktop"
      - name: Install and smoke test both programs
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\app"
          Start-Process (Get-Item dist\*.exe).FullName -Wait -ArgumentList "/VERYSILENT", "/CURRENTUSER", "/DIR=$folder"
          python packaging/smoke_test.py "$folder\fudge-desktop.exe" "$folder\Fudge Desktop.exe"
      - name: Install and smoke test the disk image
        if: runner.os == 'macOS'
        run: |
          # hdiutil finds an image busy while macOS is scanning it.
          patiently() { for seconds in 2 5 10 20; do "$@" && return; sleep "$seconds"; done; "$@"; }
          patiently hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Fudge Desktop.app" /Applications/
          patiently hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "/Applications/Fudge Desktop.app"
          python packaging/smoke_test.py "/Applications/Fudge Desktop.app/Contents/MacOS/fudge-desktop"

      - uses: actions/upload-artifact@v4
        with:
          name: fudge-desktop-${{ matrix.name }}
          path: dist/
