package progress

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

const paperFormat = 1

// A paperRecord is a paper as it is kept in the data folder. Nodes are numbered in preorder.
type paperRecord struct {
	store.Stamp
	Tree      string                 `json:"tree"` // as a list
	Settings  []string               `json:"settings"`
	Level     problem.Level          `json:"level,omitempty"`
	Seed      int64                  `json:"seed,omitempty"`
	Copy      int                    `json:"copy,omitempty"`
	Page      string                 `json:"page,omitempty"`
	Values    map[engine.Node]string `json:"values"`
	Cuts      map[engine.Node]string `json:"cuts"` // the kind of each, by the first node that it skips
	Corrected bool                   `json:"corrected,omitempty"`
}

// A Paper is an exam paper with its tree. It is kept from its first mark until it is handed in.
type Paper struct {
	problem.Paper
	Problem             problem.Problem
	generate.Assignment        // of a random tree
	Page                string // of a lesson, if it is on one
	Corrected           bool   // it has been taken back, after its mistakes were shown
	HandedIn            bool

	kept  []byte       // what is on disk, or nil
	entry *store.Entry // where an earlier run left it, until it is changed
	slot  store.Slot[paperRecord]
}

// IsUnfinished reports whether something is written on the paper, and it has not been handed in.
func (p *Paper) IsUnfinished() bool { return len(p.Values)+len(p.Cuts) > 0 && !p.HandedIn }

const paperTag = "paper"

func paperShelf(home *store.Home) store.Shelf[paperRecord] {
	return store.NewShelf[paperRecord](home, "papers", paperFormat)
}

// readPapers returns those that can be read, the latest first, and the fault of any that cannot.
func readPapers(shelf store.Shelf[paperRecord]) (papers []*Paper, fault error) {
	for _, entry := range shelf.List() {
		var p *Paper
		open := func(kept paperRecord) (err error) {
			p, err = kept.paper()
			return err
		}
		kept, err := shelf.Read(entry)
		if err != nil || open(kept) != nil {
			_, fault = shelf.Take(entry, paperTag, open) // which deals with it as the store does with any such file
			continue
		}
		p.entry, p.kept = &entry, p.record().fingerprint()
		papers = append(papers, p)
	}
	return papers, fault
}

var cutKinds = map[string]search.CutKind{search.AlphaCut.String(): search.AlphaCut, search.BetaCut.String(): search.BetaCut}

func (r paperRecord) paper() (*Paper, error) {
	choice, err := settings.Parse(r.Settings...)
	if err != nil {
		return nil, err
	}
	read, err := notation.Read(r.Tree, notation.Options{})
	if err != nil {
		return nil, err
	}
	plan, err := choice.Plan(settings.InTree(read.Tree))
	asked := plan.Problem(read.Tree)
	if err != nil || !asked.SuitsExam() || r.Level < 0 || r.Level > problem.LastLevel || r.Copy < 0 || r.Copy > problem.MostCopies {
		return nil, store.ErrDamaged
	}
	p := &Paper{Paper: asked.Paper(), Problem: asked, Assignment: generate.Assignment{Level: r.Level, Seed: r.Seed, Copy: r.Copy}, Page: r.Page, Corrected: r.Corrected}
	maps.Copy(p.Values, r.Values)
	for first, name := range r.Cuts {
		kind, ok := cutKinds[name]
		if !ok || first <= engine.Root || int(first) >= read.Tree.Len() {
			return nil, store.ErrDamaged
		}
		p.SetCut(first, kind)
	}
	return p, nil
}

func (p *Paper) record() paperRecord {
	r := paperRecord{
		Tree: p.Problem.Text(), Settings: p.Plan().Choice().Words(),
		Level: p.Level, Seed: p.Seed, Copy: p.Copy, Page: p.Page, Values: maps.Clone(p.Values), Cuts: map[engine.Node]string{}, Corrected: p.Corrected,
	}
	for _, cut := range p.Cuts {
		r.Cuts[cut.First] = cut.Kind.String()
	}
	return r
}

func (r paperRecord) fingerprint() []byte {
	data, _ := json.Marshal(r) // strings and numbers cannot fail
	return data
}

// Papers returns those that are unfinished, the latest first.
func (t *Tracker) Papers() []*Paper { return t.papers }

// PaperOn returns the unfinished paper on a tree, on a lesson's page or off all, or nil.
// A paper is passed over if it was begun under other settings than those that are given.
func (t *Tracker) PaperOn(tree *engine.Tree, page string, given settings.Choice) *Paper {
	for _, p := range t.papers {
		if p.Page == page && p.Problem.Tree.Len() == tree.Len() && p.Problem.Text() == (problem.Problem{Tree: tree}).Text() && p.agreesWith(given) {
			return p
		}
	}
	return nil
}

// Plan returns the search that the paper asks for.
func (p *Paper) Plan() settings.Plan { return settings.PlanOf(p.Problem) }

func (p *Paper) agreesWith(given settings.Choice) bool {
	asked := p.Plan().Choice().And(given).Fit(settings.InTree(p.Problem.Tree))
	return asked.Settings == p.Problem.Settings
}

// Keep saves a paper if it has changed, or clears it away once there is nothing to come back to.
func (t *Tracker) Keep(p *Paper) tea.Cmd {
	r, isUnfinished := p.record(), p.IsUnfinished()
	var now []byte
	if isUnfinished {
		now = r.fingerprint()
	}
	if bytes.Equal(now, p.kept) {
		return nil
	}
	p.kept = now
	t.papers = slices.DeleteFunc(slices.Clone(t.papers), func(other *Paper) bool { return other == p })
	if isUnfinished {
		t.papers = slices.Insert(t.papers, 0, p)
	}
	return ui.Commit(t.words.Text("file.saving"), func() tea.Msg {
		if p.slot.IsZero() && p.entry != nil {
			p.slot, _ = t.shelf.Take(*p.entry, paperTag, func(paperRecord) error { return nil }) // if another window has, this is a copy
		}
		if p.slot.IsZero() {
			p.slot = t.shelf.NewSlot(paperTag)
		}
		keep := p.slot.Clear
		if isUnfinished {
			keep = func() error { return p.slot.Write(r) }
		}
		if err := keep(); err != nil {
			return ui.Refusal(t.words.Fill("exam.not_kept", say.Args{"cause": t.words.Cause(err)}))
		}
		return nil
	})
}
