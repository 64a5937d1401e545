package notation

import "strings"

// dotPorts are the places on their nodes from which edges leave. Children are taken
// in the order of their edges, so ports that draw them in another are refused.
type dotPorts struct {
	last   portUse       // of the node that has just been read
	uses   []portUse     // of every edge that has one
	labels map[int32]int // where each node's label is written
}

type portUse struct {
	node int32
	at   int
	port string
}

// place says how far to the right a port is: by its field of a label, or else by the compass.
func (d dotReader) place(t portUse) int {
	const longestLabel = 4096
	var label string
	if at, ok := d.ports.labels[t.node]; ok {
		label = d.p.text[at:min(len(d.p.text), at+longestLabel)]
	}
	for _, mark := range []string{"<" + t.port + ">", `port="` + t.port + `"`, `PORT="` + t.port + `"`} {
		if field := strings.Index(label, mark); field >= 0 {
			return field
		}
	}
	return map[string]int{"nw": -1, "w": -1, "sw": -1, "ne": 1, "e": 1, "se": 1}[t.port]
}

func (d dotReader) checkPorts() {
	before := map[int32]int{}
	for _, t := range d.ports.uses {
		place := d.place(t)
		if earlier, ok := before[t.node]; ok && place < earlier {
			panic(faultAt(t.at, "notation.port_order", t.port))
		}
		before[t.node] = place
	}
}
