name: Checks

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  affected:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    env:
      NX_BASE: origin/${{ github.base_ref }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: ./.github/actions/install
      - run: npm run -s format:check
      - run: npm run -s knip
      - run: npx nx affected --targets=lint,typecheck,test,build
      - name: Browser journeys
        run: |
          sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
          npx nx affected --targets=e2e
        env:
          E2E_MENU: brief
      - name: Released calls keep working
        run: npx jest tools/release

  everything:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
