package conventions

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

// An example is a "$ " line of a console block, with the lines that follow it.
type example struct {
	line    int
	command string
	want    []string
}

func examplesIn(page string) (examples []example) {
	inBlock, continued := false, false
	for i, line := range strings.Split(page, "\n") {
		last := len(examples) - 1
		switch {
		case strings.HasPrefix(line, "```"):
			inBlock = line == "```console"
		case !inBlock:
		case continued:
			examples[last].command += strings.TrimSuffix(line, `\`)
			continued = strings.HasSuffix(line, `\`)
		case strings.HasPrefix(line, "$ "):
			command, more := strings.CutSuffix(line[2:], `\`)
			examples, continued = append(examples, example{line: i + 1, command: command}), more
		case last >= 0:
			examples[last].want = append(examples[last].want, line)
		}
	}
	return examples
}

// elidedMatch compares lines without their trailing spaces. A line of "..."
// stands for any lines, and "..." within a line for any text.
func elidedMatch(want []string, got string) bool {
	pattern := "^"
	for line := range strings.Lines(strings.TrimRight(strings.Join(want, "\n"), "\n") + "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern += `(.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(line, " \n")), `\.\.\.`, ".*") + ` *\n`
		}
	}
	return regexp.MustCompile(pattern + "$").MatchString(strings.TrimRight(got, "\n") + "\n")
}

// A shell runs the little of the shell's language that examples may use: quotes, comments,
// |, < and >, and the commands boyi, echo, printf and cat. What > writes stays in a temporary folder.
type shell struct {
	binary, root, home string
}

var (
	shellWord   = regexp.MustCompile(`#.*|[|<>]|(?:'[^']*'|"[^"]*"|[^\s|<>'"])+`)
	shellQuoted = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	shellMagic  = regexp.MustCompile("[][(){}*?;&$`]")
)

// run returns what a terminal would show: errors, and the last command's output.
func (s shell) run(line string) (string, error) {
	var shown bytes.Buffer
	var args []string
	var piped []byte
	words := slices.DeleteFunc(shellWord.FindAllString(line, -1), func(word string) bool { return word[0] == '#' })
	saveAs := ""
	for i := 0; i < len(words); i++ {
		var err error
		switch word := words[i]; {
		case word == "|":
			var output bytes.Buffer
			err = s.command(args, piped, &output, &shown)
			args, piped = nil, output.Bytes()
		case word == "<" && i+1 < len(words):
			i++
			piped, err = os.ReadFile(s.path(words[i]))
		case word == ">" && i+1 < len(words):
			i++
			saveAs = words[i]
		case shellMagic.MatchString(shellQuoted.ReplaceAllString(word, "")):
			err = fmt.Errorf("a shell would not take %s as it is", word)
		default:
			args = append(args, shellQuoted.ReplaceAllString(word, "$1$2"))
		}
		if err != nil {
			return "", err
		}
	}
	if saveAs == "" {
		err := s.command(args, piped, &shown, &shown)
		return shown.String(), err
	}
	var saved bytes.Buffer
	err := s.command(args, piped, &saved, &shown)
	return shown.String(), errors.Join(err, os.WriteFile(filepath.Join(s.home, saveAs), saved.Bytes(), 0o644))
}

// path finds a file that an earlier example wrote, or else one in the repository.
func (s shell) path(name string) string {
	if s.wrote(name) {
		return filepath.Join(s.home, name)
	}
	return filepath.Join(s.root, name)
}

func (s shell) wrote(name string) bool {
	info, err := os.Stat(filepath.Join(s.home, name))
	return err == nil && !info.IsDir()
}

func (s shell) command(args []string, stdin []byte, stdout, stderr *bytes.Buffer) error {
	switch {
	case len(args) == 0:
		return errors.New("no command")
	case args[0] == "echo":
		stdout.WriteString(strings.Join(args[1:], " ") + "\n")
	case args[0] == "printf" && len(args) == 2:
		stdout.WriteString(strings.NewReplacer(`\n`, "\n", `\t`, "\t", "%%", "%").Replace(args[1]))
	case args[0] == "cat" && len(args) == 2:
		text, err := os.ReadFile(s.path(args[1]))
		stdout.Write(text)
		return err
	case args[0] == "boyi":
		boyi := exec.Command(s.binary, args[1:]...)
		boyi.Dir, boyi.Env = s.root, termtest.Environment(s.home)
		if slices.ContainsFunc(args, s.wrote) {
			boyi.Dir = s.home
		}
		boyi.Stdin, boyi.Stdout, boyi.Stderr = bytes.NewReader(stdin), stdout, stderr
		if err := boyi.Run(); boyi.ProcessState == nil { // an example may well show a failure
			return err
		}
	default:
		return fmt.Errorf("examples cannot run %q", args)
	}
	return nil
}

func pages(t *testing.T) map[string]string {
	repo, texts := repository(t), map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		names, _ := fs.Glob(repo, pattern)
		for _, name := range names {
			text, err := fs.ReadFile(repo, name)
			if err != nil {
				t.Fatal(err)
			}
			texts[name] = string(text)
		}
	}
	return texts
}

func newShell(t *testing.T) shell { return shell{termtest.Binary(t), termtest.Root(t), t.TempDir()} }

func TestExamplesInTheManual(t *testing.T) {
	t.Parallel()
	for name, page := range pages(t) {
		sh := newShell(t)
		for _, e := range examplesIn(page) {
			if got, err := sh.run(e.command); err != nil || !elidedMatch(e.want, got) {
				t.Errorf("%s:%d: $ %s\n%s\nwant (%v):\n%s", name, e.line, e.command, got, err, strings.Join(e.want, "\n"))
			}
		}
	}
}

func TestLinksInTheManual(t *testing.T) {
	t.Parallel()
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]+\.\w+)[)"#]`)
	for name, page := range pages(t) {
		for _, target := range matches(link, page) {
			if _, err := fs.Stat(repository(t), path.Join(path.Dir(name), target)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestExamplesPassAndFailAsTheyShould(t *testing.T) {
	t.Parallel()
	for block, passes := range map[string]bool{
		"$ echo 'a | b' \"c\" # comment\na | b c":                                   true,
		"$ echo '[1,2]' | boyi draw --to json | \\\n boyi draw --to json\n[1,...2]": true,
		"$ printf 'a\\nb\\nc\\n' > f\n$ cat f\n...\nc":                              true,
		"$ echo '[7,9]' > f\n$ boyi solve --json < f\n...9...":                      true,
		"$ boyi solve missing.txt\nmissing.txt: ...":                                true,
		"$ echo a\nb":             false,
		"$ echo a":                false,
		"$ printf 'a\\nb\\n'\n..": false,
		"$ printf 'a\\nb\\n'\na":  false,
		"$ echo (a)\n(a)":         false,
		"$ ls":                    false,
	} {
		sh, passed := newShell(t), true
		for _, e := range examplesIn("$ outside\n```console\n" + block + "\n```\n") {
			got, err := sh.run(e.command)
			passed = passed && err == nil && elidedMatch(e.want, got)
		}
		if passed != passes {
			t.Errorf("passed = %t for:\n%s", passed, block)
		}
	}
}
