package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"boyi/engine/problem"
)

func printSheet(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(append(args, "--lang", "en"), strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func TestSolveAgreesWithEverySheet(t *testing.T) {
	t.Parallel()
	type answer struct {
		Value json.RawMessage
		Read  int
	}
	for level := 1; level <= int(problem.LastLevel); level++ {
		var listed []struct {
			answer
			Copy     int
			Tree     string
			Settings []string
		}
		_, out, errs := printSheet("", "sheet", "--json", "--seed", "5", "--copies", "3", "--level", strconv.Itoa(level))
		if err := json.Unmarshal([]byte(out), &listed); err != nil || len(listed) != 3 || listed[2].Copy != 3 || errs != "" {
			t.Fatalf("level %d: %s%s", level, out, errs)
		}
		for _, entry := range listed {
			args := []string{"solve", "--json"}
			for _, word := range entry.Settings {
				args = append(args, "--"+word)
			}
			var solved answer
			_, out, errs := printSheet(entry.Tree, args...)
			if err := json.Unmarshal([]byte(out), &solved); err != nil || !reflect.DeepEqual(solved, entry.answer) {
				t.Errorf("level %d: %v on %s gives %s%s, want %s after %d", level, args, entry.Tree, out, errs, entry.Value, entry.Read)
			}
		}
	}
}

func TestOnlyTheKeyHasTheAnswers(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "key.html")
	_, questions, _ := printSheet("", "sheet", "--level", "7", "--seed", "1", "--copies", "2", "--key", path)
	key, _ := os.ReadFile(path)
	for _, text := range []string{"Copy 2", "Name", "Cut when α ≥ β", "boyi --level 7 --seed 1 --copy 2", "size: A4"} {
		if !strings.Contains(questions, text) {
			t.Errorf("the sheet lacks %q", text)
		}
	}
	for _, text := range []string{"α=-∞", "β=∞", ">α-cut<", ">β-cut<", "A is worth"} {
		if !bytes.Contains(key, []byte(text)) || strings.Contains(questions, text) {
			t.Errorf("%q should be in the key, and only there", text)
		}
	}
}

func TestATeachersTextStaysText(t *testing.T) {
	t.Parallel()
	const lesson = "# <u>T</u>\n## <i>a\nIf a <b && c> d {{.}}\n\n<script>x</script>\n\n```tree\nA(\"</svg><q>\"=1,B=2)\n```\n"
	path := filepath.Join(t.TempDir(), "key.html")
	code, page, errs := printSheet(lesson, "sheet", "-", "--key", path)
	key, _ := os.ReadFile(path)
	if code != 0 || !strings.Contains(page, "&lt;script&gt;x&lt;/script&gt;") || !strings.Contains(page, "a &lt;b &amp;&amp; c&gt; d {{.}}") {
		t.Fatal(code, page, errs)
	}
	for _, tag := range []string{"<u>", "<i>", "<q>", "<script"} {
		if strings.Contains(page+string(key), tag) {
			t.Errorf("%s became markup", tag)
		}
	}
}

func TestASheetNeverReplacesItsLessonOrItsKey(t *testing.T) {
	t.Chdir(t.TempDir())
	const lesson = "```tree\n[1,2]\n```\n"
	if err := os.WriteFile("a.md", []byte(lesson), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{"a.md --key a.md", "a.md -o a.md", "-o b.html --key ./b.html", "--copies 1001"} {
		code, _, errs := printSheet("", append([]string{"sheet"}, strings.Fields(args)...)...)
		if text, _ := os.ReadFile("a.md"); code != exitUsage || string(text) != lesson {
			t.Errorf("%s: exit %d, %s", args, code, errs)
		}
	}
}

func BenchmarkSheetOf120Copies(b *testing.B) {
	args := []string{"sheet", "--level", "7", "--copies", "120", "--seed", "1", "--key", filepath.Join(b.TempDir(), "key.html")}
	for b.Loop() {
		Run(args, nil, io.Discard, io.Discard)
	}
}
