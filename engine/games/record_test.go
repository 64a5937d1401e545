package games_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine/games"
	"boyi/engine/source"
)

func TestARecordReadsBack(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		g := rapid.SampledFrom(games.BuiltIn().Listed).Draw(r, "game")
		p, _ := g.Parse("", g.Look == games.Heaps && rapid.Bool().Draw(r, "misere"))
		for range 2 { // the second time, from a board or heaps
			for left := rapid.IntRange(0, 35).Draw(r, "moves"); left > 0 && p.Moves() != nil; left-- {
				p = p.Play(rapid.SampledFrom(p.Moves()).Draw(r, "move"))
			}
			want := games.Record{End: p, Players: [2]string{rapid.String().Draw(r, "name"), `C:\"张三"] {1. x`}, Forfeit: games.Side(rapid.IntRange(0, 2).Draw(r, "forfeit"))}
			text := want.String()
			got, err := games.BuiltIn().ReadRecords(strings.ReplaceAll(text, "\n", "\r\n"))
			if err != nil || !games.IsRecord(text) || len(got) != 1 || got[0].String() != text || got[0].Players != want.Players ||
				got[0].End.Snapshot() != p.Snapshot() || got[0].End.IsMisere() != p.IsMisere() {
				r.Fatalf("%s reads as %v, %v", text, got, err)
			}
			if p, err = g.Parse(p.Snapshot(), p.IsMisere()); err != nil {
				return // there are no heaps left
			}
		}
	})
}

func TestRecordsOfEveryFormatOpen(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/record-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	records, err := games.BuiltIn().ReadRecords(string(text))
	if err != nil || len(records) != 2 {
		t.Fatal(records, err)
	}
	if four, nim := records[0], records[1]; four.End.String() != "4433552" || four.Winner() != games.First ||
		nim.End.String() != "0,2" || !nim.End.IsMisere() || nim.Winner() != games.First {
		t.Errorf("they are\n%s\n%s", four, nim)
	}
}

func TestOthelloInPGN(t *testing.T) {
	t.Parallel()
	const tags = "[Event \"Club night\"]\n[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"64-0\"]\n"
	for _, moves := range []string{
		"1. D3 C3\n2. B3 D2\n3. E1 D6\n4. D7 E3\n5. F4\n",
		"1.d3 {a 2. comment} 1...c3 2.b3 d2 ; more\n3.e1 d6 4.d7 e3 5.f4 64-0",
		"1. d3! c3?? 2. b3 d2?! 3. e1 d6 4. d7 e3 5. f4！",
		"d3 c3 b3 d2 e1 d6 d7 e3 Ｆ４ pass pass",
	} {
		records, err := games.BuiltIn().ReadRecords(tags + moves)
		if err != nil || len(records) != 1 || records[0].End.String() != "d3c3b3d2e1d6d7e3f4" || records[0].Players != [2]string{"Ann", "Bo"} {
			t.Errorf("%q reads as %v, %v", moves, records, err)
		}
	}
}

func TestAFaultInARecordHasItsPlace(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		"[White \"a\"]\n\n1. e4 e5":                              {"3:4:", "games.illegal_disc"},
		"[Game \"connect4\"]\n1. 4 4 1-0\n1. 3 3 0-1":            {"3:4:", "games.move_after_end"},
		"[Boyi \"2\"]\n":                                         {"file.newer"},
		"[Boyi \"1\"]\n[Game \"chess\"]":                         {"2:8:", "games.bad_tag"},
		"[Black \"a\"]\n[FEN \"8/8\"]\n1. f5":                    {"2:7:", "games.bad_tag"},
		"[Boyi \"1\"]\n[Game \"nim\"]\n[Position \"1,x\"]":       {"3:12:", "games.bad_count"},
		"[Boyi \"1\"]\n[Game \"nim\"]\n[Position \"1\"]\n1. 0 0": {"4:6:", "games.move_after_end"},
		"[Black \"a\"]\n1. f5 {never closed":                     {"2:7:"},
	} {
		_, err := games.BuiltIn().ReadRecords(text)
		if fault, ok := errors.AsType[*source.Error](err); !ok || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(fault.Error(), part) }) {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
}
