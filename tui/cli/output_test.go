package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
)

// amongFiles moves the test to a new folder that holds the given files.
func amongFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

var inputFiles = map[string]string{"tree": "(甲,(乙),(丙))", "log": "1\n2 1\nZG FZ\n0 1\n", "club.toml": "name = \"ours\"\n", "bad": "(a,"}

func TestTheFileGetsWhatWouldBePrinted(t *testing.T) {
	amongFiles(t, inputFiles)
	for line, same := range map[string]string{
		"solve tree -o out":             "solve tree",
		"draw tree -o out.SVG":          "draw tree --to svg",
		"draw tree --to dot -o out.svg": "draw tree --to dot",
		"new nim 1 2 -o out.json":       "new nim 1 2 --to json",
		"new nim 1 2 -o out.txt":        "new nim 1 2",
		"score log -o out.csv":          "score log --format csv",
	} {
		want, _, _ := runWords(same)
		if out, errs, code := runWords(line); out != "" || code != 0 || want == "" {
			t.Errorf("%s: printed %q and %q, exit %d", line, out, errs, code)
		}
		_, path, _ := strings.Cut(line, "-o ")
		wantFile(t, path, want)
	}
}

func TestARefusedOrFailedCommandReplacesNothing(t *testing.T) {
	amongFiles(t, inputFiles)
	for line, want := range map[string]int{
		"solve tree -o ./tree": 2, "draw tree -o tree": 2, "score log --rules club.toml -o club.toml": 2,
		"solve bad -o tree": 1, "solve tree -o no/such": 1,
	} {
		if _, errs, code := runWords(line); code != want {
			t.Errorf("%s: exit %d, with %q", line, code, errs)
		}
	}
	for name, text := range inputFiles {
		wantFile(t, name, text)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "/dev/stdout", Err: syscall.ENOSPC}
}

func TestAFailedWriteIsTheOutputsFault(t *testing.T) {
	amongFiles(t, inputFiles)
	for _, line := range []string{"solve tree", "draw tree", "new nim 1", "score log", "play tree", "--help", "completion bash"} {
		var errs strings.Builder
		code := Run(strings.Fields(line), strings.NewReader("0\nn\n"), fullDisk{}, &errs)
		if !strings.HasPrefix(errs.String(), "<stdout>: ") || code != 1 {
			t.Errorf("%s: exit %d, with %q", line, code, errs.String())
		}
	}
}

func TestScoreExpandsWildcards(t *testing.T) {
	amongFiles(t, map[string]string{"a.log": inputFiles["log"], "b.log": "1\n2 1\nZG FZ\n1 0\n"})
	want, _, _ := runWords("score a.log b.log")
	if got, errs, code := runWords("score *.LOG"); got != want || code != 0 {
		t.Errorf("printed %q and %q, want %q", got, errs, want)
	}
	if _, errs, code := runWords("score *.log -o b.log"); code != 2 {
		t.Errorf("wrote over a log: exit %d, with %q", code, errs)
	}
}

// Windows PowerShell re-encodes what > captures.
func TestNoExampleRedirectsItsOutput(t *testing.T) {
	t.Parallel()
	for _, language := range []say.Language{say.English, say.Chinese} {
		eachCommand(newCommandTree(language), func(command *cobra.Command) {
			if strings.Contains(command.Example, " > ") {
				t.Errorf("use -o in:\n%s", command.Example)
			}
		})
	}
}

func TestNoTextGoesIntoAFileNamedAsAPicture(t *testing.T) {
	amongFiles(t, inputFiles)
	for _, command := range []string{"draw tree -o a.PNG", "score log -o a.xlsx", "sheet --seed 1 --key a.pdf"} {
		_, stderr, code := runWords(command)
		if written, _ := filepath.Glob("a.*"); code != 2 || !strings.Contains(stderr, "cannot write") || written != nil {
			t.Errorf("%s: exit %d, %q, and wrote %v", command, code, stderr, written)
		}
	}
}
