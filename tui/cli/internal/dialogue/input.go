package dialogue

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
)

// An Input is the person's side of the dialogue: perhaps the tree, and then
// answers. As for C's scanf, any white space separates answers.
type Input struct {
	// Retry, if not nil, says that a person is typing. It is called with an
	// answer that makes no sense, and then another is read.
	Retry func(error)

	lines  *bufio.Reader
	line   string // the latest, with its ending
	number int    // of that line
	pos    int    // how much of it has been used
	err    error  // what has ended the input
}

// NewInput reads from r, which may be in any encoding that package source knows.
func NewInput(r io.Reader) *Input {
	return &Input{lines: bufio.NewReaderSize(source.NewReader(r), 64<<10)}
}

// Tree reads the tree that comes before the answers. A person can end one that
// has no brackets with an empty line.
func (in *Input) Tree(o notation.Options) (*engine.Tree, error) {
	result, rest, err := notation.ReadFirst(func(yield func(string) bool) {
		for begun := false; in.nextLine(); {
			blank := strings.TrimSpace(in.line) == ""
			if blank && begun && in.Retry != nil || !yield(in.line) {
				return
			}
			begun = begun || !blank
		}
	}, o)
	if in.err != nil && !errors.Is(in.err, io.EOF) {
		return nil, in.err
	}
	in.pos = max(len(in.line)-len(rest), 0)
	return result.Tree, err
}

func (in *Input) nextLine() bool {
	if in.err != nil {
		return false
	}
	line, err := in.lines.ReadString('\n')
	if in.err = err; line == "" || err != nil && !errors.Is(err, io.EOF) {
		return false
	}
	in.line, in.number, in.pos = line, in.number+1, 0
	if fault := source.Check(line); fault != nil {
		in.err = in.onThisLine(fault)
		return false
	}
	return true
}

func (in *Input) onThisLine(err *source.Error) error {
	err.Line += in.number - 1
	return err
}

// skipSpace moves to the next answer, and reports whether there is one.
func (in *Input) skipSpace() bool {
	for {
		if rest := strings.TrimLeftFunc(in.line[in.pos:], unicode.IsSpace); rest != "" {
			in.pos = len(in.line) - len(rest)
			return true
		}
		if !in.nextLine() {
			return false
		}
	}
}

// word returns the answer that skipSpace has found.
func (in *Input) word() string {
	word := in.line[in.pos:]
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word = word[:end]
	}
	in.pos += len(word)
	return word
}

// ErrLeft says that a person has ended the input rather than answer.
var ErrLeft = errors.New("left")

// ended returns the error, with the given cause, for input that has no more answers.
func (in *Input) ended(code string) error {
	switch {
	case !errors.Is(in.err, io.EOF):
		return in.err
	case in.Retry != nil:
		return ErrLeft
	}
	return &source.Error{Line: in.number + 1, Column: 1, Code: code}
}

// choose reads until it has one of the words, and returns its place among them,
// or -1 at the end of the input.
func (in *Input) choose(code string, words ...string) (int, error) {
	for in.skipSpace() {
		at := in.pos
		answer := in.word()
		for i, word := range words {
			// The echo command of Windows leaves its closing quote on the last answer.
			if strings.EqualFold(notation.Narrow(strings.TrimRight(answer, `"'`)), word) {
				return i, nil
			}
		}
		const shown = 24
		if runes := []rune(answer[:min(len(answer), 4*shown+4)]); len(runes) > shown {
			answer = string(runes[:shown]) + "..."
		}
		if in.Retry == nil {
			return -1, in.onThisLine(source.ErrorAt(in.line, at, code, source.Args{"found": answer}))
		}
		in.Retry(&source.Error{Code: code, Args: source.Args{"found": answer}})
		in.pos = len(in.line)
	}
	return -1, nil
}

func (in *Input) first() (engine.Side, error) {
	switch i, err := in.choose("play.expected_first", "0", "1"); {
	case err != nil:
		return engine.Nobody, err
	case i < 0:
		return engine.Nobody, in.ended("play.ends_before_first")
	case i == 0:
		return engine.Computer, nil
	}
	return engine.Player, nil
}

// again takes the end of the input for no.
func (in *Input) again() (bool, error) {
	i, err := in.choose("play.expected_again", "y", "yes", "n", "no")
	if i < 0 && err == nil && !errors.Is(in.err, io.EOF) {
		err = in.err
	}
	return i == 0 || i == 1, err
}

// move returns the node that find gives for the next answer. A label may have
// spaces in it, so a line is tried whole before it is taken word by word.
func (in *Input) move(find func(name string) engine.Node) (engine.Node, error) {
	before := in.number
	if !in.skipSpace() {
		return engine.None, in.ended("play.ends_before_move")
	}
	if whole := strings.TrimSpace(in.line); in.number > before {
		if move := find(whole); move != engine.None || in.Retry != nil || !strings.ContainsFunc(whole, unicode.IsSpace) {
			in.pos = len(in.line)
			return move, nil
		}
	}
	return find(in.word()), nil
}
