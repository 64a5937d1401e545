package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"boyi/engine/source"
	"boyi/tui/internal/system/disk"
)

// A Stamp is the format number. Whatever is stored embeds one, and the store fills it in.
type Stamp struct {
	Format int `json:"format" toml:"format"`
}

func (s *Stamp) stamp() *Stamp { return s }

type stamped[T any] interface {
	*T
	stamp() *Stamp
}

// A format is how one kind of thing is written: as TOML in a file so named, and otherwise as JSON.
type format[T any] struct {
	number  int
	stampOf func(*T) *Stamp
}

func formatOf[T any, P stamped[T]](number int) format[T] {
	return format[T]{number, func(kept *T) *Stamp { return P(kept).stamp() }}
}

// ErrDamaged is the fault of a file that makes no sense.
var ErrDamaged = &source.Error{Code: "file.damaged"}

const newer = "file.newer"

func isNewer(err error) bool {
	fault, ok := errors.AsType[*source.Error](err)
	return ok && fault.Code == newer
}

func inFile(path string, err error) error { return &fs.PathError{Op: "open", Path: path, Err: err} }

func (f format[T]) decode(path, text string) (kept T, err error) {
	var stamp Stamp
	if disk.HasExtension(path, ".toml") {
		stamp.Format = 1 // whoever writes one by hand leaves it out
		_ = toml.Unmarshal([]byte(text), &stamp)
		err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&kept)
	} else {
		err = json.Unmarshal([]byte(text), &kept) // which reads all the fields that it can
		stamp = *f.stampOf(&kept)
	}
	switch {
	case stamp.Format > f.number:
		return kept, &source.Error{Code: newer, Args: source.Args{"format": strconv.Itoa(stamp.Format)}}
	case err != nil || stamp.Format < 1:
		return kept, ErrDamaged
	}
	return kept, nil
}

func (f format[T]) write(path string, kept T) (err error) {
	f.stampOf(&kept).Format = f.number
	var data []byte
	if disk.HasExtension(path, ".toml") {
		data, err = toml.Marshal(kept)
	} else {
		data, err = json.MarshalIndent(kept, "", "  ")
		data = append(data, '\n')
	}
	if err != nil {
		return err
	}
	return disk.Write(path, data)
}
