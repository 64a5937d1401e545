package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"boyi/engine"
	"boyi/engine/source"
)

// remarks are the words round a tree. They bear on the game only by saying who moves first.
type remarks struct {
	comments comments
	above    int         // how many of those come before the tree
	others   []string    // are no comments, such as a picture's caption
	keyword  engine.Kind // from MIN alone before the tree, or from "min:"
	rootLine string      // a comment there is about the root
	ignored  bool
}

// phrases has a pattern for each thing that a remark in lower case may say.
type phrases struct{ notPlayers, namesMin, minStarts, maxStarts, onlyMinStarts *regexp.Regexp }

var starterPhrases = sync.OnceValue(func() phrases {
	const (
		isMin = `(\bmin(imi[sz](er|ing))?\b|极小|極小|最小[化方]|[▽▼])`
		isMax = `(\bmax(imi[sz](er|ing))?\b|极大|極大|最大[化方]|[△▲])`
		verbs = `( player| node|'s| moves| goes| plays| is| has| at| on| the)*`
		root  = `(\broot|\bfirst( player| move|:)|\bstart(s|ing)|\b(level|depth) 0|根|先手)( node| player| move| with|.点|.點)?( is| an?| the|[ :=(是为為])+`
	)
	first := func(player string) string {
		return player + verbs + ` (first|starts|begins|root|top|turn|to move|to play)\b|` + player + `.{0,3}先[走手行下]?|` + root + player + `( node|.点|.點)?`
	}
	second := func(player string) string {
		return player + verbs + ` second\b|` + player + `.{0,3}[后後][走手行下]`
	}
	return phrases{
		notPlayers:    regexp.MustCompile(`[极極][大小]化?[极極][大小]|\bmin[-/ ]max\b|\bmax[-/ ]min\b|\([^()]*\d min\)|\bmax (and|vs\.?) min\b`),
		namesMin:      regexp.MustCompile(isMin + `|\bmin[_\d]|max\w*( player)?\W+(false|no)\b|取最小|` + first(`(opponent|对手|对方)`)),
		minStarts:     regexp.MustCompile(first(isMin) + `|` + second(isMax)),
		maxStarts:     regexp.MustCompile(first(isMax) + `|` + second(isMin)),
		onlyMinStarts: regexp.MustCompile(`^(the )?(` + first(isMin) + `)[.!]?$`),
	}
})

// starter returns who the remarks say moves first. If one names MIN without
// being understood, or two disagree, it returns that remark instead.
func (r *remarks) starter() (kind engine.Kind, unclear string) {
	const enough = 1000
	lines := r.comments.lines[:min(len(r.comments.lines), enough)]
	var namesMin, saysMin, saysMax, firstBeside string
	for i, remark := range slices.Concat(lines, r.others) {
		text := strings.ToLower(strings.Map(source.Fold, source.Shorten(remark, enough)))
		if !strings.Contains(text, "min") && !strings.Contains(text, "max") && !strings.Contains(text, "opponent") && !strings.ContainsAny(text, "大小对▽▼") {
			continue
		}
		phrases := starterPhrases()
		text = phrases.notPlayers.ReplaceAllString(text, "")
		isBesideNode := r.above <= i && i < len(lines)
		switch {
		case phrases.onlyMinStarts.MatchString(text) && !isBesideNode:
			kind = engine.Min
		case phrases.minStarts.MatchString(text) && !phrases.maxStarts.MatchString(text):
			saysMin = remark
		case phrases.maxStarts.MatchString(text) && !phrases.minStarts.MatchString(text):
			saysMax = remark
		case phrases.namesMin.MatchString(text) && (!isBesideNode || r.rootLine != "" && strings.Contains(r.rootLine, remark)):
			namesMin = remark
		case !isBesideNode:
		case firstBeside == "":
			firstBeside = text
		case phrases.namesMin.MatchString(firstBeside) && !phrases.namesMin.MatchString(text) && strings.Contains(text, "max"): // MIN is above MAX
			namesMin = cmp.Or(namesMin, remark)
		}
	}
	switch {
	case saysMin != "":
		return kind, saysMin
	case kind == engine.Min:
		return kind, saysMax
	case saysMax != "":
		return kind, ""
	}
	return kind, namesMin
}

// starter returns who moves first in a tree whose own nodes do not say, or Alternate if nothing does.
func (p *parser) starter() engine.Kind {
	if p.options.Root != engine.Alternate {
		return p.options.Root
	} else if p.remarks.keyword != engine.Alternate || p.remarks.ignored {
		return p.remarks.keyword
	}
	p.remarks.rootLine = firstLine(p.text[p.start:])
	kind, unclear := p.remarks.starter()
	if unclear != "" {
		at := max(strings.Index(p.text, unclear), 0)
		p.ask(faultAt(at, "notation.who_starts", unclear), startedBy(engine.Max), startedBy(engine.Min))
	}
	return kind
}

func speaksOfChance(remark string) bool {
	return strings.Contains(strings.ToLower(remark), "chance node") || strings.Contains(remark, "随机节点")
}
