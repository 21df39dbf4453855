# Grades a download that is committed to this repository, on several machines at once.
name: Grade a class

on:
  workflow_dispatch:
    inputs:
      download:
        description: The class's zip or folder, as a path in this repository
        required: true
      exercises:
        description: The exercises to grade, separated by spaces
        required: true
      gradebook:
        description: An exported gradebook to fill in, as a path in this repository

permissions:
  contents: read

env:
  DOWNLOAD: ${{ inputs.download }}
  EXERCISES: ${{ inputs.exercises }}
  GRADEBOOK: ${{ inputs.gradebook }}

jobs:
  grade:
    # Anyone can fetch the artifacts of a public repository, and these hold students' grades.
    if: github.event.repository.private
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install the course, and bubblewrap to confine the answers
        run: |
          npm install --no-audit --no-fund
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Grade one shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          mkdir -p shard
          if [ -f adjustments.csv ]; then cp adjustments.csv shard/; fi
          read -ra exercises <<< "$EXERCISES"
          npx backtrack grade "$DOWNLOAD" --shard "$SHARD" --out shard --exercise "${exercises[@]}"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          retention-days: 1

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install --no-audit --no-fund
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - name: Merge the shards
        run: |
          mkdir -p graded
          if [ -f adjustments.csv ]; then cp adjustments.csv graded/; fi
          npx backtrack merge shards/* --out graded ${GRADEBOOK:+--gradebook "$GRADEBOOK"}
      - uses: actions/upload-artifact@v4
        with:
          name: graded
          path: graded
          retention-days: 14
