package course

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/problem"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

// A Mode is what a page does with its tree.
type Mode string

// The modes.
const (
	Watch  Mode = "watch"
	Play   Mode = "play"
	Quiz   Mode = "quiz"
	Exam   Mode = "exam"
	Review Mode = "review" // a quiz on the kinds of question that have been missed
)

// End is the Step of a page that opens on a finished search.
const End = math.MaxInt

// A Setup says which mode is wanted, and how it is to begin.
type Setup struct {
	Mode Mode

	generate.Assignment // of a random problem; else its level is 0
	Seeded              bool

	Step     int   // in Watch
	Stops    Stops // in Watch
	Answer   bool  // in Watch, the last step has the model answer
	Computer bool  // in Play, the computer starts
	Verdicts bool  // in Play, every node shows its solution
}

// An Exhibit is a tree block: a tree, a game or a level of random problems, and how to show it.
type Exhibit struct {
	Setup
	Source string // the block as it was written
	Choice settings.Choice
	Start  games.Position // of a game by rules
	Tree   *engine.Tree   // nil for a game by rules or a random problem

	reading notation.Options
	place   source.Error // of the block's first line
}

// Subject returns what the block shows, which is nil if it draws its own trees.
func (e *Exhibit) Subject(words *say.Printer) subject.Subject {
	switch {
	case e.Tree != nil:
		return subject.OfTree(narrate.New(words, e.Tree))
	case e.Choice.HasGame():
		return subject.OfPosition(words, e.Start)
	}
	return nil
}

// Blame gives an error the block's place in the file. It returns nil for nil.
func (e *Exhibit) Blame(err error) error {
	fault, ok := source.InInput(err)
	if !ok {
		return err
	}
	placed := e.place
	placed.Code, placed.Args = fault.Code, fault.Args
	return &placed
}

// A word is a setting after the word "tree": name=value, name="some words" or a name alone.
type word struct {
	name, value string
	offset      int // in the file
}

var wordPattern = regexp.MustCompile(`([^\s\p{Z}=＝]+)(?:[\s\p{Z}]*[=＝][\s\p{Z}]*(?:["“']([^"”']*)["”']|([^\s\p{Z}]*)))?`)

func (r *reader) words(fence *ast.FencedCodeBlock) (words []word) {
	if fence.Info == nil {
		return nil
	}
	start := fence.Info.Segment.Start
	info := r.text[start:fence.Info.Segment.Stop]
	for _, place := range wordPattern.FindAllStringIndex(info, -1) {
		parts := wordPattern.FindStringSubmatch(info[place[0]:place[1]])
		w := word{strings.Map(source.Fold, parts[1]), strings.Map(source.Fold, parts[2]+parts[3]), start + place[0]}
		if parts[0] == parts[1] {
			w.value = settings.On
		}
		words = append(words, w)
	}
	return words
}

// A pageSetting is one that is about the page rather than the search.
type pageSetting struct {
	expects string // the values that it takes, for an error
	set     func(e *Exhibit, value string) (ok bool)
}

var pageSettings = map[string]pageSetting{
	"mode": {"watch, play, quiz, exam, review", func(e *Exhibit, value string) bool {
		e.Mode = Mode(value)
		return slices.Contains([]Mode{Watch, Play, Quiz, Exam, Review}, e.Mode)
	}},
	"step":  {"0, 1, 2, …, end", func(e *Exhibit, value string) bool { return setStep(&e.Step, value) }},
	"stops": {"cuts, playouts, 3,7,end", func(e *Exhibit, value string) bool { return e.Stops.read(value) }},
	"level": {"1, 2, …, " + say.Int(int(problem.LastLevel)), func(e *Exhibit, value string) bool {
		return setCount((*int)(&e.Level), value, 1, int(problem.LastLevel))
	}},
	"seed": {"0, 1, 2, …", func(e *Exhibit, value string) bool {
		seed, err := strconv.ParseInt(value, 10, 64)
		e.Seed, e.Seeded = seed, true
		return err == nil
	}},
	"first": {"player, computer", func(e *Exhibit, value string) bool {
		e.Computer = value == "computer"
		return e.Computer || value == "player"
	}},
	"verdicts": {"on, off", func(e *Exhibit, value string) bool { return setSwitch(&e.Verdicts, value) }},
	"answer":   {"on, off", func(e *Exhibit, value string) bool { return setSwitch(&e.Answer, value) }},
	"from": {"list, json, tuples, edges, …", func(e *Exhibit, value string) bool {
		e.reading.From = notation.Notation(value)
		return slices.Contains(notation.All(), e.reading.From)
	}},
	"root": {"max, min", func(e *Exhibit, value string) bool {
		e.reading.Root = map[string]engine.Kind{"max": engine.Max, "min": engine.Min}[strings.ToLower(value)]
		return e.reading.Root != engine.Alternate
	}},
	"branch": {"2, 3, 4, …", func(e *Exhibit, value string) bool { return setCount(&e.reading.Branch, value, 2, math.MaxInt32) }},
}

