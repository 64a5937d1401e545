package tree

import (
	"cmp"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/ui"
)

// A recordsMsg is a file of games that has been read.
type recordsMsg struct {
	file    ui.File
	records []games.Record
}

// readRecords returns a fault as any tree's, so that the file is watched until it is mended.
func (t *Tab) readRecords(file ui.File) tea.Msg {
	records, err := t.Games.Beside(filepath.Dir(file.Path)).ReadRecords(file.Text)
	file.Text = ""
	if err != nil {
		return readMsg{file: file, err: err}
	}
	return recordsMsg{file, records}
}

// openRecords reviews a file's game, or asks which if it has several.
func (t *Tab) openRecords(msg recordsMsg) tea.Cmd {
	if waits := t.enlist(msg.file); waits {
		return nil
	}
	menu := ui.Menu{Title: t.Words.Fill("review.which_game", say.Args{"name": msg.file.Name}), Selected: ui.NoChoice}
	for i, record := range msg.records {
		menu.Items = append(menu.Items, t.recordItem(say.Int(i+1)+".", record, players.TwoPeople))
	}
	if len(menu.Items) == 1 {
		return menu.Items[0].Do()
	}
	return ui.Offer(menu)
}

// offerFinished lists the games that were played to their end.
func (t *Tab) offerFinished() tea.Cmd {
	return ui.Work(t.Words.Text("review.finished"), func(*ui.Progress) tea.Msg {
		menu := ui.Menu{Title: t.Words.Text("review.finished")}
		for _, kept := range t.room().Finished() {
			when := kept.Time.Format("2006-01-02 15:04")
			item := ui.Item{Label: when, Detail: t.Words.Text("review.unreadable"), Do: func() tea.Cmd { return ui.Alert(kept.Err) }}
			if kept.Err == nil {
				item = t.recordItem(when+" "+t.Words.Text(kept.End.Game().Title), kept.Record, kept.Seats)
			}
			menu.Items = append(menu.Items, item)
		}
		return ui.Offer(menu)()
	})
}

func (t *Tab) recordItem(label string, record games.Record, seats players.Seating) ui.Item {
	_, moves := record.End.History()
	args := say.Args{"moves": say.Int(len(moves)), "result": record.Result()}
	for i, key := range []string{"first", "second"} {
		args[key] = say.Plain(cmp.Or(record.Players[i], t.Words.Text(record.End.Game().Sides[i])))
	}
	message := "review.listed"
	if person := seats.Person(); person != games.Nobody {
		message = map[games.Side]string{person: "review.listed_won", person.Other(): "review.listed_lost", games.Nobody: "review.listed_drawn"}[record.Winner()]
	}
	return ui.Item{Label: label, Detail: t.Words.Fill(message, args), Do: func() tea.Cmd {
		return ui.Send(gameMsg{t.room().Review(record, seats), playMode})
	}}
}
