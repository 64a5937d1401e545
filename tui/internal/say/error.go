package say

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"strings"
	"syscall"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"boyi/engine"
	"boyi/engine/source"
)

// Fail returns an error with no place in any input, worded by the named message.
func Fail(name string, args Args) error { return &source.Error{Code: name, Args: args} }

type fileError struct {
	file string
	err  error
}

func (e *fileError) Error() string { return e.file + ": " + e.err.Error() }
func (e *fileError) Unwrap() error { return e.err }

// InFile attaches the name of a file to an error. It returns nil for nil, and
// leaves alone an error in another file that this one refers to.
func InFile(file string, err error) error {
	if _, named := errors.AsType[*fileError](err); named || err == nil {
		return err
	}
	return &fileError{file, err}
}

// Error words err on one line, as FILE:LINE:COLUMN: cause, leaving out what is not known.
func (p *Printer) Error(err error) string {
	var place []string
	if input, ok := errors.AsType[*source.Error](err); ok && input.File != "" {
		place = append(place, input.File)
	} else if named, ok := errors.AsType[*fileError](err); ok {
		place = append(place, named.file)
	} else if path, ok := errors.AsType[*fs.PathError](err); ok {
		place = append(place, path.Path)
	}
	if input, ok := errors.AsType[*source.Error](err); ok && input.Line > 0 {
		place = append(place, Int(input.Line), Int(input.Column))
	}
	if len(place) == 0 {
		return p.Cause(err)
	}
	return Plain(strings.Join(place, ":")) + ": " + p.Cause(err)
}

// Cause words what went wrong, without the place.
func (p *Printer) Cause(err error) string {
	if input, ok := errors.AsType[*source.Error](err); ok {
		args := input.Args
		if names, isList := args["names"]; isList { // readers know no language, and join with ", "
			args = maps.Clone(args)
			args["names"] = strings.ReplaceAll(names, ", ", p.Text("common.comma"))
		}
		if input.During != nil {
			return Plain(p.Fill(input.Code, args)) + p.Cause(input.During)
		}
		return Plain(p.Fill(input.Code, args))
	}
	if node, ok := errors.AsType[*engine.NodeError](err); ok {
		return Plain(p.Fill(node.Code, node.Args))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return p.Text("input.missing")
	case errors.Is(err, fs.ErrPermission):
		return p.Text("input.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return p.Text("input.folder")
	case errors.Is(err, syscall.ENOSPC):
		return p.Text("input.disk_full")
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	} else if named, ok := errors.AsType[*fileError](err); ok {
		err = named.err
	}
	return Plain(err.Error())
}

// Excerpt returns the part of the faulty line that fits in width, and a line
// with a caret under the fault. It returns nil if err has no such line.
func Excerpt(err error, width int) []string {
	input, ok := errors.AsType[*source.Error](err)
	if !ok || input.Line == 0 || strings.TrimSpace(input.Text) == "" {
		return nil
	}
	width = max(width, 12)
	var before, after []rune
	column := 0
	for _, r := range input.Text { // the line may be megabytes long
		column++
		if column >= input.Column+width {
			break
		}
		if column >= input.Column {
			after = append(after, r)
		} else if column >= input.Column-width {
			before = append(before, r)
		}
	}
	head, tail := Plain(string(before)), Plain(string(after))
	room := width - min(ansi.StringWidth(tail)+1, width/3)
	if extra := ansi.StringWidth(head) - room; extra > 0 {
		head = ansi.TruncateLeft(head, extra+3, "...")
	}
	return []string{ansi.Truncate(head+tail, width, "..."), strings.Repeat(" ", ansi.StringWidth(head)) + "^"}
}

// Plain makes a user's text safe to print: a character that would steer the
// terminal or reorder the line becomes a visible one.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~':
			return r
		case r == '\t', r == '\n', r == '\r', r == '\u2028', r == '\u2029':
			return ' '
		case r < ' ':
			return '␀' + r
		case steers(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
