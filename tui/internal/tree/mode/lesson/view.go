package lesson

import (
	"cmp"
	"strings"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// name returns what the whole lesson is called.
func (m *Model) name() string {
	if m.file == nil {
		return m.Words.Text("lesson.contents_title")
	}
	return cmp.Or(m.lesson().Title, m.file.name)
}

func (m *Model) titleOf(current course.Page) string {
	return m.Words.Symbols(cmp.Or(current.Title, current.Chapter, m.name()))
}

// Title names the page's chapter.
func (m *Model) Title() string { return cmp.Or(m.Words.Symbols(m.page().Chapter), m.name()) }

// Place says where in the lesson the page is.
func (m *Model) Place() string {
	return m.Words.Fill("lesson.place", say.Args{"page": say.Int(m.at + 1), "pages": say.Int(len(m.pages()))})
}

// View returns the page's mode, with the text beside it.
func (m *Model) View() page.Content {
	view := m.activity().View()
	round, isQuiz := m.activity().(*quiz.Model)
	if isQuiz && round.IsReplaying() {
		return view // the search needs the room
	}
	current, status := m.page(), m.status()
	card := page.NewCard(m.titleOf(current), theme.Warn)
	card.Corner, card.Headed = ui.Keyed(m.Words.Text("lesson.contents_hint"), theme.Muted), true
	for i, p := range current.Text {
		if p.Task && status != nil && m.file == nil {
			continue // it has been done
		}
		if i > 0 && !p.Task && (p.Indent == 0 || current.Text[i-1].Indent == 0) {
			card.Gap()
		}
		m.addParagraph(&card, p)
	}
	if isQuiz && round.IsIdleReview() { // which has no tree to show, and nothing to pass
		card.Gap()
		card.Rows, view = append(card.Rows, view.Cards[0].Rows...), page.Content{}
	} else if status != nil {
		card.Add(status)
	}
	if len(card.Rows) == 0 { // a box needs a row
		card.Say(" ", theme.Text)
	}
	view.Intro = &card
	return view
}

func (m *Model) addParagraph(card *page.Card, p course.Paragraph) {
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
		line = line.Add(m.Words.Symbols(span.Text), styleOf(span, base))
	}
	card.Add(line)
}

func styleOf(span course.Span, base theme.Style) theme.Style {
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
	a, current := m.activity(), m.page()
	line := func(message string, style theme.Style) canvas.Line {
		return ui.Keyed(m.Words.Text(message), style|theme.Bold)
	}
	switch {
	case !a.Done(), m.file != nil && !current.Asks(), current.Exhibit != nil && current.Exhibit.Step == course.End:
		return nil
	case !isPassed(a) && current.Exhibit.Mode == course.Exam && current.Exhibit.IsRandom():
		return line("lesson.again_new_exam", theme.Warn)
	case !isPassed(a):
		return line(retries[current.Exhibit.Mode], theme.Warn)
	case m.isLast():
		return line("lesson.finished", theme.Good)
	case current.Asks():
		return line("lesson.passed", theme.Good)
	}
	return line("lesson.done", theme.Text)
}

var retries = map[course.Mode]string{
	course.Play: "lesson.again_play", course.Quiz: "lesson.again_quiz", course.Exam: "lesson.again_exam", course.Review: "lesson.again_review",
}
