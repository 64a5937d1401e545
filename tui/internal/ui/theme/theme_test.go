package theme

import (
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"github.com/muesli/termenv"
)

func TestPrefix(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		profile termenv.Profile
		dark    bool
		style   Style
		want    string
	}{
		{termenv.TrueColor, true, Text, ""},
		{termenv.TrueColor, true, Max, "\x1b[38;2;121;174;255m"},
		{termenv.ANSI256, false, Good | Bold, "\x1b[1;38;5;28m"},
		{termenv.ANSI256, true, Shade, "\x1b[48;5;236m"},
		{termenv.ANSI256, true, Shade | Solid, "\x1b[7m"},
		{termenv.ANSI256, true, Accent | Tint, "\x1b[38;5;80;48;5;23m"},
		{termenv.ANSI256, true, Accent | Tint | Rim, "\x1b[38;5;23m"},
		{termenv.ANSI256, true, Accent | Solid | Rim, "\x1b[38;5;80m"},
		{termenv.ANSI, true, Bad, "\x1b[91m"},
		{termenv.ANSI, false, Bad | Shade, "\x1b[31m"},
		{termenv.Ascii, true, Accent | Shade, ""},
		{termenv.Ascii, true, Accent | Bold | Solid, "\x1b[1;7m"},
		{termenv.Ascii, true, Faint, "\x1b[2m"},
	} {
		if got := New(test.profile, test.dark).Prefix(test.style); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestNoStyleExceedsTheTerminal(t *testing.T) {
	t.Parallel()
	for profile, allowed := range map[termenv.Profile]string{
		termenv.Ascii:   `[1247]`,
		termenv.ANSI:    `[147]|[39][0-7]`,
		termenv.ANSI256: `[147]|[34]8;5;\d+`,
	} {
		pattern := regexp.MustCompile(`^(\x1b\[((` + allowed + `)[;m])+)?$`)
		for _, dark := range []bool{true, false} {
			theme := New(profile, dark)
			for style := range Rim << 1 {
				if style.Colour() > Spy {
					continue
				}
				if got := theme.Prefix(style); !pattern.MatchString(got) {
					t.Errorf("%s, style %b: %q", profile.Name(), style, got)
				}
			}
		}
	}
}

// contrast is the ratio of WCAG 2, which asks 4.5 of text.
func contrast(a, b string) float64 {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			level, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			sum += weight * math.Pow((float64(level)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestColoursCanBeRead(t *testing.T) {
	t.Parallel()
	for style := Muted; style <= Spy; style++ {
		colour, least := hues[style].ink.(lipgloss.CompleteAdaptiveColor), 4.5
		shade, tint := dusk.wash.(lipgloss.CompleteAdaptiveColor), hues[style].wash.(lipgloss.CompleteAdaptiveColor)
		if style == Faint {
			least = 2 // it is meant to recede
		}
		for _, pair := range [][2]string{
			{colour.Dark.TrueColor, "#1e1e1e"},
			{colour.Dark.TrueColor, shade.Dark.TrueColor},
			{colour.Light.TrueColor, "#ffffff"},
			{colour.Light.TrueColor, shade.Light.TrueColor},
			{colour.Dark.TrueColor, tint.Dark.TrueColor},
			{colour.Light.TrueColor, tint.Light.TrueColor},
			{hexOf(colour.Dark.ANSI256), "#1e1e1e"},
			{hexOf(colour.Light.ANSI256), "#ffffff"},
		} {
			if got := contrast(pair[0], pair[1]); got < least {
				t.Errorf("colour %d: %s on %s has a contrast of %.1f", style, pair[0], pair[1], got)
			}
		}
	}
}

func hexOf(index string) string { return termenv.ConvertToRGB(termenv.ANSI256.Color(index)).Hex() }
