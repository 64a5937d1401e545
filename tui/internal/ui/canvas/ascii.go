package canvas

import "strings"

// standIns gives each ASCII character the one-cell marks that it replaces.
var standIns = []struct{ ascii, marks string }{
	{"-", "─╌┄–—−╴╶▁"},
	{"=", "━═▄▅"},
	{"|", "│╎┆╵╷▏"},
	{"#", "┃║█▓▇▆■"},
	{"<", "«‹◀◂←"},
	{">", "»›▶▸→"},
	{"^", "▲△↑↗↖▴"},
	{"v", "▼▽↓↘↙▾✓"},
	{"x", "✗×✕"},
	{"*", "●★◆•⚄"},
	{"o", "○◇"},
	{".", "·░▂▃"},
	{":", "⋮▒"},
	{"~", "…⋯"},
	{"/", "╱"},
	{`\`, "╲"},
}

func asciiFor(text string) string {
	if len(text) == 1 {
		return text
	}
	for _, s := range standIns {
		if strings.Contains(s.marks, text) {
			return s.ascii
		}
	}
	if "─" <= text && text <= "╿" { // corners and junctions
		return "+"
	}
	return text
}
