# Publishes the installable app. In the repository's settings, set Pages' source to GitHub Actions.
# The repository's variable RELAYS, if set, lists the MQTT brokers to use, with spaces between them.
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: app

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - env:
          RELAYS: ${{ vars.RELAYS }}
        run: |
          set -f --
          for relay in $RELAYS; do set -- "$@" --relay "$relay"; done
          scripts/app --build build/app "$@"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/app

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
