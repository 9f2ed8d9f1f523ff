name: Release tender

on:
  push:
    tags: ['tender-shell@*']

permissions:
  contents: write

jobs:
  release:
    uses: ./.github/workflows/ship-shell.yml
    with:
      brand: tender
