package gamelog

import (
	"io"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// opensJudge reports whether a line can begin the judge format: it is all
// numbers, or three numbers and then a role.
func opensJudge(text string) bool {
	numbers := 0
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if _, ok := parseNumber(word); !ok {
			_, isRole := parseRole(word)
			return isRole && numbers == 3
		}
		numbers++
	}
	return numbers > 0 && dateLength(text) == 0
}

func isSeparator(r rune) bool { return r <= ';' && (r == ' ' || r == ',' || r >= ':') }

// parseNumber reads digits, with perhaps a full stop. A number too large to
// matter comes back as a large one.
func parseNumber(word string) (n int, ok bool) {
	for i := range len(word) {
		digit := word[i] - '0'
		if digit > 9 {
			return n, i > 0 && word[i:] == "."
		}
		n = min(n, 2e8)*10 + int(digit)
	}
	return n, word != ""
}

// more moves to the next word, and reports whether there is one.
func (r *Reader) more() bool {
	for !r.moreOnLine() {
		if !r.in.next() {
			return false
		}
		r.at = 0
	}
	return true
}

func (r *Reader) moreOnLine() bool {
	text, at := r.in.text, r.at
	for at < len(text) && isSeparator(rune(text[at])) {
		at++
	}
	r.at = at
	return at < len(text)
}

// word returns the next word, wherever line breaks fall, or "" at the end.
func (r *Reader) word() string {
	if !r.moreOnLine() && !r.more() { // the first saves a call
		return ""
	}
	text, start, end := r.in.text, r.at, r.at+1
	for end < len(text) && !isSeparator(rune(text[end])) {
		end++
	}
	r.at = end
	return text[start:end]
}

// unexpected returns the error for the word just read, or for the end of the input.
func (r *Reader) unexpected(word, code string, args source.Args) error {
	if word != "" {
		if args == nil {
			args = source.Args{}
		}
		args["found"] = brief(word)
		return r.in.fault(r.at-len(word), code, args)
	}
	if err := r.in.failure(); err != nil {
		return err
	}
	return r.in.fault(len(r.in.text), "log.ends_early",
		source.Args{"game": strconv.Itoa(r.games + 1), "games": strconv.Itoa(r.announced)})
}

// readCount reads the number of games.
func (r *Reader) readCount() error {
	r.announced, _ = parseNumber(r.word())
	if r.announced == 0 && r.surplus() {
		return r.unexpected(r.word(), "log.surplus", source.Args{"games": "0"})
	}
	return nil
}

// surplus reports whether anything follows the last game.
func (r *Reader) surplus() bool {
	if r.Live && r.in.err == nil {
		r.in.err = io.EOF
	}
	return r.more()
}

// readJudgeGame reads: game = players kills {role} {kill}.
func (r *Reader) readJudgeGame() error {
	g := &r.game
	if r.games+1 < r.announced { // after the last, there is more to check
		done := r.readTidyGame()
		if done {
			return nil
		}
	}
	g.Roles, g.Kills, g.Warnings, g.Rules = g.Roles[:0], g.Kills[:0], nil, r.rules
	_ = g.End.Start(nil) // fails, and so leaves no players
	if r.games == r.announced {
		return io.EOF
	}
	word := r.word()
	players, ok := parseNumber(word)
	if _, _, isHeading := cutHeading(r.in.text); !ok && word != "" && isHeading {
		r.at = len(r.in.text)
		word = r.word()
		players, ok = parseNumber(word)
	}
	if !ok || players == 0 {
		return r.unexpected(word, "log.not_players", nil)
	} else if players > scoring.MaxPlayers {
		return r.unexpected(word, "log.too_many", tooManyPlayers())
	}
	word = r.word()
	kills, ok := parseNumber(word)
	if !ok {
		return r.unexpected(word, "log.not_kills", nil)
	}
	if err := r.readRoles(players); err != nil {
		return err
	}
	if err := r.readKills(kills); err != nil {
		return err
	}
	if r.games+1 == r.announced && r.surplus() {
		g.Warnings = append(g.Warnings, r.in.fault(r.at, "log.surplus", source.Args{"games": strconv.Itoa(r.announced)}))
	}
	return nil
}

