package document_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/tui/internal/history"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/tree/model/document"
)

var english = &say.Printer{Language: say.English}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// leaveDraft puts a sample where a run with the id 4242 would have left it, with its name changed if one is given.
func leaveDraft(t *testing.T, sample string, rename ...string) *store.Home {
	text, err := disk.Read(filepath.Join("testdata", sample))
	must(t, err)
	home := storetest.Home(t)
	storetest.Put(t, home, "drafts/2026-01-02 15.04.05.000000 4242.json", strings.NewReplacer(rename...).Replace(text))
	return home
}

func restore(t *testing.T, home *store.Home) *document.Document {
	t.Helper()
	drafts := document.Drafts(home)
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
	t.Parallel()
	home := leaveDraft(t, "draft-1.json")
	d := restore(t, home)
	if v := d.Current(); d.Title() != "homework.txt" || !d.Unsaved() || d.Solution.Value(engine.Root) != 8 ||
		v.Fault == nil || v.Source() != "# week 3\n[[9,12,8],[2,4,6],[14,5\n" {
		t.Errorf("restored %q, worth %v, with the text %q", d.Title(), d.Solution.Value(engine.Root), v.Source())
	}
}

func TestDraftFormat2StillOpens(t *testing.T) {
	t.Parallel()
	home := leaveDraft(t, "draft-2.json")
	d := restore(t, home)
	if !d.Tree.HasPayoffs() || d.Tree.Len() != 3 || d.Encoding != "big5" || d.Current().Source() != "[(1,2),(3,0)]\n" {
		t.Errorf("restored %d nodes in %q, with the text %q", d.Tree.Len(), d.Encoding, d.Current().Source())
	}
}

func TestADraftNamedByAMessageOutlivesTheMessage(t *testing.T) {
	t.Parallel()
	for message, want := range map[string]string{"app.pasted": "pasted", "example.long_gone": "Unnamed tree"} {
		home := leaveDraft(t, "draft-1-example.json", "example.name_exercise", message)
		if d := restore(t, home); d.Title() != want || d.Current().Source() != "[[417,12],[2,938]]\n" {
			t.Errorf("%s: restored %q, with the text %q", message, d.Title(), d.Current().Source())
		}
	}
}

func TestANewDraftIsNamedInWords(t *testing.T) {
	t.Parallel()
	home := storetest.Home(t)
	d, err := document.Read(&say.Printer{Language: say.Chinese}, "app.pasted", "", "(a,(b))", document.Instructions{})
	must(t, err)
	d.Apply(d.Typed("(a,(c))"))
	must(t, d.KeepDraft(home)())
	if got := restore(t, home).Title(); got != "粘贴的内容" {
		t.Errorf("the draft is called %q", got)
	}
}

func TestTheDraftOfAnOpenWindowIsLeftAlone(t *testing.T) {
	t.Parallel()
	first := leaveDraft(t, "draft-1.json")
	second := storetest.Beside(t, first)
	restore(t, first)
	if drafts := document.Drafts(second); len(drafts) != 0 {
		t.Fatalf("offered %v", drafts)
	}
	first.Close()
	restore(t, second)
}

func TestOnlyOneCopyGetsADraft(t *testing.T) {
	t.Parallel()
	home := leaveDraft(t, "draft-1.json")
	offered := document.Drafts(home)[0]
	restore(t, home)
	_, err := offered.Restore(english)
	if err == nil || !strings.Contains(english.Error(err), "another window") {
		t.Errorf("the second got %v", err)
	}
}

// These were written before boyi asked about such texts, or read them as it does now.
func TestADraftOpensAsTheTreeThatItWas(t *testing.T) {
	t.Parallel()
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
		home := storetest.Home(t)
		storetest.Put(t, home, "drafts/1 4242.json", `{"format": 2,`+string(kept[1:]))
		d := restore(t, home)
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
