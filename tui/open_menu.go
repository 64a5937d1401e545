package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

func (r *root) offerToOpen() tea.Cmd { return r.offerFrom(0) }

// offerFrom lists what the tab in front offers, with a row selected. Typing searches all that both tabs offer, and the files.
func (r *root) offerFrom(selected int) tea.Cmd {
	other := ui.Item{Label: r.words.Text(tabNames[r.other()]), Detail: r.words.Text(tabOffers[r.other()]), Group: flattened(r.examples(r.other()))}
	top := append(r.examples(r.front), other)
	examples := flattened(top)
	for i, item := range top {
		if item.Group != nil {
			top[i].Label += " ›"
			top[i].Do = func() tea.Cmd {
				return ui.Offer(ui.Menu{Title: item.Label, Items: item.Group, Back: func() tea.Cmd { return r.offerFrom(i) }})
			}
		}
	}
	top = append(top, ui.Item{Label: r.words.Text("app.browse"), Query: "." + string(filepath.Separator)})
	search := func(query string) []ui.Item {
		if query == "" {
			return top
		}
		items := slices.Concat(r.files(disk.Typed(query)), matching(examples, query))
		if len(items) == 0 {
			items = []ui.Item{r.fileItem(query, disk.Typed(query))}
		}
		return items
	}
	return ui.Offer(ui.Menu{Title: r.words.Text("app.open_title"), Hint: r.words.Text("app.open_hint"), Items: top, Selected: selected, Search: search})
}

// examples lists a tab's offers. Picking one brings the tab forward.
func (r *root) examples(tab int) []ui.Item { return raising(tab, r.tabs[tab].Examples()) }

func raising(tab int, items []ui.Item) (raised []ui.Item) {
	for _, item := range items {
		if item.Do != nil {
			opened := ui.Send(openedMsg{tab: tab, raise: true, show: pickedMsg{item}})
			item.Do = func() tea.Cmd { return opened }
		}
		item.Group = raising(tab, item.Group)
		raised = append(raised, item)
	}
	return raised
}

func flattened(items []ui.Item) (all []ui.Item) {
	for _, item := range items {
		if item.Group == nil {
			all = append(all, item)
		}
		all = append(all, item.Group...)
	}
	return all
}

func matching(items []ui.Item, query string) []ui.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item ui.Item) bool {
		return item.Do == nil || !strings.Contains(strings.ToLower(item.FilterValue()), strings.ToLower(query))
	})
}

// files completes a path: a folder is entered, and a file is opened.
func (r *root) files(typed string) []ui.Item {
	const most = 200
	folder, prefix := filepath.Split(typed)
	var items []ui.Item
	if disk.IsFile(typed) {
		items = append(items, r.fileItem(prefix, typed))
	}
	if prefix == "" {
		items = append(items, folderItem("..", filepath.Join(folder, "..")))
	}
	entries, _ := os.ReadDir(filepath.Clean(folder)) // an unreadable folder has nothing to offer
	isLog := func(entry os.DirEntry) bool { return disk.HasExtension(entry.Name(), ".log") }
	if prefix == "" && slices.ContainsFunc(entries, isLog) {
		items = append(items, r.fileItem(r.words.Text("record.open_folder"), disk.Absolute(folder)))
	}
	for _, entry := range entries {
		name, path := entry.Name(), folder+entry.Name()
		switch {
		case len(items) == most:
			return items
		case !strings.HasPrefix(strings.ToLower(name), strings.ToLower(prefix)), prefix == "" && name[0] == '.':
		case !disk.IsFile(path):
			items = append(items, folderItem(name, path))
		case name != prefix:
			items = append(items, r.fileItem(name, path))
		}
	}
	return items
}

func (r *root) fileItem(name, path string) ui.Item {
	return ui.Item{Label: name, Do: func() tea.Cmd { return r.openPath(path) }}
}

func folderItem(name, path string) ui.Item {
	const slash = string(filepath.Separator)
	return ui.Item{Label: name + slash, Query: strings.TrimSuffix(path, slash) + slash}
}
