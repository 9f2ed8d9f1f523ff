name: Install
description: Node and the workspace's packages, with nothing built
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
        cache: npm
    - shell: bash
      run: npm ci --ignore-scripts && npm rebuild better-sqlite3
