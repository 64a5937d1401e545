package gamelog

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"sync"

	"boyi/engine/source"
	"boyi/scoring"
)

// A sheet has a header, and a row for each player of each game.
type sheet struct {
	separator rune
	columns   []column
	game      [2]string // the date and the number of the one in hand
	rows      []sheetRow
}

type column uint8

const (
	unknownColumn column = iota
	dateColumn
	gameColumn
	seatColumn
	playerColumn
	roleColumn
	generalColumn
	killerColumn
	orderColumn
	aliveColumn
	resultColumn // or a remark
	scoreColumn  // boyi works that out
)

// headers are each column's, in lower case and without spaces.
var headers = [...]string{
	dateColumn:    "date|日期",
	gameColumn:    "game|gameno|gamenumber|round|match|局|局数|局次|局号|场次|对局|第几局|局數",
	seatColumn:    "seat|座位|座次|位置|号位",
	playerColumn:  "player|name|玩家|姓名|名字|昵称|选手",
	roleColumn:    "role|identity|身份|角色",
	generalColumn: "general|hero|character|武将|武將",
	killerColumn:  "killer|killedby|slainby|被谁杀|被谁杀死|被谁击杀|被谁杀的|凶手|击杀者|死于|被誰殺|兇手",
	orderColumn:   "order|deathorder|orderofdeath|died|death|阵亡顺序|死亡顺序|出局顺序|顺序|第几个死|陣亡順序",
	aliveColumn:   "alive|survived|status|存活|是否存活|状态",
	resultColumn:  "result|winner|note|notes|remark|comment|结果|胜负|胜方|备注",
	scoreColumn:   "|score|points|得分|分数|积分|序号",
}

type sheetRow struct {
	cells [len(headers)]string
	at    line
}

// parseHeader returns the sheet that a line is the header of, or nil.
func parseHeader(l *line) *sheet {
	for _, separator := range "\t,;| " {
		s := &sheet{separator: separator}
		for _, cell := range s.cells(l) {
			key := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "").Replace(strings.ToLower(cell))
			found := slices.IndexFunc(headers[1:], func(words string) bool { return slices.Contains(strings.Split(words, "|"), key) })
			s.columns = append(s.columns, column(found+1))
		}
		if slices.Contains(s.columns, playerColumn) && slices.Contains(s.columns, roleColumn) {
			return s
		}
	}
	return nil
}

// check refuses a header that has a column which is not understood, or lacks the killers.
func (s *sheet) check(header *line) *source.Error {
	for i, c := range s.columns {
		if c == unknownColumn || c < resultColumn && slices.Contains(s.columns[:i], c) {
			return header.faultIn(s.cells(header)[i], "log.unknown_column", nil)
		}
	}
	if !slices.Contains(s.columns, killerColumn) {
		return header.faulty("log.no_killers", nil)
	}
	return nil
}

