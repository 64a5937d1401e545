package disk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExpandWildcards(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range strings.Fields("a.log B.LOG .hidden.log 周五.log a.txt [1]/c.log [2]/c.log [2]/d.log") {
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, Write(path, nil))
	}
	for args, want := range map[string]string{
		"*.log":           "B.LOG a.log 周五.log",
		"??.log - absent": "周五.log - absent",
		"[2]/*":           "[2]/c.log [2]/d.log",
		"*/c.log":         "[1]/c.log [2]/c.log",
		"[?]/":            "[1] [2]",
		".*":              ".hidden.log",
		"a.txt *.csv":     "",
		"none*/*.log":     "",
	} {
		paths, err := ExpandWildcards(strings.Fields(args))
		if got := filepath.ToSlash(strings.Join(paths, " ")); got != want || (err != nil) != (want == "") {
			t.Errorf("%s became %q (%v), want %q", args, got, err, want)
		}
	}
}
