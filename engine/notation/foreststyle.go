package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"boyi/engine"
)

// This file says what the options of forest and TikZ mean.

// A forestNode is what the options of one have said so far.
type forestNode struct {
	*look
	content, onEdge string

	triangle, inverted bool
}

// tikzStyling is the first words of the options that only style a picture. A colour, such as red!20, is one too.
var tikzStyling = strings.Fields(`align anchor aspect auto ball base baseline black blue blur bottom brown calign child circle
	circular color cyan dash dashed darkgray densely diamond dotted double draw drop ellipse even fill fit folder font
	forked fork gray green grow grow' ignore inner isosceles l l* l+ l- left lightgray lime line loosely magenta math minimum nice
	node olive opacity orange outer parent pink plain purple rectangle red regular reversed right rotate rounded s s+ s- scale
	semithick shade shadow shape sharp sn solid star teal text thick thin tier top transform trapezium ultra very violet
	white xshift yellow yshift x y`)

var styleDefinition = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\w[\w -]*)/\.(?:append )?style(?: 2 args)?\s*=\s*|\\tikzstyle\{([\w -]+)\}\s*=?\s*\[`)
})

// collectStyles finds those that the text defines, wherever it does.
func (f *forestReader) collectStyles() {
	text := f.p.text
	for from := 0; ; {
		place := styleDefinition().FindStringSubmatchIndex(text[from:])
		if place == nil {
			return
		}
		s := scanner{text: text, pos: from + place[1]}
		name, body := text[from+max(place[2], place[4]):from+max(place[3], place[5])], ""
		if place[4] >= 0 {
			body = s.texUpTo("]")
		} else {
			body = s.texArgument()
		}
		f.styles[name] += "," + body
		from = s.pos
	}
}

// options applies a list of them to a node. With no node they are for many, and must only style.
func (f *forestReader) options(list string, at int, n *forestNode) {
	const mostExpanded = 64 << 20
	f.expanded += len(list) + 1<<10*min(f.depth, 1)
	f.depth++
	if f.expanded > mostExpanded || f.depth > 50 {
		f.p.refuse(at, list)
	}
	for s := (scanner{text: list}); s.pos < len(list); s.pos++ {
		option := scanner{text: s.texUpTo(",")}
		key := strings.Join(strings.Fields(option.texUpTo("=")), " ")
		if value := option.text[min(option.pos+1, len(option.text)):]; key != "" && !strings.Contains(key, "/.") {
			f.option(key, strings.TrimSpace(value), at, n)
		}
	}
	f.depth--
}

func (f *forestReader) option(key, value string, at int, n *forestNode) {
	if key == "shape" {
		key, value = value, ""
	}
	word, _, _ := strings.Cut(key, " ")
	body, isStyle := f.styles[key]
	kind := kindCalled(key)
	switch {
	case n == nil && (kind != engine.Alternate || slices.Contains(nodeOptions, key) || key == "shape border rotate" && value != "90" && value != "0"):
		f.p.refuse(at, key)
	case isStyle || kind != engine.Alternate || key == "verbatim":
		f.options(withArguments(body, value), at, n)
		if n != nil {
			n.drawnAs, n.verbatim = cmp.Or(kind, n.drawnAs), n.verbatim || key == "verbatim"
		}
	case key == "phantom" || key == "no edge" || key == "opacity" && value == "0":
		fail(at, "notation.invisible", key)
	case slices.Contains(nodeOptions, key):
		f.nodeOption(key, unbraced(value), at, n)
	case word == "edge":
		if strings.Contains(value, "node") || strings.Contains(value, "none") || strings.Contains(value, "opacity=0,") {
			f.p.refuse(at, key+"="+value)
		}
	case slices.Contains([]string{"for", "where", "if", "delay", "before"}, word):
		f.optionsForMany(key, value, at)
	case n != nil && n.shapeOption(key, value):
	case !slices.Contains(tikzStyling, word) && !strings.Contains(key, "!"):
		f.p.refuse(at, key)
	}
}

// nodeOptions say something of one node.
var nodeOptions = []string{"content", "label", "pin", "edge label", "edge label+", "name", "alias", "tikz", "tikz+"}

func (f *forestReader) nodeOption(key, value string, at int, n *forestNode) {
	switch key {
	case "content":
		n.content = value
	case "label", "pin":
		n.notes += "\n" + f.p.texText(labelText(value), at)
	case "edge label", "edge label+":
		n.onEdge += "\n" + f.p.texText(tikzTexts(value), at)
	case "name", "alias":
		f.names[value] = true
	default:
		f.drawings = append(f.drawings, attribute{at: at, value: value})
	}
}

// optionsForMany checks "for tree={...}" and "where level=0{...}{...}", whose conditions are not worked out.
func (f *forestReader) optionsForMany(key, value string, at int) {
	s := scanner{text: value}
	if key == "if" || key == "where" {
		s.texArgument() // the condition
	}
	if !strings.Contains(value, "{") {
		f.options(value, at, nil)
	}
	for s.texUpTo("{"); s.pos < len(value); s.texUpTo("{") {
		f.options(s.texArgument(), at, nil)
	}
}

// withArguments returns a style's options with its one or two arguments in place.
func withArguments(body, value string) string {
	first, second := unbraced(value), ""
	if s := (scanner{text: value}); strings.Contains(body, "#2") {
		first = s.texArgument()
		second = s.texArgument()
	}
	return strings.NewReplacer("#1", first, "#2", second).Replace(body)
}

// shapeOption reports whether an option makes a triangle or turns one over, and notes it.
// An isosceles one points to the right until it is turned.
func (n *forestNode) shapeOption(key, value string) bool {
	angle, _ := strconv.Atoi(unbraced(value))
	switch key {
	case "regular polygon sides", "isosceles triangle", "trapezium":
		n.triangle = key != "regular polygon sides" || angle == 3
	case "trapezium angle":
		n.inverted = angle > 90
	case "shape border rotate", "rotate":
		n.inverted = slices.Contains([]int{180, -180, 60, -60, 270, -90}, angle)
	default:
		return false
	}
	return true
}

// kind returns that of the node's shape. One that it has from "for tree" is not known here, but turned over it can only be MIN's.
func (n *forestNode) kind() engine.Kind {
	if n.inverted {
		return engine.Min
	} else if n.triangle {
		return engine.Max
	}
	return engine.Alternate
}
