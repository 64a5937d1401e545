package tui

import (
	"image/color"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// A backgroundReply picks the terminal's answer about its background colour out
// of the keys. Reading it there means never waiting for a terminal that stays
// silent. The answer is ESC ] 11;rgb:RRRR/GGGG/BBBB, ended by BEL or ESC \.
type backgroundReply struct {
	reading bool
	text    string
}

// take reports whether msg was part of the answer.
func (r *backgroundReply) take(msg tea.KeyMsg) bool {
	switch key := msg.String(); {
	case key == "alt+]":
		*r = backgroundReply{reading: true}
	case !r.reading:
		return false
	case key == "ctrl+g", key == `alt+\`:
		r.reading = false
	case msg.Type == tea.KeyRunes && strings.HasPrefix(r.text+key, "1"):
		r.text += key
	default:
		*r = backgroundReply{}
		return false
	}
	return true
}

func (r *backgroundReply) isDark() (dark, known bool) {
	colour := ansi.XParseColor(strings.TrimPrefix(r.text, "11;"))
	if r.reading || colour == nil {
		return false, false
	}
	brightness, _, _, _ := color.GrayModel.Convert(colour).RGBA()
	return brightness < 0x8000, true
}

// guessDark reads COLORFGBG, whose last field is the background's ANSI colour.
func guessDark(colorFgBg string) (dark, known bool) {
	index, err := strconv.Atoi(colorFgBg[strings.LastIndexByte(colorFgBg, ';')+1:])
	return err != nil || index < 7 || index == 8, err == nil
}
