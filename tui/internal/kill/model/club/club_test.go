package club

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"boyi/engine/source"
	"boyi/scoring"
)

func TestEveryNumberOfTheRulesHasItsOwnKey(t *testing.T) {
	t.Parallel()
	text := "[points]\n"
	for key := range points(new(scoring.RuleSet)) {
		text += key + " = " + strconv.Itoa(100+len(text)) + "\n"
	}
	set, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[int64]bool{}
	for field, value := range reflect.ValueOf(set.RuleSet).Fields() {
		if value.Kind() == reflect.Int {
			if value.Int() < 100 || seen[value.Int()] {
				t.Errorf("%s is %d", field.Name, value.Int())
			}
			seen[value.Int()] = true
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"name = \"x\"\nduel = \"official\"\n[points]\nspy_win = 6\n", "points.lord_win = 99999", "duel = 3", "[[points]]", awardFile(`"won"`, `"kills / 2"`), "a = “b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, err := parse(text)
		if _, worded := errors.AsType[*source.Error](err); err != nil && !worded {
			t.Fatalf("%v has no message", err)
		} else if err != nil {
			return
		}
		for key, value := range points(&set.RuleSet) {
			if max(*value, -*value) > maxPoints {
				t.Fatalf("%s is %d", key, *value)
			}
		}
	})
}

func awardFile(when, points string) string {
	return "[points]\nlord_win = 5\n[[award]]\nname = \"first\"\npoints = 1\n\n[[award]]\nname = \"x\"\nwhen = " + when + "\npoints = " + points + "\n"
}

func TestAwardsAreRoundedDown(t *testing.T) {
	t.Parallel()
	facts := scoring.Facts{Role: scoring.Spy, Winner: scoring.RebelCamp, Players: 5, DeathsBefore: 3, Killed: scoring.Counts{scoring.Rebel: 2}}
	for _, c := range []struct {
		when, points string
		want         int
	}{
		{`true`, `2`, 2}, {`true`, `"deaths_before / 2"`, 1}, {`true`, `"-deaths_before / 2"`, -2}, {`true`, `"0.29 * 100"`, 29},
		{`"winner == 'rebels' and role in ['spy', 'lord']"`, `"max(kills, killed_rebels + 1) % 2"`, 1},
		{`"not alive"`, `"won ? 0 : （players － 1）"`, 4}, {`"living_rebels > 0"`, `"6 / living_rebels"`, 0},
	} {
		set, err := parse(awardFile(c.when, c.points))
		if err != nil {
			t.Fatal(err)
		}
		if got, ok := set.awards[1].worth(facts); got != c.want || !ok {
			t.Errorf("%s, %s: got %d, %v", c.when, c.points, got, ok)
		}
	}
}

func TestAFaultyAwardIsPointedAt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ when, points, want string }{
		{`"role == 'Spy'"`, `1`, `9:1: club.formula_word found="Spy"`},
		{`"winner in ['rebel']"`, `1`, `9:1: club.formula_word found="rebel"`},
		{`"role = 'spy'"`, `1`, `9:1: club.formula_at`},
		{`"kills"`, `1`, `9:1: club.not_condition`},
		{`true`, `"death_before"`, `10:1: club.formula_word found="death_before"`},
		{`true`, `"players // 2"`, `10:1: games.formula_slashes`},
		{`true`, `"won"`, `10:1: club.not_points`},
		{`true`, `"len(1..1000000000)"`, `10:1: club.formula_word found=".."`},
		{`true`, `"repeat('x', 99)"`, `10:1: club.formula_word found="repeat"`},
		{`true`, `"` + strings.Repeat("1+", 500) + `1"`, `10:1: club.`},
		{`true`, "1\n[[award]]\npoints = 1", `11:3: club.incomplete`},
		{`true`, "1\nif = 1", `11:1: club.unknown_key`},
	} {
		if _, err := parse(awardFile(c.when, c.points)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s, %s: got %v", c.when, c.points, err)
		}
	}
}

func TestNoFunctionHidesADivisionByZero(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		when, points string
		ok           bool
	}{
		{`true`, `"min(3, players/0)"`, false}, {`"players / kills > 1"`, `1`, false}, {`true`, `"min(3, kills ** -1)"`, false},
		{`true`, `"kills > 0 ? 6 / kills : 1"`, true},
	} {
		set, err := parse(awardFile(c.when, c.points))
		if err != nil {
			t.Fatal(err)
		}
		if points, ok := set.awards[len(set.awards)-1].worth(scoring.Facts{Role: scoring.Spy, Players: 5}); ok != c.ok {
			t.Errorf("%s when %s gives %d, %t", c.points, c.when, points, ok)
		}
	}
}

func TestValidTOMLIsTakenAsItStands(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"name = \"“首杀”奖\"": "“首杀”奖", "name = '＃１ “A”'": "＃１ “A”", "name ＝ “周五”": "周五"} {
		if set, err := parse(text); err != nil || set.Name != want {
			t.Errorf("%s: got %+v (%v)", text, set, err)
		}
	}
}
