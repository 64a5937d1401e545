//go:build unix

package document_test

import (
	"path/filepath"
	"syscall"
	"testing"

	"boyi/tui/internal/tree/model/document"
)

func TestANamedPipeIsNotReadAgainBeforeASave(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	d, err := document.Read(english, "pipe", path, "(a,(b))", document.Instructions{})
	must(t, err)
	if loss := d.Loses(path); loss != document.OtherText {
		t.Errorf("the loss is %d", loss)
	}
}
