package appearance

import "boyi/tui/internal/system/store"

const format = 1

// A record is the settings as they are kept in the data folder.
type record struct {
	store.Stamp
	Settings
}

// fileIn returns the file, which holds no settings unless it is wholly understood.
func fileIn(home *store.Home) store.File[record] {
	file := store.NewFile[record](home, "settings.toml", format)
	file.Accepts = record.areKnown
	return file
}

func (s Settings) areKnown() bool {
	for _, setting := range settings {
		if value := *setting.in(&s); value != "" && setting.index(value) < 0 {
			return false
		}
	}
	return true
}
