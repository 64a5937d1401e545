package tui

import (
	"os"
	"testing"

	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// The worst case after a key: every row is drawn, styled and written.
func BenchmarkWholeFrame200x50(b *testing.B) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		b.Fatal(err)
	}
	defer null.Close()
	r := newRoot(ui.NewDesk(&say.Printer{Language: say.Chinese}), Config{})
	r.front = killTab
	t, colours := &terminal{screen: null, width: 200, height: 50}, theme.New(termenv.TrueColor, true)
	for b.Loop() {
		t.forget()
		t.paint(r.desk.Frame(t.width, t.height).Rows(colours), nil)
	}
}
