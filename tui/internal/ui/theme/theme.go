// Package theme names the program's colours by role and turns them into escape
// codes. Colour is never the only sign of a state: each also has a mark.
package theme

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// A Style is one colour combined with any attributes, as in Accent | Bold.
type Style uint16

// The colours.
const (
	Text   Style = iota
	Muted        // secondary text
	Faint        // borders, and what is out of reach
	Accent       // keys, titles and the selection
	Good
	Bad
	Warn

	Player
	Computer
	Max
	Min
	Chance

	Lord
	Loyalist
	Rebel
	Spy
)

// The attributes.
const (
	Bold Style = 1 << (iota + 5)
	Underline
	Reverse // a filled pill in the style's colour
	Shade   // a quiet background, for the selected row
)

const colourMask = Bold - 1

func hue(dark, dark256, dark16, light, light256, light16 string) lipgloss.CompleteAdaptiveColor {
	return lipgloss.CompleteAdaptiveColor{
		Dark:  lipgloss.CompleteColor{TrueColor: dark, ANSI256: dark256, ANSI: dark16},
		Light: lipgloss.CompleteColor{TrueColor: light, ANSI256: light256, ANSI: light16},
	}
}

var (
	grey   = hue("#9aa3b2", "247", "7", "#59636e", "241", "8")
	dusk   = hue("#5a6374", "241", "8", "#9aa2ae", "248", "8")
	cyan   = hue("#5fd3e0", "80", "14", "#08748a", "23", "6")
	blue   = hue("#79aeff", "111", "12", "#1c5fd0", "26", "4")
	green  = hue("#7ddc9a", "114", "10", "#17793a", "28", "2")
	gold   = hue("#f2c55c", "221", "11", "#8c5c00", "94", "3")
	orange = hue("#ffa066", "215", "3", "#b24700", "130", "1")
	red    = hue("#ff7a85", "210", "9", "#c92236", "160", "1")
	violet = hue("#c9a0ff", "183", "13", "#7d3fd1", "92", "5")
	shade  = hue("#272d3a", "236", "", "#e8edf4", "254", "")

	colours = map[Style]lipgloss.CompleteAdaptiveColor{
		Muted: grey, Faint: dusk, Accent: cyan, Good: green, Bad: red, Warn: gold,
		Player: blue, Computer: orange, Max: blue, Min: orange, Chance: violet,
		Lord: red, Loyalist: gold, Rebel: green, Spy: blue,
	}
)

// A Theme knows how one terminal shows each style.
type Theme struct {
	renderer *lipgloss.Renderer
	coloured bool
	prefixes [Shade << 1]*string // styling cell by cell through Lip Gloss would take 20 ms a frame
}

// New returns the theme for a terminal with the given colours and background.
// With termenv.Ascii, as under NO_COLOR, bold and reverse still show.
func New(profile termenv.Profile, dark bool) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(min(profile, termenv.ANSI))
	renderer.SetHasDarkBackground(dark)
	return &Theme{renderer: renderer, coloured: profile != termenv.Ascii}
}

// Prefix returns the escape code that starts a style, or "" for plain text.
func (t *Theme) Prefix(s Style) string {
	if t.prefixes[s] == nil {
		prefix, _, _ := strings.Cut(t.style(s).Render("x"), "x")
		t.prefixes[s] = &prefix
	}
	return *t.prefixes[s]
}

func (t *Theme) style(s Style) lipgloss.Style {
	style := t.renderer.NewStyle().Bold(s&Bold != 0).Underline(s&Underline != 0).Reverse(s&Reverse != 0)
	if !t.coloured {
		return style.Faint(s&colourMask == Faint)
	}
	if colour, ok := colours[s&colourMask]; ok {
		style = style.Foreground(colour)
	}
	if s&Shade != 0 && s&Reverse == 0 {
		style = style.Background(shade)
	}
	return style
}
