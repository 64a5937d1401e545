package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"boyi/tui/internal/testkit/termtest"
)

func TestEveryPlatformsLibrariesHaveTheirNotices(t *testing.T) {
	t.Parallel()
	text, err := notices(termtest.Root(t))
	if err != nil {
		t.Fatal(err)
	}
	for part, wanted := range map[string]bool{
		"== Go: LICENSE\n\nCopyright":              true,
		"== Go: PATENTS":                           true,
		"== Go: src/vendor/golang.org/x/net/":      true,
		"== github.com/spf13/cobra ":               true,
		"== github.com/inconshreveable/mousetrap ": true,  // only on Windows
		"== pgregory.net/rapid ":                   false, // only in tests
	} {
		if strings.Contains(text, part) != wanted {
			t.Errorf("has %q: %t", part, !wanted)
		}
	}
}

func TestALibraryWithoutALicenceStopsTheRelease(t *testing.T) {
	t.Parallel()
	program := t.TempDir()
	err := os.CopyFS(program, fstest.MapFS{
		"go.mod":       {Data: []byte("module app\ngo 1.26\nrequire bare v0.0.0\nreplace bare => ./bare\n")},
		"main.go":      {Data: []byte("package main\nimport _ \"bare\"\n")},
		"bare/go.mod":  {Data: []byte("module bare\n")},
		"bare/bare.go": {Data: []byte("package bare\n")},
		"bare/NOTICE":  {Data: []byte("no licence\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := notices(program); err == nil || !strings.Contains(err.Error(), "bare v0.0.0 has no licence") {
		t.Errorf("got %v", err)
	}
}
