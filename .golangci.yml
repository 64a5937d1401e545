version: "2"
linters:
  enable: [errorlint, gocognit, gocritic, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # on files that were only read; disk.Write checks its own
    gocognit:
      min-complexity: 30
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