func (r *Reader) readRoles(players int) error {
	g, lords := &r.game, 0
	for range players {
		word := r.word()
		role, _ := parseRole(word)
		if role == scoring.Unknown {
			return r.unexpected(word, "log.not_role", nil)
		}
		if role == scoring.Lord {
			lords++
		}
		if lords > 1 {
			return r.unexpected(word, "log.two_lords", nil)
		}
		g.Roles = append(g.Roles, role)
	}
	code, _ := g.start()
	if code != "" {
		return r.in.faulty(code, nil)
	}
	return nil
}

func (r *Reader) readKills(kills int) error {
	g := &r.game
	for i := range kills {
		if !r.more() {
			return r.unexpected("", "", nil)
		}
		start := r.at
		kill, err := r.readKill()
		if err != nil {
			return err
		}
		if g.End.Over() {
			if g.Warnings == nil {
				g.Warnings = append(g.Warnings, r.in.fault(start, "log.after_end", source.Args{"count": strconv.Itoa(kills - i)}))
			}
			continue
		}
		code, seat := g.play(kill)
		if code != "" {
			name := strconv.Itoa(seat)
			if seat == kill.Victim {
				start = strings.LastIndex(r.in.text[:r.at], name)
			}
			return r.in.fault(start, code, source.Args{"found": name})
		}
	}
	return nil
}

// readKill reads two seats, or else the rest of the line as a sentence about seats.
func (r *Reader) readKill() (scoring.Kill, error) {
	start, first, players := r.at, r.in.offset, len(r.game.Roles)
	if k, ok := parsePair(r.in.text[start:]); ok && max(k.Killer, k.Victim) < players {
		r.at = len(r.in.text)
		return k, nil
	}
	var seats [2]int
	for i := range seats {
		word := r.word()
		seat, ok := parseNumber(word)
		numbered := ok && i == 0 && (word[len(word)-1] == '.' || r.at < len(r.in.text) && r.in.text[r.at] != ' ')
		if (!ok || numbered) && word != "" && r.in.offset == first {
			kill, isSentence := r.readKillSentence(start)
			if isSentence {
				return kill, nil
			}
		}
		if !ok || seat >= players {
			return scoring.Kill{}, r.unexpected(word, "log.not_seat", source.Args{"last": strconv.Itoa(players - 1)})
		}
		seats[i] = seat
	}
	return scoring.Kill{Killer: seats[0], Victim: seats[1]}, nil
}

// parsePair reads two numbers with a space between them, and nothing else.
func parsePair(text string) (k scoring.Kill, ok bool) {
	space := 0
	for i := range len(text) {
		if digit := text[i] - '0'; digit <= 9 {
			k.Victim = k.Victim*10 + int(digit)
		} else if text[i] == ' ' && space == 0 {
			k.Killer, k.Victim, space = k.Victim, 0, i
		} else {
			return k, false
		}
	}
	return k, 0 < space && space < len(text)-1 && len(text) < 10
}

// readKillSentence reads a line such as "1 kills 3" or "2. 0 2".
func (r *Reader) readKillSentence(start int) (scoring.Kill, bool) {
	if len(r.judged.players) != len(r.game.Roles) {
		r.judged.clear()
		for seat := range r.game.Roles {
			number := strconv.Itoa(seat)
			r.judged.seat(seating{name: number}, 0)
			for _, spelling := range [...]string{number + "号", "0" + number} {
				*r.judged.names.entry(spelling) = meaning{class: name, value: int16(seat)}
			}
		}
	}
	text := strings.TrimSpace(r.in.text[start:])
	clauses, _, ok := r.judged.parse(text)
	if _, rest := cutNumbering(text); !ok {
		clauses, _, ok = r.judged.parse(strings.Join(strings.FieldsFunc(rest, isSeparator), ">"))
	}
	negative := strings.Contains(strings.NewReplacer("->", "", "<-", "", "- ", "").Replace(text), "-")
	if !ok || negative || len(clauses) != 1 {
		return scoring.Kill{}, false
	}
	c := clauses[0]
	if c.verb.class != kills && c.verb.class != dies || len(c.subjects) != 1 || c.subjects[0].seat < 0 || c.killer.seat < scoring.NoKiller {
		return scoring.Kill{}, false
	}
	r.at = len(r.in.text)
	return scoring.Kill{Killer: c.killer.seat, Victim: c.subjects[0].seat}, true
}
