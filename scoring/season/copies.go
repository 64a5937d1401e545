package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
)

// A sketch is what a game says, however it was saved or commented, and in whatever order its roster is.
type sketch struct {
	names, roles, kills, points string
	shape                       string // the roles and the kills by seat, which a corrected name leaves alone
	isOver                      bool
}

func sketchesOf(log *gamelog.Log) (sketches []sketch) {
	const enough = 100 // games
	for g := range log.All() {
		var names, roles []string
		for seat, role := range g.Roles {
			names, roles = append(names, strings.ToLower(g.Name(seat))), append(roles, strings.ToLower(g.Name(seat))+role.Code())
		}
		kills := ""
		for _, k := range g.Kills {
			if k.Killer != scoring.NoKiller {
				kills += names[k.Killer]
			}
			kills += fmt.Sprintln(">", names[k.Victim], k.Kind)
		}
		slices.Sort(names)
		slices.Sort(roles)
		sketches = append(sketches, sketch{
			names:  strings.Join(names, "\n"),
			roles:  strings.Join(roles, "\n"),
			kills:  kills,
			points: fmt.Sprint(g.Ruling, g.Adjustments, g.Rules),
			shape:  fmt.Sprintf("%d %v", g.Roles, g.Kills),
			isOver: g.Counts(),
		})
		if len(sketches) == enough {
			break
		}
	}
	return sketches
}

// precedes reports whether a game is another, or that as it stood in the middle.
func (p sketch) precedes(q sketch) bool {
	return p.names == q.names && p.points == q.points && (p.roles == q.roles && p.kills == q.kills || !p.isOver && strings.HasPrefix(q.kills, p.kills))
}

// resembles reports whether a game is another with its roles, its kills or one name corrected.
func (p sketch) resembles(q sketch) bool {
	if p.names == q.names {
		return p.names != "" && (p.roles == q.roles || p.kills == q.kills && p.kills != "")
	}
	names, others := strings.Split(p.names, "\n"), strings.Split(q.names, "\n")
	renamed := slices.DeleteFunc(names, func(name string) bool { return slices.Contains(others, name) })
	return p.shape == q.shape && len(others) > 2 && len(renamed) == 1
}

// A candidate is a log that may be another's copy.
type candidate struct {
	File
	sketches []sketch
	evening  string
	isDated  bool
}

// A kinship is what two logs are to each other.
type kinship uint8

const (
	strangers kinship = iota
	rivals            // one may be a corrected copy
	copied            // the lesser holds nothing but the first games of the fuller
)

// leaveOutCopies drops each log that is sure to be a copy, and notes those that may be.
func (s *Season) leaveOutCopies() {
	var all []candidate
	for _, f := range s.all {
		if f.Log.Len() > 0 {
			all = append(all, candidate{f, sketchesOf(f.Log), Evening(f.Path), IsDated(f.Path)})
		}
	}
	slices.SortStableFunc(all, fullestFirst)
	dropped := map[string]bool{}
	var pairs [][2]File
	for i, lesser := range all {
		for _, fuller := range all[:i] {
			original, duplicate := fuller.File, lesser.File
			kin := compare(lesser, fuller)
			if said, ok := lesser.saysOf(fuller.File); ok {
				kin = said
			} else if said, ok := fuller.saysOf(lesser.File); ok {
				kin, original, duplicate = said, duplicate, original
			}
			switch {
			case dropped[fuller.Path] || dropped[lesser.Path]:
			case kin == copied:
				dropped[duplicate.Path] = true
				s.Notes = append(s.Notes, Remark{duplicate.Path, &source.Error{Code: "score.copy", Args: source.Args{"original": baseName(original.Path)}}})
			case kin == rivals:
				pairs = append(pairs, [2]File{original, duplicate})
			}
		}
	}
	s.Files = slices.DeleteFunc(slices.Clone(s.all), func(f File) bool { return dropped[f.Path] })
	s.Rivals = slices.DeleteFunc(pairs, func(pair [2]File) bool { return dropped[pair[0].Path] || dropped[pair[1].Path] })
}

// fullestFirst prefers the log that says most, and then the one whose name has not grown a "copy".
func fullestFirst(a, b candidate) int {
	last := func(c candidate) int { return len(c.sketches[len(c.sketches)-1].kills) }
	return cmp.Or(cmp.Compare(b.Log.Len(), a.Log.Len()), cmp.Compare(last(b), last(a)), cmp.Compare(len(b.Log.Aliases()), len(a.Log.Aliases())), cmp.Compare(len(a.Path), len(b.Path)))
}

// saysOf returns what a line of the log says of another file, if one does.
func (c candidate) saysOf(other File) (kinship, bool) {
	for _, k := range c.Log.Kinships() {
		if k.File == source.Normal(baseName(other.Path)) && k.IsCopy {
			return copied, true
		} else if k.File == source.Normal(baseName(other.Path)) {
			return strangers, true
		}
	}
	return strangers, false
}

// compare goes by the games. Two dates can have one game alike by chance, but hardly two.
func compare(lesser, fuller candidate) kinship {
	a, b := lesser.evening, fuller.evening
	bothDated := lesser.isDated && fuller.isDated
	sameName := a == b || bothDated && (strings.HasSuffix(a, b) || strings.HasSuffix(b, a)) // one may lack the year
	twoDates := bothDated && !sameName
	oneEvening := sameName || !twoDates && (growsFrom(stem(lesser.Path), stem(fuller.Path)) || growsFrom(stem(fuller.Path), stem(lesser.Path)))
	same, alike := 0, 0
	for i, p := range lesser.sketches {
		if p.precedes(fuller.sketches[i]) && (p.kills != "" || i > 0 || oneEvening) {
			same++
		} else if oneEvening && p.resembles(fuller.sketches[i]) {
			alike++
		}
	}
	isWhole := same == lesser.Log.Len() || lesser.Log.Text() == fuller.Log.Text()
	switch {
	case isWhole && (oneEvening || !twoDates && same > 1):
		return copied
	case same > 1, same == 1 && !twoDates, alike > 0:
		return rivals
	case oneEvening && slices.ContainsFunc(lesser.sketches, func(p sketch) bool { return p.isOver && slices.ContainsFunc(fuller.sketches, p.precedes) }):
		return rivals
	}
	return strangers
}

// growsFrom reports whether a name is another with more added, as a copy's is. week10 does not grow from week1.
func growsFrom(name, other string) bool {
	rest, ok := strings.CutPrefix(name, other)
	return ok && rest != "" && (rest[0] < '0' || rest[0] > '9') || len(name) > len(other) && strings.HasSuffix(name, " "+other)
}
