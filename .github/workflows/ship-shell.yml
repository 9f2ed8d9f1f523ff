name: Ship a shell

on:
  workflow_call:
    inputs:
      brand:
        type: string
        required: true

jobs:
  ship:
    runs-on: ubuntu-24.04
    env:
      BRAND: ${{ inputs.brand }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/install
      - name: Released calls keep working
        run: npx jest tools/release
      - name: Build this shell, and a server to try it on
        run: npx nx run-many --targets=build --projects="$BRAND-shell,server"
      - name: Smoke suite
        run: |
          npx cypress install
          bash tools/release/with-demo.sh "$BRAND" npx cypress run --project tools/smoke --spec "tools/smoke/$BRAND.cy.ts"
      - name: Pack
        run: tar -czf "$GITHUB_REF_NAME.tgz" -C dist/apps "$BRAND-shell"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" "$GITHUB_REF_NAME.tgz" --notes-file "apps/$BRAND-shell/CHANGELOG.md"
