package season

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
)

// withoutCopies leaves out each log that holds nothing but the first games of
// another, however it was saved or commented. So a copy that was made in the
// middle of an evening is found too.
func withoutCopies(files []File) (kept []File, warnings []Warning) {
	copied := map[string]bool{}
	for _, group := range byFirstGame(files) {
		slices.SortStableFunc(group, fullestFirst)
		for i, f := range group {
			original, shared := closest(f, group[:i], copied)
			args := say.Args{"original": filepath.Base(original.Path), "games": say.Count(shared)}
			switch {
			case shared == f.Log.Len():
				copied[f.Path] = true
				warnings = append(warnings, Warning{f.Path, &source.Error{Code: "score.copy", Args: args}})
			case shared > 0:
				warnings = append(warnings, Warning{f.Path, &source.Error{Code: "score.partial_copy", Args: args}})
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return copied[f.Path] }), warnings
}

// byFirstGame groups the logs that begin with the same players and the same kill.
func byFirstGame(files []File) (groups [][]File) {
	places := map[string]int{}
	for _, f := range files {
		if f.Log.Len() == 0 {
			continue
		}
		g := f.Log.Game(0)
		key := strings.ToLower(fmt.Sprint(g.Names, g.Kills[:min(len(g.Kills), 1)]))
		if _, met := places[key]; !met {
			places[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], f)
	}
	return slices.DeleteFunc(groups, func(group []File) bool { return len(group) == 1 })
}

// fullestFirst prefers the log that says most, and then the one whose name has not grown a "copy".
func fullestFirst(a, b File) int {
	if a.Log.Len() != b.Log.Len() {
		return cmp.Compare(b.Log.Len(), a.Log.Len())
	}
	return cmp.Or(cmp.Compare(facts(b.Log), facts(a.Log)), cmp.Compare(len(a.Path), len(b.Path)))
}

func facts(log *gamelog.Log) int {
	count := len(log.Aliases())
	for g := range log.Outcomes() {
		count += len(g.Kills) + len(g.Adjustments) + min(int(g.Ruling), 1)
	}
	return count
}

// closest returns the log that begins with most of f's games, and how many those are.
func closest(f File, others []File, copied map[string]bool) (original File, shared int) {
	for _, other := range others {
		if copied[other.Path] {
			continue
		}
		if n := sharedGames(f.Log, other.Log); n > shared {
			original, shared = other, n
		}
	}
	return original, shared
}

// sharedGames counts the games with which a log and a fuller one both begin.
func sharedGames(log, fuller *gamelog.Log) (shared int) {
	next, stop := iter.Pull(fuller.Outcomes())
	defer stop()
	for g := range log.Outcomes() {
		other, _ := next() // it has as many
		same := slices.Equal(g.Kills, other.Kills) && slices.Equal(g.Roles, other.Roles)
		if shared == log.Len()-1 && !g.End.Over() { // the copy may have been made during this game
			same = slices.Equal(g.Kills, other.Kills[:min(len(g.Kills), len(other.Kills))])
		}
		if !same || !slices.EqualFunc(g.Names, other.Names, strings.EqualFold) {
			break
		}
		shared++
	}
	return shared
}
