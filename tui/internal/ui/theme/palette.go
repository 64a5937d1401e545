package theme

import "github.com/charmbracelet/lipgloss"

// A hue is a colour to write in, and a wash of it on which that writing can be read.
type hue struct{ ink, wash lipgloss.TerminalColor }

// colour takes, for a dark and then a light background, the true colour and the nearest of 256 and of 16.
func colour(dark, dark256, dark16, light, light256, light16 string) lipgloss.TerminalColor {
	return lipgloss.CompleteAdaptiveColor{
		Dark:  lipgloss.CompleteColor{TrueColor: dark, ANSI256: dark256, ANSI: dark16},
		Light: lipgloss.CompleteColor{TrueColor: light, ANSI256: light256, ANSI: light16},
	}
}

// wash is a colour that a terminal of 16 goes without.
func wash(dark, dark256, light, light256 string) lipgloss.TerminalColor {
	return colour(dark, dark256, "", light, light256, "")
}

var (
	slate  = hue{lipgloss.NoColor{}, wash("#454f69", "239", "#c9d2e0", "252")}
	grey   = hue{colour("#9aa3b2", "247", "7", "#59636e", "241", "8"), dusk.wash}
	dusk   = hue{colour("#6b7487", "242", "8", "#7f8896", "245", "8"), wash("#272d3a", "236", "#e8edf4", "254")}
	cyan   = hue{colour("#5fd3e0", "80", "14", "#08748a", "23", "6"), wash("#17535d", "23", "#cbf3f8", "159")}
	blue   = hue{colour("#79aeff", "111", "12", "#1c5fd0", "26", "4"), wash("#24395f", "17", "#d6e5ff", "189")}
	green  = hue{colour("#7ddc9a", "114", "10", "#17793a", "28", "2"), wash("#1f4a30", "22", "#d0f2da", "194")}
	gold   = hue{colour("#f2c55c", "221", "11", "#8c5c00", "94", "3"), wash("#54441a", "58", "#fbebbd", "230")}
	orange = hue{colour("#ffa066", "215", "3", "#b24700", "130", "1"), wash("#58361f", "52", "#ffe3cf", "224")}
	red    = hue{colour("#ff7a85", "210", "9", "#c92236", "160", "1"), wash("#582630", "52", "#ffe4e7", "224")}
	violet = hue{colour("#c9a0ff", "183", "13", "#7d3fd1", "92", "5"), wash("#413063", "54", "#eee2ff", "225")}

	hues = [...]hue{
		Text: slate, Muted: grey, Faint: dusk, Accent: cyan, Good: green, Bad: red, Warn: gold,
		Player: blue, Computer: orange, Max: blue, Min: orange, Chance: violet,
		Lord: red, Loyalist: gold, Rebel: green, Spy: blue,
	}
)
