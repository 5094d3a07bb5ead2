# Checks span files, so the hook takes no file names and runs once, on every set below `args`.
- id: delvekit-check
  name: delvekit check
  description: Check every delvekit set in the repository.
  entry: delvekit check --skip-ignored
  args: [.]
  language: python
  pass_filenames: false
  require_serial: true
  # A deleted file can break a set too, and pre-commit lists only those that remain.
  always_run: true
  # Unless told, it would also run for each hook that concerns the commit's message.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
