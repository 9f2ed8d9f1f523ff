name: Release statebid

on:
  push:
    tags: ['statebid-shell@*']

permissions:
  contents: write

jobs:
  release:
    uses: ./.github/workflows/ship-shell.yml
    with:
      brand: statebid
