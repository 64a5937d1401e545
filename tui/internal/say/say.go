// Package say turns facts into words in the user's language.
//
// Messages live in assets/messages/LANGUAGE/AREA.toml and are named AREA.KEY.
// In a message, {name} is an argument, and {name|leaf|leaves} is the form that
// agrees with the number in that argument.
package say

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"boyi/assets"
)

// A Language is "en" or "zh".
type Language string

// The languages that have a catalogue.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Args holds a message's arguments by name.
type Args = map[string]string

// A Printer words messages. Screens share one by pointer and word everything
// as they draw, so a change of Language takes effect at once.
type Printer struct {
	Language Language
	ASCII    bool // spell out symbols such as α and ≥
}

// Text returns the message with the given name.
func (p *Printer) Text(name string) string { return p.Fill(name, nil) }

// Fill returns the message with the given name, with its arguments in place.
// Braces in an argument stay as they are.
func (p *Printer) Fill(name string, args Args) string {
	area, key, _ := strings.Cut(name, ".")
	rest, ok := catalogue(p.Language, area)[key]
	if !ok {
		return name
	}
	rest = p.Symbols(rest)
	if len(args) == 0 {
		return rest
	}
	var b strings.Builder
	for {
		before, after, _ := strings.Cut(rest, "{")
		field, after, found := strings.Cut(after, "}")
		if !found {
			return b.String() + rest
		}
		value := expand(field, args)
		if p.Language == Chinese && !isInQuotes(b.String()+before) { // what is quoted may be a line to type
			before, after = closeUp(before, value, after)
		}
		b.WriteString(before + value)
		rest = after
	}
}

// closeUp drops the spaces that a Chinese message leaves round an argument, where they would
// stand between two Chinese characters. A full-width bracket has a space of its own.
func closeUp(before, value, after string) (string, string) {
	trimmedBefore, trimmedAfter := strings.TrimSuffix(before, " "), strings.TrimPrefix(after, " ")
	if endsInChinese(trimmedBefore) && startsInChinese(value) {
		before = trimmedBefore
	}
	if (endsInChinese(value) || strings.HasSuffix(value, "）")) && startsInChinese(trimmedAfter) {
		after = trimmedAfter
	}
	return before, after
}

func isInQuotes(before string) bool {
	return strings.LastIndex(before, "“") > strings.LastIndex(before, "”")
}

func startsInChinese(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.Is(unicode.Han, first)
}

func endsInChinese(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.Is(unicode.Han, last)
}

func expand(field string, args Args) string {
	name, forms, agrees := strings.Cut(field, "|")
	value, known := args[name]
	one, many, _ := strings.Cut(forms, "|")
	switch {
	case !known:
		return "{" + field + "}"
	case !agrees:
		return value
	case value == "1":
		return one
	}
	return many
}

var spelledOut = strings.NewReplacer(
	"α", "alpha", "β", "beta", "≥", ">=", "≤", "<=", "∞", "inf", "√", "sqrt", "≈", "~", "±", "+/-",
	"≠", "!=", "÷", "/", "∈", "in", "⇒", "=>", "Σ", "sum", "²", "^2", "³", "^3",
	"←/→", "left/right", "↑/↓", "up/down", "→", "->", "←", "<-", "…", "...",
)

// Symbols returns text with its symbols spelled out if the printer keeps to ASCII.
func (p *Printer) Symbols(text string) string {
	if p.ASCII {
		return spelledOut.Replace(text)
	}
	return text
}

// List joins items as in "a, b and c".
func (p *Printer) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], p.Text("common.comma")) + p.Text("common.and") + items[last]
}

// Sentences joins sentences, leaving out empty ones.
func (p *Printer) Sentences(sentences ...string) string {
	var b strings.Builder
	for _, sentence := range sentences {
		if b.Len() > 0 && sentence != "" && p.Language != Chinese {
			b.WriteByte(' ')
		}
		b.WriteString(sentence)
	}
	return b.String()
}

type areaID struct {
	language Language
	name     string
}

// Areas are parsed on first use, so that a quick command pays only for its own.
var areas = struct {
	sync.Mutex
	parsed map[areaID]map[string]string
}{parsed: map[areaID]map[string]string{}}

func catalogue(language Language, area string) map[string]string {
	if language != Chinese {
		language = English
	}
	areas.Lock()
	defer areas.Unlock()
	id := areaID{language, area}
	messages, ok := areas.parsed[id]
	if !ok {
		// The files are embedded and tested. Were one broken, names would stand in for messages.
		data, _ := assets.Files.ReadFile("messages/" + string(language) + "/" + area + ".toml")
		_ = toml.Unmarshal(data, &messages)
		areas.parsed[id] = messages
	}
	return messages
}
