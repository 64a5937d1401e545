package play

import (
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/review"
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
	players.Person:  {"game.you", treeview.Mine, theme.Player},
	players.Machine: {"game.computer", treeview.Theirs, theme.Computer},
	players.Dice:    {"explain.chance", treeview.Rolled, theme.Chance},
}

func (t *onTree) view() page.Content {
	at, hasBoard := t.at(), t.boards != nil
	content := page.Content{
		Panel: t.panel(), Legend: t.legend(), Board: t.board(), Cards: t.cards(), Prose: 170,
		Scene: treeview.Scene{
			Narrator: t.Narrator, Focus: t.cursor, Look: t.look, Click: t.click,
			// A fold must not give the right move away; on a real board, nor must what follows it.
			HideVerdict: func(n engine.Node) bool { return t.Tree.Parent(n) == at || hasBoard && t.Tree.Contains(at, n) },
		},
	}
	if l := t.game.review; l.isBack() {
		content.Scene.Focus, content.Scene.Look, content.Scene.HideVerdict = nodeOf(l.Moves[l.at]), t.lookBack, nil
		content.Panel.Title, content.Panel.Style = t.Words.Text("review.title"), theme.Accent
	}
	if t.verdicts || t.game.review.isBack() {
		content.Scene.NoteWidth = treeview.VerdictWidth(t.Narrator)
	}
	return content
}

func (t *onTree) panel() ui.Panel {
	tally, mine := t.game.Tally(), t.game.Seats.Person()
	args := say.Args{"you": say.Int(tally[mine]), "computer": say.Int(tally[mine.Other()]), "draws": say.Int(tally[games.Nobody])}
	p := ui.Panel{Foot: canvas.Styled(t.Words.Fill("game.tally", args), theme.Muted)}
	if tally[games.Nobody] > 0 {
		p.Foot = p.Foot.Add(" · "+t.Words.Fill("game.tally_draws", args), theme.Muted)
	}
	if t.game.IsWelcoming() {
		p.Foot = nil
	}
	switch role := t.role(); {
	case t.Tree.HasPayoffs():
		message := [...]string{engine.Max: "game.role_first", engine.Min: "game.role_others"}[role]
		p.Foot, p.Corner = nil, canvas.Styled(t.Words.Text(message), treeview.PlayerStyle(role))
	case t.Tree.HasValues():
		p.Corner = canvas.Styled(t.Words.Fill("game.role", say.Args{"player": t.Player(role)}), treeview.PlayerStyle(role))
	}
	message := ""
	switch turn, winner := t.game.ToMove(), t.winner(); {
	case t.Tree.Len() == 1:
		message, p.Style = "game.no_moves", theme.Warn
	case turn == players.NoOne && t.Tree.HasPayoffs():
		message, p.Style = "game.paid_out", theme.Accent
	case turn == players.NoOne:
		message = [...]string{players.NoOne: "game.drawn", players.Person: "game.won", players.Machine: "game.lost"}[winner]
		p.Style = [...]theme.Style{players.NoOne: theme.Warn, players.Person: theme.Good, players.Machine: theme.Bad}[winner]
	default:
		message = [...]string{players.Person: "game.your_move", players.Machine: "game.thinking", players.Dice: "game.rolling"}[turn]
		p.Style = parties[turn].style
	}
	p.Title = t.Words.Text(message)
	return p
}

func (t *onTree) look(n engine.Node) treeview.Look {
	look, at := treeview.PlainLook(t.Narrator, n), t.at()
	if t.verdicts {
		look = look.Solved(t.Narrator, n)
	}
	switch {
	case t.Tree.Contains(n, at):
		return t.lookPlayed(look, n)
	case n == t.missed():
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Missed, theme.Good|theme.Solid, treeview.Lit, theme.Good
	case !t.Tree.Contains(at, n):
		verdict := look.NoteStyle
		look = look.Fade()
		if t.verdicts {
			look.NoteStyle = verdict
		}
	case n == t.cursor:
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
	case t.game.ToMove() == players.Person && t.Tree.Parent(n) == at:
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Legal, theme.Accent, treeview.Lit, theme.Accent
	case !t.Tree.HasValues() && !t.verdicts:
		look.Style = theme.Muted // so that the legal moves stand out
	}
	if t.Tree.Contains(n, t.cursor) {
		look.Edge, look.EdgeStyle = treeview.Heavy, theme.Accent
	}
	return look
}

func (t *onTree) lookPlayed(look treeview.Look, n engine.Node) treeview.Look {
	mover := "game.here"
	if depth := t.Tree.Depth(n); depth > 0 {
		by := parties[t.game.Moves[depth-1].By]
		mover = by.name
		look.Mark, look.Style, look.Edge, look.EdgeStyle = by.mark, by.style|theme.Solid, treeview.Heavy, by.style
		if depth == t.blunder() {
			look.Mark, look.Style, look.EdgeStyle = treeview.Blunder, theme.Bad|theme.Solid, theme.Bad
		}
	}
	if n == t.at() {
		look.Token = t.Words.Text(mover)
	}
	return look
}

// missed returns, once the game is over, the move that the person should have made, or None.
func (t *onTree) missed() engine.Node {
	number := t.blunder()
	if number == 0 {
		return engine.None
	}
	return t.Solution.Best(t.Tree.Parent(nodeOf(t.game.Moves[number-1])))
}

func (t *onTree) legend() []canvas.Line {
	key := func(mark treeview.Mark, style theme.Style, message string) canvas.Line {
		return page.Sample(strings.TrimSpace(mark.Sample()), style, t.Words.Text(message))
	}
	mistake := []canvas.Line{key(treeview.Blunder, theme.Bad, "game.mistake"), key(treeview.Missed, theme.Good, "game.better")}
	if l := t.game.review; l.isBack() {
		if l.Grade(l.at) == review.Sound {
			mistake = nil
		}
		if t.Tree.HasValues() {
			return mistake
		}
		return append(mistake, page.Legend(treeview.VerdictLegend(t.Narrator))...)
	} else if t.verdicts && !t.Tree.HasValues() {
		return page.Legend(treeview.VerdictLegend(t.Narrator))
	}
	legend := []canvas.Line{page.Sample(treeview.Token, theme.Bold, t.Words.Text("game.here"))}
	for _, by := range parties[players.Person : players.Machine+1] {
		legend = append(legend, key(by.mark, by.style, by.name))
	}
	switch {
	case t.missed() != engine.None:
		return append(legend[1:], mistake...)
	case t.game.Done():
		return legend
	}
	return append(legend, key(treeview.Legal, theme.Accent, "game.legal"))
}
