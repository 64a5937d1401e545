package kill

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/kill/view/scene"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An answerMsg asks for the answer to the doubt on screen to be written into the log.
type answerMsg struct{ answer gamelog.Answer }

func answerWith(answer gamelog.Answer) func() tea.Cmd {
	return func() tea.Cmd { return ui.Send(answerMsg{answer}) }
}

func (t *Tab) answer(msg answerMsg) tea.Cmd {
	doubt, index, seen, style := *t.replay.doubt(), t.replay.index, t.logs.file.Log, styleOf(t.words)
	return t.save(write{to: t.logs.file.File, index: index, answers: true, edit: func(log *gamelog.Log) (*gamelog.Log, error) {
		if log.Text() != seen.Text() {
			return nil, logbook.ErrChanged
		}
		return log.Answer(index, doubt, msg.answer, style)
	}})
}

// doubt returns the one that keeps the game on screen from counting, or nil. The recorder asks for missing roles by itself.
func (r *replay) doubt() *gamelog.Doubt {
	if r.game.Account == nil || r.game.End.Ruling() != scoring.Doubted {
		return nil
	}
	return &r.game.Doubts[0]
}

// A choice is an answer to a doubt, other than a seat.
type choice struct {
	key, message string
	do           func() tea.Cmd
}

var doubtQuestions = [...]string{
	gamelog.AboutPlay: "doubt.play", gamelog.AboutResult: "doubt.result", gamelog.AboutLine: "doubt.line",
	gamelog.AboutRoster: "doubt.roster", gamelog.AboutSeat: "doubt.seat", gamelog.AboutFine: "doubt.fine",
	gamelog.AboutRepeat: "doubt.repeat",
}

func (r *replay) choices() []choice {
	doubt := r.doubt()
	if doubt == nil || r.access != writable {
		return nil
	}
	dismiss, reword := answerWith(gamelog.Dismissed()), choice{"e", "doubt.reword", r.askWording}
	void, reseat := choice{"w", "doubt.void", answerWith(gamelog.Voided())}, choice{"p", "doubt.reseat", r.askRoster}
	switch doubt.About {
	case gamelog.AboutSeat:
		return []choice{{"y", "doubt.is_player", answerWith(gamelog.Confirmed())}, {"n", "doubt.no_player", dismiss}, reseat}
	case gamelog.AboutFine:
		return []choice{{"y", "doubt.absent", answerWith(gamelog.Confirmed())}, {"d", "doubt.no_points", dismiss}, reword}
	case gamelog.AboutRepeat:
		return []choice{{"w", "doubt.copy", void.do}, {"y", "doubt.played_twice", dismiss}}
	case gamelog.AboutResult:
		return []choice{{"d", "doubt.wrong_result", dismiss}, reword}
	case gamelog.AboutRoster:
		return []choice{reseat, reword, {"d", "doubt.remark", dismiss}}
	case gamelog.AboutLine:
		return []choice{{"d", "doubt.remark", dismiss}, reword, void, reseat}
	}
	return []choice{{"d", "doubt.nobody", dismiss}, reword, void, reseat}
}

func (r *replay) doubtKeys() (keys ui.KeyMap) {
	for _, c := range r.choices() {
		keys = append(keys, ui.On(c.key, c.message, c.do))
	}
	return keys
}

func (r *replay) askWording() tea.Cmd {
	doubt := r.doubt()
	return ui.Ask(ui.Prompt{
		Title: r.words.Fill("doubt.reword_title", say.Args{"line": say.Int(doubt.Line)}), Hint: r.words.Text("doubt.reword_hint"),
		Text: strings.TrimSpace(doubt.Text), Keeps: true,
		Submit: func(text string) (tea.Cmd, error) { return answerWith(gamelog.Reworded(text))(), nil },
	})
}

func (r *replay) askRoster() tea.Cmd {
	return ui.Ask(ui.Prompt{
		Title: r.words.Text("doubt.roster"), Hint: r.words.Text("doubt.reseat_hint"), Text: styleOf(r.words).Row(r.game.Account),
		Submit: func(text string) (tea.Cmd, error) {
			if log := gamelog.Parse(text, nil); log.Len() != 1 || log.Game(0).End.Players() == 0 {
				return nil, say.Fail("doubt.reseat_hint", nil)
			}
			return answerWith(gamelog.Reseated(text))(), nil
		},
	})
}

// doubtStory puts the question, under the line that raises it. The seats, if they are among the answers, are the recorder's to add.
func (r *replay) doubtStory() scene.Story {
	w, doubt := r.words, r.doubt()
	s := scene.Story{Panel: ui.Panel{Title: w.Fill(doubtQuestions[doubt.About], say.Args{"name": say.Plain(doubt.Name)}), Style: theme.Warn}}
	s.LeadFirst = true
	s.Lead = []canvas.Line{canvas.Styled(w.Fill("doubt.at_line", say.Args{"line": say.Int(doubt.Line)}), theme.Muted).Add(say.Plain(strings.TrimSpace(doubt.Text)), theme.Bold)}
	if !slices.Contains([]string{"log.nonsense", "log.stray", "log.not_roster", "log.roster_first", "log.unknown_fined"}, doubt.Code) { // the question says as much
		s.Notes = []canvas.Line{canvas.Styled(w.Cause(doubt.Error), theme.Muted)}
	}
	if r.access != writable {
		s.Title, s.Notes = "! "+w.Text("score.result_doubted"), []canvas.Line{canvas.Styled(w.Cause(doubt.Error), theme.Muted)}
		s.Foot = ui.Keyed(w.Text("doubt.copy_hint"), theme.Text)
	}
	for _, c := range r.choices() {
		label, detail, _ := strings.Cut(w.Text(c.message), "\n")
		key := canvas.Styled(c.key+" ", theme.Accent|theme.Bold)
		s.Others = append(s.Others, scene.Option{Label: key.Add(label, theme.Text), Detail: "  " + detail, Pick: c.do})
	}
	return s
}

// viewWithoutTable asks about a game whose roster is in doubt, so that there is nothing else to show.
func (r *replay) viewWithoutTable(f ui.Frame) string {
	const widest, tallest = 76, 12
	box := r.doubtStory().Draw(f.Sized(min(f.Width, widest), min(f.Height, tallest)))
	return lipgloss.Place(f.Width, f.Height, lipgloss.Center, lipgloss.Center, box)
}
