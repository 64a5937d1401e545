package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// ExpandWildcards replaces each argument such as *.log with the files that it
// matches, which the shells of Windows leave to the program. The rules are those
// of Windows: only * and ? are special, and capitals do not matter.
func ExpandWildcards(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		found := matches(arg)
		if len(found) == 0 {
			return nil, &fs.PathError{Op: "open", Path: arg, Err: fs.ErrNotExist}
		}
		paths = append(paths, found...)
	}
	return paths, nil
}

// matches returns what a pattern stands for, sorted. Any other path stands for itself.
func matches(pattern string) (paths []string) {
	if !strings.ContainsAny(pattern[len(filepath.VolumeName(pattern)):], "*?") || Exists(pattern) {
		return []string{pattern}
	}
	above, name := filepath.Split(pattern)
	folders := []string{above}
	if parent := filepath.Clean(above); strings.ContainsAny(parent, "*?") {
		folders = matches(parent)
	}
	fits := wildcard(name)
	for _, folder := range folders {
		if name == "" {
			paths = append(paths, folder)
		}
		entries, _ := os.ReadDir(filepath.Clean(folder)) // what cannot be listed has no matches
		for _, entry := range entries {
			hidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(name, ".")
			if !hidden && fits.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

var wildcardsToRegexp = strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".")

func wildcard(name string) *regexp.Regexp {
	quoted := regexp.QuoteMeta(strings.ToValidUTF8(name, "?"))
	return regexp.MustCompile("(?is)^" + wildcardsToRegexp.Replace(quoted) + "$")
}
