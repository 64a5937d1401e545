// Notices gathers the licences, notices and patent grants of Go and of every
// module that a release links, into the file that it is given. GoReleaser runs
// it from the top of the repository:
//
//	go run ./tui/internal/testkit/notices .notices.txt
//
// go-licenses would leave out the standard library and the PATENTS files.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// platforms are those of .goreleaser.yaml. Each links its own set of modules.
var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

// listing has go list print a package's library, the library's folder and its own, unless it is ours.
const listing = `{{if .Standard}}Go|{{.Root}}|{{.Dir}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}`

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(-\w+)?(\.txt|\.md)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)(\.txt|\.md)?$`)
)

// A library is a module, or Go itself.
type library struct {
	root    string
	folders map[string]bool // of its linked packages and all above them, from the root
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: notices FILE")
	}
	text, err := notices(".")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}

// notices returns the text for the program in a folder. A library with no licence is an error.
func notices(program string) (string, error) {
	libraries, err := linked(program)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("boyi is built with Go and these libraries, some of them only on some platforms.\n")
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		if err := libraries[name].write(&text, name); err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

// linked returns the libraries that the program has on any platform, by name and version.
func linked(program string) (map[string]library, error) {
	libraries := map[string]library{}
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		list := exec.Command("go", "list", "-deps", "-f", listing, ".")
		list.Dir, list.Stderr = program, os.Stderr
		list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
		packages, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("listing the packages for %s: %w", platform, err)
		}
		for line := range strings.Lines(string(packages)) {
			parts := strings.Split(strings.TrimSpace(line), "|")
			name, root := parts[0], parts[1]
			if _, known := libraries[name]; !known {
				libraries[name] = library{root, map[string]bool{".": true}}
			}
			folder, err := filepath.Rel(root, parts[2])
			if err != nil {
				return nil, err
			}
			for ; folder != "."; folder = filepath.Dir(folder) {
				libraries[name].folders[folder] = true
			}
		}
	}
	return libraries, nil
}

func (l library) write(text *strings.Builder, name string) error {
	licensed := false
	for _, folder := range slices.Sorted(maps.Keys(l.folders)) {
		entries, err := os.ReadDir(filepath.Join(l.root, folder))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			isLicence := licenceName.MatchString(entry.Name())
			if entry.IsDir() || !isLicence && !noticeName.MatchString(entry.Name()) {
				continue
			}
			file := filepath.Join(folder, entry.Name())
			contents, err := os.ReadFile(filepath.Join(l.root, file))
			if err != nil {
				return err
			}
			fmt.Fprintf(text, "\n======== %s: %s\n\n%s\n", name, filepath.ToSlash(file), contents)
			licensed = licensed || isLicence && folder == "."
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file in %s", name, l.root)
	}
	return nil
}
