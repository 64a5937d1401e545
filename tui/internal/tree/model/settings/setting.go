package settings

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// A Setting is one thing that can be set.
type Setting struct {
	Name        string
	Label, Help string   // messages: the row's name, and what it does
	Options     []Option // the words that it takes, the default first
	Form        string   // for one that also takes other text, how that looks: N
	expects     string   // the message that describes its Form

	field
	pruning  bool // it is about alpha-beta, and so asks for it
	sampling bool // it is about the algorithms that go by chance
	stays    bool // the panel shows it even with only one word to offer
}

// An Option is one of a setting's words.
type Option struct {
	Word         string
	Label, About string // messages
}

// The words of a switch, which is a flag with no value.
const (
	Off = "off"
	On  = "on"
)

var onOrOff = []Option{{Off, "search.off", ""}, {On, "search.on", ""}}

// A field is how a setting's words get into a plan, and out again.
type field struct {
	read  func(p *Plan, word string) (ok bool)
	spell func(p Plan) string
	copy  func(to *Plan, from Plan)
}

func fieldOf[T any](in func(*Plan) *T, read func(word string) (T, bool), spell func(T) string) field {
	return field{
		read: func(p *Plan, word string) (ok bool) {
			*in(p), ok = read(word)
			return ok
		},
		spell: func(p Plan) string { return spell(*in(&p)) },
		copy:  func(to *Plan, from Plan) { *in(to) = *in(&from) },
	}
}

// toggle is a field with two words, of which the second sets it.
func toggle(no, yes string, in func(*Plan) *bool) field {
	read := func(word string) (bool, bool) { return word == yes, word == no || word == yes }
	return fieldOf(in, read, func(isSet bool) string { return map[bool]string{false: no, true: yes}[isSet] })
}

// text is a field that takes anything, since only a game can say whether that is right.
func text(in func(*Plan) *string) field {
	return fieldOf(in, func(word string) (string, bool) { return strings.TrimSpace(word), true }, func(word string) string { return word })
}

// count is a field that takes a whole number from 1 up to a limit, or else is off.
func count(most int, in func(*Plan) *int) field {
	read := func(word string) (int, bool) {
		n, err := strconv.Atoi(strings.Map(source.Fold, word))
		return n, word == Off || err == nil && 0 < n && n <= most
	}
	return fieldOf(in, read, func(n int) string { return offUnless(n > 0, strconv.Itoa(n)) })
}

func offUnless(isOn bool, word string) string {
	if isOn {
		return word
	}
	return Off
}

// Named returns the setting with a name.
func Named(name string) (*Setting, bool) {
	if i := slices.IndexFunc(All, func(s *Setting) bool { return s.Name == name }); i >= 0 {
		return All[i], true
	}
	return nil, false
}

// IsSwitch reports whether the setting is only on or off.
func (s *Setting) IsSwitch() bool { return slices.Equal(s.Options, onOrOff) }

// Words returns the words of its options.
func (s *Setting) Words() (words []string) {
	for _, option := range s.Options {
		words = append(words, option.Word)
	}
	return words
}

func (s *Setting) usual() string { return s.Options[0].Word }

// In returns the setting's word in a plan.
func (s *Setting) In(p Plan) string {
	p.Strict = p.Algorithm == search.AlphaBetaStrict
	if s == Algorithm && p.Strongest {
		return strongest.Word
	}
	return s.spell(p)
}

// Option returns the option with a word. Other text is an option with no messages.
func (s *Setting) Option(word string) Option {
	if i := slices.Index(s.Words(), word); i >= 0 {
		return s.Options[i]
	}
	if s == Algorithm && word == strongest.Word {
		return strongest
	}
	return Option{Word: word}
}

// Text returns how the panel shows an option.
func (o Option) Text(words *say.Printer) string {
	if o.Label == "" {
		return o.Word
	}
	return words.Text(o.Label)
}
