// Package theme names the program's colours by role and turns them into Lip
// Gloss styles. Colour is never the only sign of a state: each also has a mark.
package theme

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// A Style is one colour combined with any attributes, as in Accent | Bold.
type Style uint32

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
	Bold  Style = 1 << (iota + 5)
	Solid       // on the style's own colour
	Tint        // on a wash of that colour
	Shade       // on a quiet grey, as the selected row is
	Rim         // in the colour of the fill, for the half blocks round a filled shape
)

// fills are the attributes that give text a background.
const fills = Solid | Tint | Shade

// Colour returns the style without its attributes.
func (s Style) Colour() Style { return s & (Bold - 1) }

// A Theme knows how one terminal shows each style.
type Theme struct {
	renderer *lipgloss.Renderer
	profile  termenv.Profile
	faded    *Theme // nil in a theme that is itself faded

	styles   map[Style]lipgloss.Style
	prefixes map[Style]string // the canvas has too many runs to send each through Lip Gloss
}

// New returns the theme for a terminal with the given colours and background.
// With termenv.Ascii, as under NO_COLOR, bold and reverse still show.
func New(profile termenv.Profile, dark bool) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(min(profile, termenv.ANSI))
	renderer.SetHasDarkBackground(dark)
	faded := &Theme{renderer: renderer, profile: profile, styles: map[Style]lipgloss.Style{}, prefixes: map[Style]string{}}
	return &Theme{renderer: renderer, profile: profile, styles: map[Style]lipgloss.Style{}, prefixes: map[Style]string{}, faded: faded}
}

// Faded returns the theme for what lies behind a dialog.
func (t *Theme) Faded() *Theme { return t.faded }

// HasTints reports whether the terminal has colours enough for Tint and Shade.
func (t *Theme) HasTints() bool { return t.profile <= termenv.ANSI256 }

// Style returns the Lip Gloss style for s.
func (t *Theme) Style(s Style) lipgloss.Style {
	style, ok := t.styles[s]
	if !ok {
		style = t.build(s)
		t.styles[s] = style
	}
	return style
}

// Prefix returns the escape code that starts a style, or "" for plain text.
func (t *Theme) Prefix(s Style) string {
	prefix, ok := t.prefixes[s]
	if !ok {
		prefix, _, _ = strings.Cut(t.Style(s).Render("x"), "x")
		t.prefixes[s] = prefix
	}
	return prefix
}

func (t *Theme) build(s Style) lipgloss.Style {
	if s&painted != 0 && t.HasTints() {
		return t.paint(t.renderer.NewStyle().Bold(s&Bold != 0), s)
	}
	if t.faded == nil {
		s = fade(s)
	}
	style := t.renderer.NewStyle().Bold(s&Bold != 0).Reverse(s&(Solid|Rim) == Solid)
	if t.profile == termenv.Ascii {
		return style.Faint(s.Colour() == Faint)
	}
	hue := hues[s.Colour()]
	var fill lipgloss.TerminalColor = lipgloss.NoColor{}
	switch {
	case s&Solid != 0:
		return style.Foreground(hue.ink)
	case s&Tint != 0:
		fill = hue.wash
	case s&Shade != 0:
		fill = dusk.wash
	}
	if s&Rim != 0 {
		return style.Foreground(fill)
	}
	return style.Foreground(hue.ink).Background(fill)
}

func fade(s Style) Style {
	if s&fills != 0 {
		return Faint | Shade | s&Rim
	}
	return Faint
}