func setSwitch(on *bool, value string) bool {
	*on = value == settings.On
	return *on || value == settings.Off
}

func setCount(count *int, value string, least, most int) bool {
	n, err := strconv.Atoi(value)
	*count = n
	return err == nil && least <= n && n <= most
}

func (e *Exhibit) set(w word, among games.Registry) (err error) {
	own, isOwn := pageSettings[w.name]
	setting, isSearch := settings.Named(w.name)
	switch game := notation.Meaning(w.value); {
	case w.name == "game" && (game == notation.LastMove || game == notation.Minimax):
		e.reading.Game = game
	case isOwn:
		if !own.set(e, w.value) {
			return say.Fail("search.bad_word", say.Args{"setting": w.name, "found": w.value, "names": own.expects})
		}
	case isSearch:
		e.Choice, err = e.Choice.Read(setting, w.value)
		if setting == settings.Game {
			_, err = e.Choice.Game(among)
		}
	default:
		names := slices.AppendSeq(settings.Names(), maps.Keys(pageSettings))
		slices.Sort(names)
		return say.Fail("search.unknown_setting", say.Args{"found": w.name, "names": strings.Join(slices.Compact(names), ", ")})
	}
	return err
}

// exhibit reads a tree block.
func (r *reader) exhibit(fence *ast.FencedCodeBlock) (*Exhibit, error) {
	words, body := r.words(fence), string(fence.Lines().Value(r.source))
	e := &Exhibit{Source: string(fence.Info.Value(r.source)) + "\n" + body}
	e.place = *source.ErrorAt(r.text, words[0].offset, "", nil)
	places := map[string]int{}
	for _, w := range words[1:] {
		if _, twice := places[w.name]; twice {
			return nil, source.ErrorAt(r.text, w.offset, "lesson.twice", say.Args{"setting": w.name})
		}
		places[w.name] = w.offset
		err := e.set(w, r.games)
		if err != nil {
			return nil, r.placed(err, w.offset)
		}
	}
	if strings.TrimSpace(body) != "" {
		read, err := notation.Read(body, e.Choice.Reading(e.reading))
		if fault, failed := errors.AsType[*source.Error](err); failed {
			return nil, r.inBlock(fault, fence)
		}
		e.Tree = read.Tree
	}
	name, err := e.settle(places, r.games)
	if err != nil {
		return nil, r.placed(err, max(places[name], words[0].offset))
	}
	return e, nil
}

// placed gives an error a place in the file.
func (r *reader) placed(err error, offset int) error {
	if fault, ok := source.InInput(err); ok {
		return source.ErrorAt(r.text, offset, fault.Code, fault.Args)
	}
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		return source.ErrorAt(r.text, offset, fault.Code, fault.Args)
	}
	return err
}

var flagPattern = regexp.MustCompile(`--(\w+) `)

// inBlock moves an error from its place in a tree's text to the same place in the file.
func (r *reader) inBlock(fault *source.Error, fence *ast.FencedCodeBlock) *source.Error {
	if fault.Code == "notation.needs_branch" {
		return source.ErrorAt(r.text, fence.Info.Segment.Start, "lesson.needs_branch", fault.Args)
	}
	if flags, ok := fault.Args["flags"]; ok { // a block has settings where a command has flags
		fault.Args["flags"] = flagPattern.ReplaceAllString(flags, "$1=")
	}
	line := fence.Lines().At(min(max(fault.Line, 1), fence.Lines().Len()) - 1)
	characters := []rune(strings.TrimSuffix(r.text[line.Start:line.Stop], "\n"))
	if fault.Line <= fence.Lines().Len() {
		characters = characters[:min(max(fault.Column-1, 0), len(characters))]
	}
	return source.ErrorAt(r.text, line.Start+len(string(characters)), fault.Code, fault.Args)
}
