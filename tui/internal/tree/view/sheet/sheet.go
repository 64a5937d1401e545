// Package sheet prints problems for a class, and their key, as HTML for A4 paper.
package sheet

import (
	"context"
	"fmt"
	"slices"
	"strings"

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
	title  string // the lesson's, if it has one
	order  Order
	pages  []page
	random int // how many of those give each copy its own problem
}

// An Order says what to print.
type Order struct {
	Lesson      *course.Lesson // may be nil
	File        string         // the lesson's name
	Level       problem.Level  // of a problem after the lesson's pages, or 0
	Conventions settings.Choice
	Copies      int
	Seed        int64
}

// A page is the teacher's text, with a problem, a board or neither.
type page struct {
	course.Page
	place    int               // in the lesson, from 1
	number   int               // among the problems, from 1; 0 if it has none
	problems []problem.Problem // one for each copy, or one for all
	plan     settings.Plan
	seed     int64
	choice   settings.Choice // the conventions of a random problem
}

func (p page) isRandom() bool { return p.Exhibit != nil && p.Exhibit.Level != 0 }

func (p page) problemOn(copyIndex int) problem.Problem {
	return p.problems[min(copyIndex, len(p.problems)-1)]
}

func (p page) search(words *say.Printer, copyIndex int) (*treeview.Search, error) {
	return treeview.Record(context.Background(), subject.OfTree(narrate.New(words, p.problemOn(copyIndex).Tree)), p.plan)
}

// New sets the lesson's pages, if there is a lesson, and then a random problem, if there is a level.
func New(o Order) *Sheet {
	s := &Sheet{order: o}
	if o.Lesson != nil {
		s.title = o.Lesson.Title
		for _, p := range o.Lesson.Pages {
			s.add(p)
		}
	}
	if o.Level != 0 {
		s.add(course.Page{Exhibit: &course.Exhibit{Setup: course.Setup{Assignment: generate.Assignment{Level: o.Level}}}})
	}
	return s
}

// add gives each random page a seed of its own, with which the screen can find any copy's problem again.
func (s *Sheet) add(written course.Page) {
	p, e := page{Page: written, place: len(s.pages) + 1}, written.Exhibit
	switch {
	case p.isRandom():
		p.seed, p.choice = s.order.Seed+int64(s.random), s.order.Conventions.And(e.Choice)
		if e.Seeded {
			p.seed = e.Seed
		}
		for _, drawn := range e.Level.Copies(generate.Source(p.seed), s.order.Copies) {
			p.problems = append(p.problems, drawn.Under(p.choice.Conventions()))
		}
		p.plan = settings.PlanOf(p.problems[0])
		s.random++
	case e != nil && e.Tree != nil:
		p.plan = e.Plan()
		p.problems = []problem.Problem{p.plan.Problem(e.Tree)}
	}
	if p.problems != nil {
		p.number = len(s.problems()) + 1
	}
	s.pages = append(s.pages, p)
}

// problems returns the pages that have one.
func (s *Sheet) problems() []page {
	return slices.DeleteFunc(slices.Clone(s.pages), func(p page) bool { return p.problems == nil })
}

// opening says how to open a copy's problem on screen.
func (s *Sheet) opening(words *say.Printer, p page, copyIndex int) string {
	if !p.isRandom() {
		return words.Fill("sheet.open_page", say.Args{"file": s.order.File, "page": say.Int(p.place)})
	}
	command := fmt.Sprintf("boyi --level %d --seed %d --copy %d", p.Exhibit.Level, p.seed, copyIndex+1)
	for _, word := range p.choice.Words() {
		command += " --" + strings.Replace(word, "=", " ", 1)
	}
	return words.Fill("sheet.open_copy", say.Args{"command": command})
}
