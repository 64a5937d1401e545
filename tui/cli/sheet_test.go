package cli

import (
	"bytes"
	"encoding/csv"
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

func TestTheKeysTableHasARowForEachCopy(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "key.csv")
	args := strings.Fields("sheet --level 7 --seed 1 --copies 4 --order reverse --cut strict")
	_, questions, _ := printSheet("", append(args, "--key", path)...)
	_, out, _ := printSheet("", append(args, "--json")...)
	var listed []struct {
		Value, Read int
		Tree        string
	}
	text, _ := os.ReadFile(path)
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || json.Unmarshal([]byte(out), &listed) != nil || len(rows) != 5 {
		t.Fatalf("%v:\n%s%s", err, text, out)
	}
	for i, entry := range listed {
		_, solved, _ := printSheet(entry.Tree, "solve", "--order", "reverse", "--cut", "strict")
		row := rows[i+1]
		points := len(strings.Fields(row[4])) + len(strings.Fields(row[5])) // one for each value, and each cut
		if row[1] != strconv.Itoa(entry.Value) || row[3] != strconv.Itoa(entry.Read) || !strings.Contains(solved, "Best move: "+row[2]) ||
			strings.Count(solved, "-cut at") != len(strings.Fields(row[5])) || row[6] != strconv.Itoa(points) {
			t.Errorf("the row is %q for\n%s", row, solved)
		}
	}
	for _, convention := range []string{"α &gt; β", "right to left", "--copy 4 --cut strict --order reverse"} {
		if !strings.Contains(questions, convention) {
			t.Errorf("the sheet lacks %q", convention)
		}
	}
}

func TestAHandoutPrintsItsBoardsAndItsKeyAnswersAFixedTreeOnce(t *testing.T) {
	t.Parallel()
	const lesson = "## Board\n```tree game=tictactoe position=X../.O./...\n```\n## Fixed\n```tree algo=alphabeta\nRoot77(1,2)\n```\n## Own\n```tree level=3\n```\n"
	keyOf := func(copies string) (handout, key string) {
		path := filepath.Join(t.TempDir(), "key.html")
		_, handout, _ = printSheet(lesson, "sheet", "-", "--seed", "1", "--copies", copies, "--key", path)
		text, _ := os.ReadFile(path)
		return handout, string(text)
	}
	handout, one := keyOf("1")
	_, many := keyOf("5")
	if count := strings.Count(one, "Root77"); count == 0 || strings.Count(many, "Root77") != count || !strings.Contains(many, "Copy 5") {
		t.Errorf("the fixed tree is named %d times for one copy, and %d for five", count, strings.Count(many, "Root77"))
	}
	if pictures := strings.Count(handout, "<svg"); pictures != 3 {
		t.Errorf("the handout has %d pictures", pictures)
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
