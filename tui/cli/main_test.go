package cli

import (
	"os"
	"testing"
)

// TestMain has every command answer in English, whatever the machine's language.
func TestMain(m *testing.M) {
	if err := os.Setenv("LC_ALL", "en_US.UTF-8"); err != nil {
		panic(err)
	}
	m.Run()
}
