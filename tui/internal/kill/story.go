package kill

import (
	"slices"

	"boyi/scoring"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A story is the panel that says what has just happened, or asks what happens next.
type story struct {
	ui.Panel
	names      []string // to be kept whole
	options    []option
	paragraphs []canvas.Line // the most important first
}

// An option is an answer that can be clicked.
type option struct {
	label   canvas.Line
	current bool
	pick    func()
}

func (s *story) add(line canvas.Line) {
	if line != nil {
		s.paragraphs = append(s.paragraphs, line)
	}
}

func (t *Tab) story(m *moment) *story {
	if q := t.question(); q.kind != askNothing {
		return t.ask(m, q)
	}
	s, w, selected := &story{names: m.game.Names}, t.words, t.selected(m)
	switch {
	case t.stopped():
		s.Title, s.Style = "! "+w.Text("record.stopped_title"), theme.Bad
		s.add(canvas.Plain(w.Fill("record.stopped", say.Args{"name": t.file.name})))
		return s
	case t.timeline.AtEnd() && t.readOnly() && slices.Contains(m.game.Roles, scoring.Unknown):
		s.Title, s.Style = report.Result(w, &m.table), theme.Warn
		s.add(ui.Keyed(w.Text("record.copy_hint"), theme.Text))
	case m.decided():
		s.Title, s.Style = "★ "+report.Result(w, &m.table), sideStyles[m.table.Winner()]
		s.add(canvas.Plain(report.Why(w, &m.table)))
		s.add(m.explain(selected))
		s.add(m.otherRules(ruleSets(t.options.Rules, t.logRules())))
	case t.timeline.AtEnd():
		s.Title, s.Style = report.Result(w, &m.table), theme.Warn
		s.add(canvas.Plain(report.Why(w, &m.table)))
	case m.step == 0:
		s.Title = w.Fill("kill.game_number", say.Args{"number": say.Count(t.index + 1)})
		s.add(canvas.Plain(w.Fill("kill.opening", say.Args{"players": say.Int(len(m.roles)), "lord": m.name(m.protagonist())})))
		s.add(ui.Keyed(w.Text("kill.opening_hint"), theme.Muted))
		if t.picked != nobody {
			s.paragraphs = slices.Insert(s.paragraphs, 1, m.explain(selected))
		}
	default:
		s.Title = w.Fill("kill.kill_number", say.Args{"number": say.Int(m.step)})
		s.add(m.latestKill())
		s.add(m.explain(selected))
	}
	s.Corner = ui.Keyed(w.Text("kill.other_player"), theme.Muted)
	s.Foot = ui.Keyed(w.Text(t.suggestion()), theme.Muted)
	if t.timeline.AtEnd() || m.step == 0 && !t.hidden {
		t.addWarnings(s)
	}
	return s
}

// suggestion names the message with the keys most likely to be wanted next.
func (t *Tab) suggestion() string {
	switch {
	case t.writable() && t.inProgress():
		return "record.return"
	case t.justRecorded():
		return "record.next"
	case t.hidden:
		return "kill.suggest_reveal"
	}
	return "kill.suggest"
}

// addWarnings puts the reader's doubts second, where a small panel still shows them.
func (t *Tab) addWarnings(s *story) {
	for _, warning := range slices.Backward(t.game.Warnings) {
		if warning.Code == "log.never_revealed" && t.readOnly() {
			continue // it asks for a line that cannot be added here
		}
		text := t.words.Fill("kill.warning", say.Args{"line": say.Int(warning.Line), "cause": t.words.Cause(warning)})
		s.paragraphs = slices.Insert(s.paragraphs, 1, canvas.Styled("! "+text, theme.Warn))
	}
}

func (m *moment) latestKill() canvas.Line {
	line := m.tellPast(m.step - 1)
	if gain := m.gain(m.step - 1); gain != 0 {
		line = line.Add(m.words.Fill("kill.gain", say.Args{"points": signed(gain), "count": say.Int(gain)}), theme.Good)
	}
	return line
}

// explain spells out a player's score, or what it would be if that player's side won now.
func (m *moment) explain(seat int) canvas.Line {
	side, args := m.roles[seat].Side(), say.Args{"name": m.name(seat)}
	message, score := "kill.would_score", scoring.Score{}
	switch {
	case m.decided() && m.score(seat).Terms() == nil:
		message = "kill.scores_nothing"
	case m.decided():
		message, score = "kill.scores", m.score(seat)
	case side == scoring.NoSide:
		message = "kill.face_down"
	case m.outlook == nil:
		message = "kill.no_outlook"
	case !m.outlook.CanWin(side) || side == scoring.SpySide && !m.table.Alive(seat):
		message = "kill.cannot_win"
	default:
		score = m.rules.ScoreIf(m.outlook, seat, side)
	}
	line := canvas.Plain(m.words.Fill(message, args))
	if score.Terms() != nil {
		line = line.Add(say.Int(score.Total()), theme.Bold)
	}
	if terms := report.Terms(m.words, score); terms != "" {
		line = line.Add(" = "+terms, theme.Muted)
	}
	return line
}

// otherRules names the first score that another rule set would change.
func (m *moment) otherRules(sets []*club.Set) canvas.Line {
	for _, other := range sets {
		for _, seat := range m.order {
			if here, there := m.score(seat).Total(), other.Score(&m.table, seat).Total(); here != there {
				text := m.words.Fill("kill.other_rules", say.Args{"rules": other.Name, "name": m.name(seat), "there": say.Int(there), "here": say.Int(here)})
				return canvas.Styled("! "+text, theme.Warn)
			}
		}
	}
	return nil
}

func (s *story) draw(area canvas.Area) {
	inside := s.Draw(area)
	_, inside = inside.SplitRows(s.drawOptions(inside))
	paragraphs := s.paragraphs
	if spaced := withGaps(paragraphs, len(s.options) > 0); len(s.wrap(inside.Width(), spaced)) <= inside.Height() {
		paragraphs = spaced
	}
	inside.Paragraphs(s.wrap(inside.Width(), paragraphs)...)
}

func withGaps(paragraphs []canvas.Line, above bool) (spaced []canvas.Line) {
	for i, paragraph := range paragraphs {
		if i > 0 || above {
			spaced = append(spaced, nil)
		}
		spaced = append(spaced, paragraph)
	}
	return spaced
}

// drawBare keeps only the top of the border.
func (s *story) drawBare(area canvas.Area) {
	rule, text := area.SplitRows(1)
	rule.Fill("─", theme.Faint)
	rule.Inset(1, 0).Left(0, canvas.Styled(" "+s.Title+" ", s.Style|theme.Bold))
	text.Inset(1, 0).Paragraphs(s.wrap(text.Width()-2, s.paragraphs)...)
}

// drawOptions sets the answers in columns, and returns the rows that they take.
func (s *story) drawOptions(area canvas.Area) int {
	if len(s.options) == 0 || area.Height() == 0 {
		return 0
	}
	width, current := 0, 0
	for i, o := range s.options {
		if width = max(width, o.label.Width()+2); o.current {
			current = i
		}
	}
	needed := min((len(s.options)+area.Height()-1)/area.Height(), 4)
	across := max(area.Width()/width, needed)
	width = min(width+1, area.Width()/across)
	rows := (len(s.options) + across - 1) / across
	first := ui.FirstShown(current/across, rows, area.Height())
	for i, o := range s.options {
		cell := area.Sub(i%across*width, i/across-first, width, 1)
		cell.Sub(1, 0, width-1, 1).Left(0, o.label)
		if o.current {
			markSelected(cell)
		}
		cell.OnClick(o.pick)
	}
	return rows
}
