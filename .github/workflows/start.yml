# Starts the course and checks a homework on each system, in a clone and in a student's copy.
# This workflow is for the course's own repository, and is not put into copies.
name: Start

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  COPY: ../C# course 100% 课程

jobs:
  start:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        node: [22, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - name: Start the clone, run cells and check a homework
        run: node scripts/try-course.js .
      - name: Check a homework in the terminal
        run: npx --no backtrack check nim --file solutions/nim/nim.ts | grep "100/100"
      - name: Do the same in a student's copy, in a folder with an awkward name
        run: |
          npx --no backtrack init "$COPY" --release nim
          node scripts/try-course.js "$COPY"
      - name: Check a homework in a PowerShell that blocks scripts
        if: runner.os == 'Windows'
        shell: cmd
        run: >-
          powershell -NoProfile -ExecutionPolicy Restricted -Command
          "npx.cmd --no backtrack check nim --file solutions/nim/nim.ts; exit $LASTEXITCODE"
      - name: Show JupyterLab's logs
        if: failure()
        run: tail -n 50 .backtrack/*.log "$COPY"/.backtrack/*.log
