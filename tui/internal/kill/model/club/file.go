package club

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/pelletier/go-toml/v2"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// maxPoints keeps the sum over any log far from overflowing.
const maxPoints = 10_000

// points gives the numbers of the score table their names in the file.
func points(r *scoring.RuleSet) map[string]*int {
	return map[string]*int{
		"lord_win": &r.LordWin, "lord_per_loyalist": &r.LordPerLoyalist,
		"loyalist_win": &r.LoyalistWin, "loyalist_per_loyalist": &r.LoyalistPerLoyalist,
		"duel_lost": &r.DuelLost, "duel_per_player": &r.DuelPerPlayer,
		"rebel_win": &r.RebelWin, "rebel_per_rebel": &r.RebelPerRebel, "spy_alive": &r.SpyAlive,
		"spy_win": &r.SpyWin, "spy_per_player": &r.SpyPerPlayer, "lord_last_to_fall": &r.LordLastToFall,
		"loyal_kills_rebel": &r.LoyalKillsRebel, "loyal_kills_spy": &r.LoyalKillsSpy,
		"rebel_kills_lord": &r.RebelKillsLord, "rebel_kills_loyalist": &r.RebelKillsLoyalist,
		"rebel_kills_spy": &r.RebelKillsSpy,
	}
}

// settings are what a club's file says.
type settings struct {
	Name   string         `toml:"name"`
	Duel   string         `toml:"duel"`
	Points map[string]int `toml:"points"`
	Awards []struct {
		Name   string `toml:"name"`
		When   any    `toml:"when"`   // a formula, or true or false
		Points any    `toml:"points"` // a formula, or a number
	} `toml:"award"`
}

var duels = map[string]scoring.Duel{"hdoj": scoring.LordKills, "official": scoring.NoLoyalists, "none": scoring.NoDuel}

func parse(text string) (*Set, error) {
	text = disk.UnixLines(text)
	if err := toml.Unmarshal([]byte(text), new(struct{})); err != nil { // valid TOML is taken as it stands
		text = strings.Map(foldOutsideStrings(), text)
	}
	file := settings{Duel: "hdoj"}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return nil, placed(text, err)
	}
	duel, known := duels[strings.ToLower(strings.Map(source.Fold, file.Duel))]
	if !known {
		return nil, atKey(text, 0, "duel", "club.duel", say.Args{"found": file.Duel})
	}
	set := &Set{RuleSet: scoring.HDOJ()}
	set.Name, set.Duel = file.Name, duel
	fault := cmp.Or(set.takePoints(file, text), set.takeAwards(file, text))
	if fault != nil {
		return nil, fault
	}
	return set, nil
}

func (s *Set) takePoints(file settings, text string) *source.Error {
	numbers := points(&s.RuleSet)
	for _, key := range slices.Sorted(maps.Keys(file.Points)) {
		value := file.Points[key]
		if numbers[key] == nil {
			keys := strings.Join(slices.Sorted(maps.Keys(numbers)), ", ")
			return atKey(text, 0, key, "club.unknown_points", say.Args{"found": key, "keys": keys})
		} else if value < -maxPoints || value > maxPoints {
			return atKey(text, 0, key, "club.range", say.Args{"found": say.Int(value), "limit": say.Int(maxPoints)})
		}
		*numbers[key] = value
	}
	return nil
}

func (s *Set) takeAwards(file settings, text string) *source.Error {
	var terms []scoring.Award
	start := 0 // of the award's table in the text
	for i, written := range file.Awards {
		start = lineWithKey(text, start+min(i, 1), "award")
		if i == maxAwards {
			return atKey(text, start, "award", "club.too_many", say.Args{"limit": say.Int(maxAwards)})
		} else if written.Name == "" || written.Points == nil {
			return atKey(text, start, "award", "club.incomplete", nil)
		}
		if written.When == nil {
			written.When = true
		}
		when, fault := compile(fmt.Sprint(written.When), "club.not_condition", expr.AsBool())
		if fault != nil {
			return atKey(text, start, "when", fault.Code, fault.Args)
		}
		points, fault := compile(fmt.Sprint(written.Points), "club.not_points", expr.AsFloat64())
		if fault != nil {
			return atKey(text, start, "points", fault.Code, fault.Args)
		}
		failure := atKey(text, start, "points", "club.no_points", say.Args{"name": written.Name, "limit": say.Int(maxPoints)})
		s.awards = append(s.awards, &award{written.Name, when, points, failure})
		terms = append(terms, s.awards[i].forScoring())
	}
	s.RuleSet = s.WithAwards(terms...)
	return nil
}

// foldOutsideStrings forgives a Chinese input method's ＝, ５ and “quotes”.
func foldOutsideStrings() func(rune) rune {
	quoted := false
	return func(r rune) rune {
		plain := source.Fold(r)
		quoted = quoted != (plain == '"') && r != '\n'
		if quoted && plain != '"' {
			return r
		}
		return plain
	}
}

// placed words the TOML decoder's error.
func placed(text string, err error) error {
	fault := &source.Error{Code: "club.syntax"}
	place, ok := errors.AsType[*toml.DecodeError](err)
	if strict, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		place, ok = &strict.Errors[0], true
		fault.Code, fault.Args = "club.unknown_key", say.Args{"found": strings.Join(place.Key(), ".")}
	}
	if lines := strings.Split(text, "\n"); ok {
		row, column := place.Position()
		fault.Line = min(max(row, 1), len(lines))
		fault.Text = lines[fault.Line-1]
		fault.Column = len([]rune(fault.Text[:min(max(column-1, 0), len(fault.Text))])) + 1
	}
	return fault
}

// atKey returns an error at the first line from an offset that has a key, if there is one.
func atKey(text string, from int, key, code string, args say.Args) *source.Error {
	offset := lineWithKey(text, from, key)
	if offset == len(text) {
		return &source.Error{Code: code, Args: args}
	}
	return source.ErrorAt(text, offset+strings.Index(text[offset:], key), code, args)
}

// lineWithKey returns where the next line begins that sets a key or opens its
// table, or else the end of the text. It passes over a line that has begun.
func lineWithKey(text string, from int, key string) int {
	offset := 0
	for line := range strings.Lines(text) {
		name, _, _ := strings.Cut(line, "=")
		name, _, _ = strings.Cut(name, "#")
		name = name[strings.LastIndex(name, ".")+1:] // a key may name its table too
		if offset >= from && strings.Trim(name, " \t\n\"'[]") == key {
			break
		}
		offset += len(line)
	}
	return offset
}
