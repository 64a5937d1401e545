package ui

import "github.com/charmbracelet/bubbles/list"

// NewList returns a Bubbles list that shows nothing but its rows.
func NewList(delegate list.ItemDelegate) list.Model {
	m := list.New(nil, delegate, 0, 0)
	m.SetShowTitle(false)
	m.SetShowStatusBar(false)
	m.SetShowHelp(false)
	m.SetShowPagination(false)
	m.SetFilteringEnabled(false)
	return m
}

// Shown returns the range of rows to show in some room, so that the selected one is near the middle.
func Shown(selected, rows, room int) (from, to int) {
	from = max(min(selected-room/2, rows-room), 0)
	return from, min(from+room, rows)
}

// Cycle returns the index after or before one, going round the ends.
func Cycle(index, direction, count int) int { return (index + direction + count) % count }
