package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// readTidyGame reads a game of the judge format straight from the input in hand,
// if it is as programs write it: whole lines of numbers and role codes, and all
// legal. Otherwise it takes nothing, and leaves the game to readJudgeGame, which
// forgives more and can point at a fault. This is twice as quick as cutting lines.
func (r *Reader) readTidyGame() bool {
	in, g := &r.in, &r.game
	if r.at < len(in.text) || in.unfinished {
		return false
	}
	in.skipLineFeed()
	text := in.rest
	players, at := tidyNumber(text, 0)
	kills, at := tidyNumber(text, at)
	if at == untidy || players > scoring.MaxPlayers {
		return false
	}
	g.Roles, g.Kills, g.Warnings, g.Rules = g.Roles[:0], g.Kills[:0], nil, r.rules
	roles := slices.Grow(g.Roles, players)[:players]
	for seat := range roles {
		roles[seat], at = tidyRole(text, at)
	}
	g.Roles = roles
	err := g.End.Start(g.Roles)
	for i := 0; i < kills && at != untidy && err == nil; i++ {
		var k scoring.Kill
		k.Killer, at = tidyNumber(text, at)
		k.Victim, at = tidyNumber(text, at)
		g.Kills = append(g.Kills, k)
		err = g.End.Play(k)
	}
	if at == untidy || err != nil || text[at-1] != '\n' {
		return false
	}
	taken := in.takeLines(at)
	r.at = len(in.text)
	return taken
}

// untidy is the offset after anything else. It lies beyond any input, so reading on from it gives it again.
const untidy = 1 << 30

// tidyNumber reads up to four figures, and returns the offset of the next word.
func tidyNumber(text string, at int) (n, next int) {
	end := at
	for ; end < len(text) && text[end]-'0' <= 9; end++ {
		n = n*10 + int(text[end]-'0')
	}
	if end == at || end > at+4 {
		return 0, untidy
	}
	return n, tidyGap(text, end)
}

// tidyRole reads a role's code, and returns the offset of the next word.
func tidyRole(text string, at int) (role scoring.Role, next int) {
	if at+1 >= len(text) {
		return scoring.Unknown, untidy
	}
	code := codes[text[at+1]]
	if code.first != text[at] || code.role == scoring.Unknown {
		return scoring.Unknown, untidy
	}
	return code.role, tidyGap(text, at+2)
}

// tidyGap passes over one space, or the end of a line.
func tidyGap(text string, at int) int {
	switch {
	case at < len(text) && (text[at] == ' ' || text[at] == '\n'):
		return at + 1
	case at+1 < len(text) && text[at] == '\r' && text[at+1] == '\n':
		return at + 2
	}
	return untidy
}

// takeLines moves on by whole lines of plain ASCII, so many bytes long, and makes
// the last of them the current one. It takes nothing if that is too long for one piece.
func (l *lines) takeLines(length int) bool {
	start := strings.LastIndexByte(l.rest[:length-1], '\n') + 1
	if length-start >= maxLine {
		return false
	}
	last := strings.TrimSuffix(l.rest[start:length-1], "\r")
	l.line = line{number: l.number + strings.Count(l.rest[:length], "\n"), offset: l.consumed + start, raw: last, text: last}
	l.skip(length)
	return true
}
