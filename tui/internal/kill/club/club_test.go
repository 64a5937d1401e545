package club

import (
	"errors"
	"reflect"
	"strconv"
	"testing"

	"boyi/engine/source"
	"boyi/scoring"
)

func TestEveryNumberOfTheRulesHasItsOwnKey(t *testing.T) {
	text := "[points]\n"
	for key := range points(new(scoring.Rules)) {
		text += key + " = " + strconv.Itoa(100+len(text)) + "\n"
	}
	set, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[int64]bool{}
	for field, value := range reflect.ValueOf(set.Rules).Fields() {
		if value.Kind() == reflect.Int {
			if value.Int() < 100 || seen[value.Int()] {
				t.Errorf("%s is %d", field.Name, value.Int())
			}
			seen[value.Int()] = true
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"name = \"x\"\nduel = \"official\"\n[points]\nspy_win = 6\n", "points.lord_win = 99999", "duel = 3", "[[points]]", "a = “b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, err := parse(text)
		if _, worded := errors.AsType[*source.Error](err); err != nil && !worded {
			t.Fatalf("%v has no message", err)
		} else if err != nil {
			return
		}
		for key, value := range points(&set.Rules) {
			if max(*value, -*value) > maxPoints {
				t.Fatalf("%s is %d", key, *value)
			}
		}
	})
}
