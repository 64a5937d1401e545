package disk

import (
	"errors"
	"io/fs"
	"testing"
	"time"
)

func TestRetry(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		heldFor   time.Duration
		afterward error
		want      error
		waited    time.Duration
	}{
		"free":                {0, nil, nil, 0},
		"forbidden":           {0, fs.ErrPermission, fs.ErrPermission, 0},
		"being scanned":       {50 * time.Millisecond, nil, nil, 70 * time.Millisecond},
		"held, and forbidden": {time.Millisecond, fs.ErrPermission, fs.ErrPermission, 10 * time.Millisecond},
		"in a spreadsheet":    {time.Hour, nil, errInUse, 1270 * time.Millisecond},
	} {
		var clock time.Duration
		held := func(string) bool { return clock < c.heldFor }
		err := retry("file", func() error {
			if held("file") {
				return fs.ErrPermission
			}
			return c.afterward
		}, held, func(pause time.Duration) { clock += pause })
		if !errors.Is(err, c.want) || clock != c.waited {
			t.Errorf("%s: got %v after %v, want %v after %v", name, err, clock, c.want, c.waited)
		}
	}
}