// spacedCell matches a word, or one of the headers that have spaces of their own.
var spacedCell = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i:killed by|slain by|death order|order of death|game no|game number)\b\S*|\S+`)
})

func (s *sheet) cells(l *line) []string {
	text := strings.Map(func(r rune) rune {
		if r == '\t' && s.separator == '\t' {
			return r
		}
		return foldRune(r)
	}, l.raw)
	if s.separator == ' ' {
		return spacedCell().FindAllString(strings.Join(strings.Fields(text), " "), -1)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = s.separator, true
	cells, _ := reader.Read() // lazy quotes leave nothing to fail on
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// read takes in a row. It reports false, and takes nothing, if that begins the next game.
func (s *sheet) read(d *draft, l *line) (taken bool) {
	row, cells := sheetRow{at: *l}, s.cells(l)
	for i, cell := range cells {
		if i < len(s.columns) && !isOneOf(cell, "-", "--", "/", "无", "none", "n/a") {
			row.cells[s.columns[i]] = strings.TrimSpace(row.cells[s.columns[i]] + " " + cell)
		}
	}
	if isRule(strings.Join(cells, "")) || parseHeader(l) != nil {
		return true
	}
	// Merged cells leave all but the first row of a game empty.
	game := [2]string{cmp.Or(row.cells[dateColumn], s.game[0]), cmp.Or(row.cells[gameColumn], s.game[1])}
	_, isSeated := d.cast.find(row.cells[playerColumn])
	if len(s.rows) > 0 && (game != s.game || isSeated && game[1] == "") {
		return false
	}
	s.game, s.rows = game, append(s.rows, row)
	role, isRole := parseRole(cmp.Or(row.cells[roleColumn], "?"))
	seat := seating{name: unmentioned(row.cells[playerColumn]), general: row.cells[generalColumn], role: role, stored: true}
	seat.number, _, _ = cutNumber(row.cells[seatColumn])
	switch {
	case seat.name == "" || strings.Join(cells[min(len(cells), len(s.columns)):], "") != "":
		d.addUnread(l, strings.TrimSpace(l.text), l.faulty("log.not_row", nil))
	case !isRole:
		d.addUnread(l, seat.name+" "+row.cells[roleColumn], l.faultIn(row.cells[roleColumn], "log.not_role", nil))
	default:
		d.seat(l, seat)
	}
	return true
}

// finish adds the deaths and the notes of the game's rows, once all its players are known.
func (s *sheet) finish(d *draft) {
	var deaths []sheetRow
	for _, row := range s.rows {
		killer, alive := row.cells[killerColumn], row.cells[aliveColumn]
		isAlive := func(cell string) bool {
			return isOneOf(cell, "", "alive", "survived", "yes", "true", "存活", "活", "活着", "未死", "没死", "是", "生存")
		}
		if !isAlive(killer) || !isAlive(row.cells[orderColumn]) || !isAlive(alive) {
			deaths = append(deaths, row)
		}
	}
	place := func(row sheetRow) int {
		n, rest, ok := cutNumber(strings.TrimPrefix(row.cells[orderColumn], "第"))
		if role, _ := parseRole(row.cells[roleColumn]); !ok && role == scoring.Lord {
			return maxParts // his death ends the game
		} else if !ok || len(rest) > len("个") {
			return 0
		}
		return n
	}
	slices.SortStableFunc(deaths, func(a, b sheetRow) int { return cmp.Compare(place(a), place(b)) })
	for i, row := range deaths {
		isTied := i+1 < len(deaths) && place(deaths[i+1]) < maxParts && (place(row) == 0 || place(row) == place(deaths[i+1]))
		row.addDeath(d, isTied)
	}
	for _, row := range s.rows {
		row.addNote(d)
	}
	s.rows, d.isSheet = s.rows[:0], true
}

// addDeath words the row as a sentence, so that its killer may be named in any way.
func (row *sheetRow) addDeath(d *draft, isTied bool) {
	victim, killer := row.cells[playerColumn], row.cells[killerColumn]
	sentence := victim + " dies"
	if word := d.cast.lex(killer).first().class; word == suicides || word == surrenders || word == suffers {
		sentence = victim + " " + killer
	} else if killer != "" {
		sentence = killer + " kills " + victim
	}
	clauses, ok := d.cast.parseWords(sentence)
	switch {
	case !ok || len(clauses) != 1 || isOneOf(row.cells[aliveColumn], "alive", "yes", "true", "存活", "是"):
		d.addUnread(&row.at, sentence, row.at.faultIn(cmp.Or(killer, victim), "log.stranger", nil))
	case isTied:
		d.addUnread(&row.at, sentence+"?", row.at.faultIn(victim, "log.no_order", nil))
	default:
		d.addClauses(&row.at, clauses, stamp{})
	}
}

func (row *sheetRow) addNote(d *draft) {
	note := row.cells[resultColumn]
	if t := d.cast.lex(note); len(t) == 1 && t.starts(wins) {
		note = row.cells[roleColumn] + " " + note
	} else if len(t) == 1 && t.starts(role) {
		note += " wins"
	}
	clauses, ok := d.cast.parseWords(note)
	switch {
	case ok && !slices.ContainsFunc(clauses, func(c clause) bool { return c.subjects != nil }):
		d.addClauses(&row.at, clauses, stamp{})
	case !isOneOf(note, "lose", "lost", "loss", "负", "输", "败", "失败"):
		d.addUnread(&row.at, note, row.at.faultIn(note, "log.nonsense", nil))
	}
}
