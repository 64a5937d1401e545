// Package sheet prints problems for a class, and their key, as HTML for A4 paper.
package sheet

import (
	"context"
	"math/rand/v2"

	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/treeview"
)

// A Sheet is the copies that a class is given.
type Sheet struct {
	Title  string // the lesson's, if it has one
	level  problem.Level
	seed   int64
	copies [][]Item
}

// An Item is a problem with the teacher's text for it. It may lack either.
type Item struct {
	Title   string
	Text    []course.Paragraph
	Problem *problem.Problem
	Plan    settings.Plan // the problem's settings, and how to show them
}

func (item Item) search(words *say.Printer) (*treeview.Search, error) {
	return treeview.Record(context.Background(), subject.OfTree(narrate.New(words, item.Problem.Tree)), item.Plan)
}

// New sets the lesson's pages, if there is a lesson, and then a random problem, if there is a level.
func New(lesson *course.Lesson, level problem.Level, copies int, seed int64) *Sheet {
	s := &Sheet{level: level, seed: seed, copies: make([][]Item, copies)}
	r := generate.Source(seed)
	if lesson != nil {
		s.Title = lesson.Title
		for _, page := range lesson.Pages {
			s.add(r, page)
		}
	}
	if level != 0 {
		s.add(r, course.Page{Exhibit: &course.Exhibit{Setup: course.Setup{Level: level}}})
	}
	return s
}

// add puts a page on every copy. Each gets its own problem if the page has a level.
func (s *Sheet) add(r *rand.Rand, page course.Page) {
	var drawn []problem.Problem
	e := page.Exhibit
	if e != nil && e.Level != 0 {
		if e.Seeded {
			r = generate.Source(e.Seed)
		}
		drawn = e.Level.Copies(r, len(s.copies))
	}
	for i := range s.copies {
		item := Item{Title: page.Title, Text: page.Text}
		switch {
		case drawn != nil:
			item.Problem, item.Plan = &drawn[i], settings.Plan{Settings: drawn[i].Settings}
		case e != nil && e.Tree != nil:
			item.Plan = e.Plan()
			item.Problem = &problem.Problem{Tree: e.Tree, Settings: item.Plan.Settings}
		}
		s.copies[i] = append(s.copies[i], item)
	}
}
