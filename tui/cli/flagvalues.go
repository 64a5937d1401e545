package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// This file holds the kinds of value that several flags take. Where Set returns
// errors.ErrUnsupported, flagError words the fault from what Type returns.

// A choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return errors.ErrUnsupported
	}
	*c.value = word
	return nil
}

// An atLeast is a flag that takes a whole number, from some least one up.
type atLeast struct {
	value *int
	least int
}

func (f atLeast) String() string { return strconv.Itoa(*f.value) }
func (f atLeast) Type() string   { return strconv.Itoa(f.least) + "|" + strconv.Itoa(f.least+1) + "|..." }

func (f atLeast) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || int(n) < f.least {
		return errors.ErrUnsupported
	}
	*f.value = int(n)
	return nil
}

// A between is a flag that takes a whole number within limits.
type between struct {
	value       *int
	least, most int
}

func (f between) String() string { return strconv.Itoa(*f.value) }
func (f between) Type() string   { return strconv.Itoa(f.least) + "|...|" + strconv.Itoa(f.most) }

func (f between) Set(text string) error {
	err := atLeast{f.value, f.least}.Set(text)
	if err == nil && *f.value > f.most {
		return errors.ErrUnsupported
	}
	return err
}

// A fileFlag is a string that help calls a FILE.
type fileFlag string

func (f *fileFlag) String() string { return string(*f) }
func (f *fileFlag) Type() string   { return "FILE" }

func (f *fileFlag) Set(path string) error {
	*f = fileFlag(path)
	return nil
}
