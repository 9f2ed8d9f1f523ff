name: Release the server

on:
  push:
    tags: ['server@*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/install
      - run: npm test
      - run: npm pack
      - name: Install the package outside the checkout, and use it
        run: bash tools/release/try-package.sh "$PWD"/tender-workbench-*.tgz
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" tender-workbench-*.tgz --notes-file apps/server/CHANGELOG.md
