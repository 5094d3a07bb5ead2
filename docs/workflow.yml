# Checks and builds every delvekit set in a repository. Copy it to .github/workflows/delvekit.yml,
# and replace DELVEKIT_URL and COMMIT with where you cloned delvekit from and the commit to stay on.
name: delvekit
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+DELVEKIT_URL@COMMIT"
      - run: delvekit check . --strict --format github
      - run: delvekit build . -o output
      - uses: actions/upload-artifact@v4
        with:
          name: print-and-play
          path: output
