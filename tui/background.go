package tui

import (
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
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
	_, colour, _ := strings.Cut(r.text, ":")
	channels := strings.Split(colour, "/")
	if r.reading || len(channels) < 3 {
		return false, false
	}
	brightness := 0.0
	for i, weight := range []float64{0.3, 0.59, 0.11} {
		level, err := strconv.ParseUint(channels[i], 16, 16)
		if err != nil {
			return false, false
		}
		brightness += weight * float64(level) / float64(uint64(1)<<(4*len(channels[i]))-1)
	}
	return brightness < 0.5, true
}

// guessDark reads COLORFGBG, whose last field is the background's ANSI colour.
func guessDark(colorFgBg string) (dark, known bool) {
	index, err := strconv.Atoi(colorFgBg[strings.LastIndexByte(colorFgBg, ';')+1:])
	return err != nil || index < 7 || index == 8, err == nil
}
