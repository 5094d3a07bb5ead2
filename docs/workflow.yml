# Checks and builds every delvekit set in a repository. Copy it to .github/workflows/delvekit.yml,
# and replace DELVEKIT_URL with the https:// address of delvekit's repository, and COMMIT with the
# commit to stay on. pip refuses an address of the form git@HOST:PATH.
name: delvekit
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "git+DELVEKIT_URL@COMMIT"
      - run: delvekit check . --strict --format github
      - run: delvekit build . -o output
      - uses: actions/upload-artifact@v6
        with:
          name: print-and-play
          path: output
