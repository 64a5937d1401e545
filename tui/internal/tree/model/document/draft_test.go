package document_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"boyi/engine"
	"boyi/tui/internal/history"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/document"
)

var english = &say.Printer{Language: say.English}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newDraftFolder gives the test a data folder of its own, and returns where the drafts go.
func newDraftFolder(t *testing.T) string {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	folder := filepath.Join(disk.DataFolder(), "drafts")
	must(t, os.MkdirAll(folder, 0o700))
	return folder
}

// leaveDraft puts a sample where a run with the id 4242 would have left it, with its name changed if one is given.
func leaveDraft(t *testing.T, sample string, rename ...string) (folder string) {
	text, err := disk.Read(filepath.Join("testdata", sample))
	must(t, err)
	folder = newDraftFolder(t)
	must(t, disk.Write(filepath.Join(folder, "2026-01-02 15.04.05.000000 4242.json"), []byte(strings.NewReplacer(rename...).Replace(text))))
	return folder
}

func restore(t *testing.T) *document.Document {
	t.Helper()
	drafts := document.Drafts()
	if len(drafts) != 1 {
		t.Fatalf("the drafts are %v", drafts)
	}
	d, err := drafts[0].Restore(english)
	must(t, err)
	if offered := drafts[0].Title(english); offered != d.Title() {
		t.Errorf("%q opened as %q", offered, d.Title())
	}
	return d
}

func TestDraftFormat1StillOpens(t *testing.T) {
	leaveDraft(t, "draft-1.json")
	d := restore(t)
	if v := d.Current(); d.Title() != "homework.txt" || !d.Unsaved() || d.Solution.Value(engine.Root) != 8 ||
		v.Fault == nil || v.Source() != "# week 3\n[[9,12,8],[2,4,6],[14,5\n" {
		t.Errorf("restored %q, worth %v, with the text %q", d.Title(), d.Solution.Value(engine.Root), v.Source())
	}
}

func TestDraftFormat2StillOpens(t *testing.T) {
	leaveDraft(t, "draft-2.json")
	d := restore(t)
	if !d.Tree.HasPayoffs() || d.Tree.Len() != 3 || d.Encoding != "big5" || d.Current().Source() != "[(1,2),(3,0)]\n" {
		t.Errorf("restored %d nodes in %q, with the text %q", d.Tree.Len(), d.Encoding, d.Current().Source())
	}
}

func TestADraftNamedByAMessageOutlivesTheMessage(t *testing.T) {
	for message, want := range map[string]string{"app.pasted": "pasted", "example.long_gone": "Unnamed tree"} {
		leaveDraft(t, "draft-1-example.json", "example.name_exercise", message)
		if d := restore(t); d.Title() != want || d.Current().Source() != "[[417,12],[2,938]]\n" {
			t.Errorf("%s: restored %q, with the text %q", message, d.Title(), d.Current().Source())
		}
	}
}

func TestANewDraftIsNamedInWords(t *testing.T) {
	newDraftFolder(t)
	d, err := document.Read(&say.Printer{Language: say.Chinese}, "app.pasted", "", "(a,(b))", document.Instructions{})
	must(t, err)
	d.Apply(d.Typed("(a,(c))"))
	must(t, d.KeepDraft()())
	if got := restore(t).Title(); got != "粘贴的内容" {
		t.Errorf("the draft is called %q", got)
	}
}

func TestTheDraftOfARunningCopyIsLeftAlone(t *testing.T) {
	lock := flock.New(filepath.Join(leaveDraft(t, "draft-1.json"), "4242.lock"))
	must(t, lock.Lock())
	must(t, os.Chtimes(lock.Path(), time.Time{}, time.Now().Add(-time.Hour)))
	for range 2 {
		if drafts := document.Drafts(); len(drafts) != 0 {
			t.Fatalf("offered %v", drafts)
		}
	}
	must(t, lock.Close())
	restore(t)
	if _, err := os.Stat(lock.Path()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the lock of the run that ended is still there (%v)", err)
	}
}

func TestOnlyOneCopyGetsADraft(t *testing.T) {
	leaveDraft(t, "draft-1.json")
	offered := document.Drafts()[0]
	restore(t)
	_, err := offered.Restore(english)
	if err == nil || !strings.Contains(english.Error(err), "another window") {
		t.Errorf("the second got %v", err)
	}
}

// These were written before boyi asked about such texts, or read them as it does now.
func TestADraftOpensAsTheTreeThatItWas(t *testing.T) {
	for _, c := range []struct {
		tree, text string
		value      float64
		nodes      int
	}{
		{"[4,11,7,2]\n", "[4, 11, 7, 2]", 11, 5},
		{"(((3,1),(1,4)),((2,2),(5,0)))\n", "[[(3,1),(1,4)],[(2,2),(5,0)]]", 3, 15},
		{"# MIN moves first\n((3,12),(2,4))\n", "MIN moves first\n[[3,12],[2,4]]", 3, 7},
		{"(3,(2,(1)),(1))\n", "", 1, 4},
		{"(A,12,0.75)\n", `\begin{forest}[A [$\frac12$] [0.75]]\end{forest}`, 12, 3},
		{"[4,9]\n", "t = [4,9]\nprint(t)", 9, 3},
	} {
		kept, err := json.MarshalIndent(map[string]string{"name": "mine", "tree": c.tree, "text": c.text}, "", "  ")
		must(t, err)
		must(t, disk.Write(filepath.Join(newDraftFolder(t), "1 4242.json"), append([]byte(`{"format": 2,`), kept[1:]...)))
		d := restore(t)
		if got := d.Solution.Value(engine.Root); got != c.value || d.Tree.Len() != c.nodes {
			t.Errorf("%q opened with %d nodes, worth %v", c.tree, d.Tree.Len(), got)
		}
		if c.text != "" && d.Current().Source() != c.text {
			d.Apply(d.Stepped(history.Undo))
		}
		if c.text != "" && d.Current().Source() != c.text {
			t.Errorf("the text %q is lost", c.text)
		}
	}
}
