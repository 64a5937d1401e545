package appearance

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

const format = 1

// A file is the settings as they are kept in the data folder.
type file struct {
	Format int `toml:"format"`
	Settings
}

func path() string { return filepath.Join(disk.DataFolder(), "settings.toml") }

// load returns the remembered settings. There are none in a file that it does not wholly understand.
func load() (Settings, error) {
	text, err := disk.Read(path())
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	} else if err != nil {
		return Settings{}, say.InFile(path(), err)
	}
	kept := file{Format: format}
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&kept)
	if err != nil || kept.Format != format || !kept.areKnown() {
		return Settings{}, say.InFile(path(), say.Fail("appearance.bad_file", nil))
	}
	return kept.Settings, nil
}

func (s Settings) areKnown() bool {
	for _, setting := range settings {
		if value := *setting.in(&s); value != "" && setting.index(value) < 0 {
			return false
		}
	}
	return true
}

// remember changes one setting in the file as it is now, so that what another
// copy of the program has chosen stays, and what a flag has asked for stays out.
func remember(s setting, value string) error {
	kept, err := load()
	if err != nil {
		return err
	}
	*s.in(&kept) = value
	data, _ := toml.Marshal(file{format, kept}) // strings and a number cannot fail
	return disk.Keep(path(), data)
}
