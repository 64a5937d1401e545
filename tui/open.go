package tui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// open reads some text in the background and gives it to the tab that it is
// for. The tab comes to the front if raise is set.
func (r *root) open(file ui.File, read func() (string, error), raise bool) {
	r.desk.Work(r.desk.Words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) func() {
		var err error
		file.Text, err = read()
		blank := isBlankLog(file, err)
		if err != nil && !blank {
			return func() { r.desk.Alert(say.InFile(file.Name, err)) }
		}
		tab := treeTab
		if blank || gamelog.Recognize(file.Text) {
			tab = killTab
		}
		show, err := r.tabs[tab].Prepare(file, progress)
		return func() {
			if raise {
				r.front = tab
				r.desk.Alert(nil)
			}
			if err != nil {
				r.desk.Alert(say.InFile(file.Name, err))
				return
			}
			r.tabs[tab].Leave(show)
		}
	})
}

// isBlankLog reports whether a file is a log that is still to be begun. Having
// no content to go by, it goes by the name.
func isBlankLog(file ui.File, err error) bool {
	_, noFolder := os.Stat(filepath.Dir(file.Path))
	return strings.EqualFold(filepath.Ext(file.Path), ".log") && strings.TrimSpace(file.Text) == "" &&
		noFolder == nil && (err == nil || errors.Is(err, fs.ErrNotExist))
}

func (r *root) openPath(path string) {
	r.open(ui.File{Name: filepath.Base(path), Path: path}, func() (string, error) { return disk.Read(path) }, true)
}

// openPaste opens pasted text, or the file that was dragged into the terminal.
func (r *root) openPaste(text string) {
	if path := disk.Typed(text); isFile(path) {
		r.openPath(path)
		return
	}
	r.open(ui.File{Name: r.desk.Words.Text("app.pasted")}, func() (string, error) { return text, nil }, true)
}

func (r *root) offerToOpen() {
	words := r.desk.Words
	examples := slices.Concat(r.examples(r.front), r.examples(r.other()))
	r.desk.Offer(ui.Menu{
		Title:       words.Text("app.open_title"),
		Placeholder: words.Text("app.open_hint"),
		Search: func(query string) []ui.Item {
			if query == "" {
				browse := ui.Item{Label: words.Text("app.browse"), Query: "." + string(filepath.Separator)}
				return slices.Concat(examples, []ui.Item{{Label: words.Text("app.files")}, browse})
			}
			items := slices.Concat(r.files(disk.Typed(query)), matching(examples, query))
			if len(items) == 0 {
				items = []ui.Item{r.fileItem(query, disk.Typed(query))}
			}
			return items
		},
	})
}

// examples lists a tab's offers under its name; picking one brings the tab forward.
func (r *root) examples(tab int) []ui.Item {
	items := []ui.Item{{Label: r.desk.Words.Text(tabNames[tab])}}
	for _, item := range r.tabs[tab].Examples() {
		if show := item.Do; show != nil {
			item.Do = func() {
				r.front = tab
				r.desk.Alert(nil)
				r.tabs[tab].Leave(show)
			}
		}
		items = append(items, item)
	}
	return items
}

func matching(items []ui.Item, query string) []ui.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item ui.Item) bool {
		return item.Do == nil || !strings.Contains(strings.ToLower(item.Label+" "+item.Detail), strings.ToLower(query))
	})
}

// files completes a path: a folder is entered, and a file is opened.
func (r *root) files(typed string) []ui.Item {
	const most = 200
	folder, prefix := filepath.Split(typed)
	var items []ui.Item
	if isFile(typed) {
		items = append(items, r.fileItem(prefix, typed))
	}
	if prefix == "" {
		items = append(items, folderItem("..", filepath.Join(folder, "..")))
	}
	entries, _ := os.ReadDir(filepath.Clean(folder)) // an unreadable folder has nothing to offer
	for _, entry := range entries {
		name, path := entry.Name(), folder+entry.Name()
		switch {
		case len(items) == most:
			return items
		case !strings.HasPrefix(strings.ToLower(name), strings.ToLower(prefix)), prefix == "" && name[0] == '.':
		case !isFile(path):
			items = append(items, folderItem(name, path))
		case name != prefix:
			items = append(items, r.fileItem(name, path))
		}
	}
	return items
}

func (r *root) fileItem(name, path string) ui.Item {
	return ui.Item{Label: name, Do: func() { r.openPath(path) }}
}

func folderItem(name, path string) ui.Item {
	const slash = string(filepath.Separator)
	return ui.Item{Label: name + slash, Query: strings.TrimSuffix(path, slash) + slash}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
