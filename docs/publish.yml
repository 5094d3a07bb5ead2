# Publishes a set on GitHub Pages whenever a tag such as v1.0 is pushed.
# 1. Copy it to .github/workflows/publish.yml.
# 2. Replace DELVEKIT_URL with the https:// address of delvekit's repository, and COMMIT with the
#    commit to stay on. If the set is not the whole repository, put its path in place of the dot.
# 3. In the repository's settings, under Pages, choose GitHub Actions as the source. Under
#    Environments, let github-pages deploy from the tags v*.
name: publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
  pages: write
  id-token: write
concurrency: publish
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "git+DELVEKIT_URL@COMMIT"
      - uses: actions/configure-pages@v6
        id: pages
      - run: delvekit publish . -o output --base-url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output
      - uses: actions/deploy-pages@v5
        id: deploy
      - run: gh release create "$GITHUB_REF_NAME" output/*.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
