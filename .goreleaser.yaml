# Builds dist/: an archive for each platform, and checksums.txt. From a tag:
#   go run github.com/goreleaser/goreleaser/v2@v2.17.0 release --clean
# From any commit, add --snapshot.
version: 2
project_name: boyi

before:
  hooks:
    - go run ./tui/internal/testkit/notices .notices.txt

# tui/internal/testkit/notices lists these platforms too.
builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X boyi/tui/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - assets/examples
      - {src: .notices.txt, dst: NOTICES.txt}

checksum:
  name_template: checksums.txt

# The archives are handed out by hand, so nothing is published.
release:
  disable: true
changelog:
  disable: true
