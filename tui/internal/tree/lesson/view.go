package lesson

import (
	"cmp"
	"strings"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/lecture"
	"boyi/tui/internal/tree/quiz"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// name returns what the whole lesson is called.
func (m *Model) name() string {
	if m.file == nil {
		return m.words.Text("lesson.contents_title")
	}
	return cmp.Or(m.lecture().Title, m.file.name)
}

func (m *Model) titleOf(page lecture.Page) string { return cmp.Or(page.Title, page.Chapter, m.name()) }

// Title says where in the lesson the page is.
func (m *Model) Title() string {
	place := m.words.Fill("lesson.place", say.Args{"page": say.Int(m.at + 1), "pages": say.Int(len(m.pages()))})
	return place + " · " + cmp.Or(m.page().Chapter, m.name())
}

// View returns the page's mode, with the text beside it.
func (m *Model) View() stage.Page {
	view := m.activity().View()
	round, isQuiz := m.activity().(*quiz.Model)
	if isQuiz && round.IsReplaying() {
		return view // the search needs the room
	}
	page, status := m.page(), m.status()
	card := stage.NewCard(m.words.Symbols(m.titleOf(page)), theme.Warn)
	card.Corner = ui.Keyed(m.words.Text("lesson.contents_hint"), theme.Muted)
	for i, p := range page.Text {
		if p.Task && status != nil && m.file == nil {
			continue // it has been done
		}
		if i > 0 && !p.Task && (p.Indent == 0 || page.Text[i-1].Indent == 0) {
			card.Gap()
		}
		m.addParagraph(&card, p)
	}
	if isQuiz && round.IsIdleReview() { // which has no tree to show, and nothing to pass
		card.Gap()
		card.Rows, view = append(card.Rows, view.Cards[0].Rows...), stage.Page{}
	} else if status != nil {
		card.Add(status)
	}
	if len(card.Rows) == 0 { // a box needs a row
		card.Say(" ", theme.Text)
	}
	view.Intro = &card
	return view
}

func (m *Model) addParagraph(card *stage.Card, p lecture.Paragraph) {
	if p.Verbatim {
		for _, line := range p.Spans {
			card.Add(canvas.Styled(line.Text+" ", styleOf(line, theme.Text)))
		}
		return
	}
	line, base := canvas.Plain(strings.Repeat("  ", max(p.Indent-1, 0))), theme.Text
	if p.Task {
		line, base = line.Add("▶ ", theme.Warn), theme.Bold
	}
	if p.Bullet != "" {
		line = line.Add(p.Bullet+" ", theme.Warn)
	}
	for _, span := range p.Spans {
		if span.Text == "\n" {
			card.Add(line)
			line = nil
			continue
		}
		line = line.Add(m.words.Symbols(span.Text), styleOf(span, base))
	}
	card.Add(line)
}

func styleOf(span lecture.Span, base theme.Style) theme.Style {
	switch {
	case span.Code:
		return theme.Accent | theme.Bold
	case span.Bold:
		return theme.Warn | theme.Bold
	}
	return base
}

// status says how the page has gone, once it is done. A teacher's page says so only of a question.
func (m *Model) status() canvas.Line {
	a, page := m.activity(), m.page()
	line := func(message string, style theme.Style) canvas.Line {
		return ui.Keyed(m.words.Text(message), style|theme.Bold)
	}
	switch {
	case !a.Done(), m.file != nil && !page.Asks(), page.Exhibit != nil && page.Exhibit.Step == lecture.End:
		return nil
	case !isPassed(a) && page.Exhibit.Mode == lecture.Exam && page.Exhibit.IsRandom():
		return line("lesson.again_new_exam", theme.Warn)
	case !isPassed(a):
		return line(retries[page.Exhibit.Mode], theme.Warn)
	case m.isLast():
		return line("lesson.finished", theme.Good)
	case page.Asks():
		return line("lesson.passed", theme.Good)
	}
	return line("lesson.done", theme.Text)
}

var retries = map[lecture.Mode]string{
	lecture.Play: "lesson.again_play", lecture.Quiz: "lesson.again_quiz", lecture.Exam: "lesson.again_exam", lecture.Review: "lesson.again_review",
}
