package play

import (
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A party is how one side's moves appear.
type party struct {
	name  string // of a message
	mark  treeview.Mark
	style theme.Style
}

var parties = [...]party{
	engine.Player:   {"game.you", treeview.Mine, theme.Player},
	engine.Computer: {"game.computer", treeview.Theirs, theme.Computer},
	engine.Dice:     {"explain.chance", treeview.Rolled, theme.Chance},
}

// View returns the page.
func (m *Model) View() page.Content {
	at, hasBoard := m.game.At(), m.boards != nil
	content := page.Content{
		Panel: m.panel(), Legend: m.legend(), Board: m.board(), Cards: m.cards(), Prose: 170,
		Scene: treeview.Scene{
			Narrator: m.Narrator, Focus: m.cursor, Look: m.look, Click: m.click,
			// A fold must not give the right move away; on a real board, nor must what follows it.
			HideVerdict: func(n engine.Node) bool { return m.Tree.Parent(n) == at || hasBoard && m.Tree.Contains(at, n) },
		},
	}
	if m.Verdicts {
		content.Scene.NoteWidth = treeview.VerdictWidth(m.Narrator)
	}
	return content
}

func (m *Model) panel() ui.Panel {
	tally := m.results()
	args := say.Args{"you": say.Int(tally[engine.Player]), "computer": say.Int(tally[engine.Computer]), "draws": say.Int(tally[engine.Nobody])}
	p := ui.Panel{Foot: canvas.Styled(m.Words.Fill("game.tally", args), theme.Muted)}
	if tally[engine.Nobody] > 0 {
		p.Foot = p.Foot.Add(" · "+m.Words.Fill("game.tally_draws", args), theme.Muted)
	}
	switch role := m.game.Role(engine.Player); {
	case m.Tree.HasPayoffs():
		message := [...]string{engine.Max: "game.role_first", engine.Min: "game.role_others"}[role]
		p.Foot, p.Corner = nil, canvas.Styled(m.Words.Text(message), treeview.PlayerStyle(role))
	case m.Tree.HasValues():
		p.Corner = canvas.Styled(m.Words.Fill("game.role", say.Args{"player": m.Player(role)}), treeview.PlayerStyle(role))
	}
	message := ""
	switch turn, winner := m.game.Turn(), m.game.Winner(); {
	case m.Tree.Len() == 1:
		message, p.Style = "game.no_moves", theme.Warn
	case turn == engine.Nobody && m.Tree.HasPayoffs():
		message, p.Style = "game.paid_out", theme.Accent
	case turn == engine.Nobody:
		message = [...]string{engine.Nobody: "game.drawn", engine.Player: "game.won", engine.Computer: "game.lost"}[winner]
		p.Style = [...]theme.Style{engine.Nobody: theme.Warn, engine.Player: theme.Good, engine.Computer: theme.Bad}[winner]
	default:
		message = [...]string{engine.Player: "game.your_move", engine.Computer: "game.thinking", engine.Dice: "game.rolling"}[turn]
		p.Style = parties[turn].style
	}
	p.Title = m.Words.Text(message)
	return p
}

func (m *Model) look(n engine.Node) treeview.Look {
	look, at := treeview.PlainLook(m.Narrator, n), m.game.At()
	if m.Verdicts {
		look = look.Solved(m.Narrator, n)
	}
	switch {
	case m.Tree.Contains(n, at):
		return m.lookPlayed(look, n)
	case n == m.missed():
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Missed, theme.Good|theme.Solid, treeview.Lit, theme.Good
	case !m.Tree.Contains(at, n):
		verdict := look.NoteStyle
		look = look.Fade()
		if m.Verdicts {
			look.NoteStyle = verdict
		}
	case n == m.cursor:
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
	case m.game.Turn() == engine.Player && m.Tree.Parent(n) == at:
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Legal, theme.Accent, treeview.Lit, theme.Accent
	case !m.Tree.HasValues() && !m.Verdicts:
		look.Style = theme.Muted // so that the legal moves stand out
	}
	if m.Tree.Contains(n, m.cursor) {
		look.Edge, look.EdgeStyle = treeview.Heavy, theme.Accent
	}
	return look
}

func (m *Model) lookPlayed(look treeview.Look, n engine.Node) treeview.Look {
	mover := "game.here"
	if depth := m.Tree.Depth(n); depth > 0 {
		by := parties[m.moves[depth-1].by]
		mover = by.name
		look.Mark, look.Style, look.Edge, look.EdgeStyle = by.mark, by.style|theme.Solid, treeview.Heavy, by.style
		if m.Done() && depth == m.game.Mistake() {
			look.Mark, look.Style, look.EdgeStyle = treeview.Blunder, theme.Bad|theme.Solid, theme.Bad
		}
	}
	if n == m.game.At() {
		look.Token = m.Words.Text(mover)
	}
	return look
}

// missed returns, once the game is over, the move that the person should have made, or None.
func (m *Model) missed() engine.Node {
	if !m.Done() || m.game.Mistake() == 0 {
		return engine.None
	}
	return m.Solution.Best(m.Tree.Parent(m.moves[m.game.Mistake()-1].to))
}

func (m *Model) legend() []canvas.Line {
	key := func(mark treeview.Mark, style theme.Style, message string) canvas.Line {
		return page.Sample(strings.TrimSpace(mark.Sample()), style, m.Words.Text(message))
	}
	if m.Verdicts && !m.Tree.HasValues() {
		return page.Legend(treeview.Legend(m.Words, search.WinLose))
	}
	legend := []canvas.Line{page.Sample(treeview.Token, theme.Bold, m.Words.Text("game.here"))}
	for _, by := range parties[engine.Player : engine.Computer+1] {
		legend = append(legend, key(by.mark, by.style, by.name))
	}
	switch {
	case m.missed() != engine.None:
		return append(legend[1:], key(treeview.Blunder, theme.Bad, "game.mistake"), key(treeview.Missed, theme.Good, "game.better"))
	case m.Done():
		return legend
	}
	return append(legend, key(treeview.Legal, theme.Accent, "game.legal"))
}
