package disk

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"boyi/engine/source"
)

// IsFile reports whether there is something at path, and it is not a folder.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// IsFolder reports whether there is a folder at path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Exists reports whether a path names anything, even a dangling link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Absolute returns a path that says where a file is from anywhere, if that can be found out.
func Absolute(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// Typed returns the path that someone typed or pasted: expanded, and without
// the quotes or backslashes that a terminal adds to a file dragged into it.
func Typed(text string) string {
	path := strings.Trim(text, "\"' \r\n")
	if filepath.Separator == '/' && strings.HasPrefix(path, "/") {
		path = escaped.ReplaceAllString(path, "$1")
	}
	return expandHome(path)
}

var escaped = regexp.MustCompile(`\\([ [:punct:]])`)

// expandHome replaces a leading ~ in a typed path with the home folder, as a shell would.
func expandHome(path string) string {
	if len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		return xdg.Home + path[1:]
	}
	return path
}

// HasExtension reports whether a name ends in one of some extensions, such as ".log", in any case.
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// WithoutExtension returns a path without its last extension.
func WithoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// CheckTextName refuses a name that promises a format which is not text, as all that boyi writes is.
func CheckTextName(path string) error {
	if HasExtension(path, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".xls", ".xlsx", ".doc", ".docx", ".ppt", ".pptx") {
		return &source.Error{Code: "file.not_text", Args: source.Args{"extension": filepath.Ext(path)}}
	}
	return nil
}
