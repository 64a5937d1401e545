package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"boyi/engine"
)

// dotStyling is the attributes of nodes and edges, in Graphviz's own list, that say nothing of a game.
var dotStyling = strings.Fields(`URL area arrowhead arrowsize arrowtail color colorscheme comment decorate distortion
	edgeURL edgehref edgetarget edgetooltip fillcolor fixedsize fontcolor fontname fontsize gradientangle group
	headURL head_lp headclip headhref headport headtarget headtooltip height href id labelURL labelangle labeldistance
	labelfloat labelfontcolor labelfontname labelfontsize labelhref labelloc labeltarget labeltooltip layer len lhead
	lp ltail margin minlen nojustify ordering penwidth peripheries pin pos rects regular root samehead sametail
	samplepoints showboxes skew sortv splines tailURL tail_lp tailclip tailhref tailport tailtarget tailtooltip target
	tooltip vertices width xlp z size rank rankdir`)

func (d dotReader) checkStyling(a attribute) {
	if !slices.Contains(dotStyling, a.key) && !strings.HasSuffix(a.key, "draw_") {
		d.p.refuse(a.at, a.key+"="+a.value)
	}
}

func (d dotReader) setDefaults(scope *dotScope, sort string, attributes []attribute) {
	defaults := &scope.node
	if sort == "edge" {
		defaults = &scope.edge
	}
	for _, a := range attributes {
		if sort == "graph" {
			d.graphAttribute(scope, a)
		} else {
			*defaults = slices.DeleteFunc(slices.Clone(*defaults), func(old attribute) bool { return old.key == a.key })
			*defaults = append(*defaults, a)
		}
		if len(*defaults) > 2*len(dotStyling) {
			d.p.refuse(a.at, a.key)
		}
	}
}

// graphAttribute reads the title, and which nodes are level. The rest only lay the graph out.
func (d dotReader) graphAttribute(scope *dotScope, a attribute) {
	switch a.key {
	case "label":
		scope.title = a
	case "rank":
		scope.sameRank = a.value == "same"
	}
}

func (d dotReader) closeScope(scope dotScope, members []int32) {
	for _, v := range members {
		if scope.sameRank {
			d.looks[v].rank = d.p.pos
		}
	}
	switch title := strings.TrimSpace(scope.title.value); {
	case title == "":
	case scope.depth > 1:
		d.groups = append(d.groups, group{scope.title.at, title, members})
	default:
		heading, more, _ := strings.Cut(title, "\n")
		d.p.comments.add(heading)
		d.p.remark(heading + "\n" + more)
	}
}

// draw adds attributes to a node's look.
func (d dotReader) draw(v int32, attributes []attribute) {
	l := &d.looks[v]
	for _, a := range attributes {
		switch f := fieldNamed(a.key); {
		case a.key == "label":
			l.at, l.caption, l.hasCaption = a.at, strings.ReplaceAll(a.value, ownID, d.vertices[v].name), a.value != ownID
			d.ports.labels[v] = a.at
		case a.key == "xlabel" || f == valueField || f == kindField:
			d.setNote(v, a)
		case a.key == "shape":
			d.setShape(l, a)
		case a.key == "style":
			l.invisible = strings.Contains(a.value, "invis")
		case a.key == "class":
			l.verbatim = a.value == "verbatim"
			l.drawnAs = cmp.Or(kindCalled(a.value), l.drawnAs)
		default:
			d.checkStyling(a)
		}
	}
	if l.inFields {
		l.caption = recordMarks().ReplaceAllString(strings.ReplaceAll(l.caption, "|", "\n"), "")
	}
}

// setNote gives a node a line beside it, in place of any that the same key gave.
func (d dotReader) setNote(v int32, a attribute) {
	d.notes[v] = append(slices.DeleteFunc(d.notes[v], func(old attribute) bool { return old.key == a.key }), a)
	d.looks[v].notes = ""
	for _, note := range d.notes[v] {
		if note.value != "" && !meansLeaf(note.value) {
			d.looks[v].notes += "\n" + note.value
		}
	}
}

// recordMarks matches the braces and the names of ports in the label of a record.
var recordMarks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[{}]|<\w+>`) })

func (d dotReader) setShape(l *look, a attribute) {
	l.drawnAs, l.inFields, l.shapeless, l.isPoint, l.isNote = engine.Alternate, false, false, false, false
	switch strings.ToLower(a.value) {
	case "triangle", "trapezium":
		l.drawnAs = engine.Max
	case "invtriangle", "invtrapezium":
		l.drawnAs = engine.Min
	case "record", "mrecord":
		l.inFields = true
	case "point":
		l.shapeless, l.isPoint = true, true
	case "none", "plain", "plaintext":
		l.shapeless = true
	case "note":
		l.isNote = true
	case "polygon": // which may be a triangle, either way up
		d.p.refuse(a.at, a.key+"="+a.value)
	}
}

// arrowLook returns the look that some attributes give an edge, of which own are not defaults.
func (d dotReader) arrowLook(at int, attributes, own []attribute) arrowLook {
	last := map[string]string{}
	for _, a := range attributes {
		last[a.key] = a.value
		if !slices.Contains([]string{"label", "xlabel", "headlabel", "taillabel", "weight", "style", "dir", "constraint", "class"}, a.key) &&
			fieldNamed(a.key) != oddsField {
			d.checkStyling(a)
		}
	}
	a := arrowLook{at: at, text: last["label"] + "\n" + last["xlabel"] + "\n" + last["headlabel"] + "\n" + last["taillabel"]}
	for _, key := range []string{"prob", "probability", "odds", "weight"} {
		if odds := last[key]; odds != "" && (key != "weight" || !isDigits(odds)) && !strings.Contains(a.text, odds) { // a whole weight is for the layout
			a.text += "\n" + odds
		}
	}
	a.invisible = strings.Contains(last["style"], "invis") || slices.Contains([]string{"transparent", "invis", "none"}, last["color"]) || last["penwidth"] == "0"
	a.marked = strings.Contains(last["style"], "dashed") || strings.Contains(last["style"], "dotted") ||
		slices.ContainsFunc(own, func(a attribute) bool { return a.key == "color" })
	a.noMove = last["dir"] == "back" || last["dir"] == "both" || slices.Contains([]string{"false", "no", "0"}, strings.ToLower(last["constraint"]))
	return a
}
