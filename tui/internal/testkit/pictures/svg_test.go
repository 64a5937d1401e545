package main

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/text/unicode/runenames"
)

func TestArms(t *testing.T) {
	t.Parallel()
	letters := map[[2]int]string{{-1, 0}: "l", {1, 0}: "r", {0, -1}: "u", {0, 1}: "d"}
	for r, want := range map[rune]string{'│': "ud", '╭': "dr", '┏': "DR", '┺': "lRU", '╃': "LUrd", '╂': "UDlr", '╌': "lr", 'a': ""} {
		got := ""
		for _, arm := range armsOf(runenames.Name(r)) {
			letter := letters[[2]int{arm.direction.X, arm.direction.Y}]
			if arm.heavy {
				letter = strings.ToUpper(letter)
			}
			got += letter
		}
		if got != want {
			t.Errorf("%c has the arms %q, want %q (capitals are heavy)", r, got, want)
		}
	}
}

func TestTextStaysTextAndKeepsItsColumn(t *testing.T) {
	t.Parallel()
	row := []uv.Cell{{Content: "博", Width: 2}, {}, {Content: "<", Width: 1}, {Content: "&", Width: 1}, {Content: "│", Width: 1}}
	type text struct {
		X    float64 `xml:"x,attr"`
		Text string  `xml:",chardata"`
	}
	var parsed struct {
		Texts []text `xml:"g>text"`
	}
	err := xml.Unmarshal([]byte(svg("<title>", still{rows: [][]uv.Cell{row}})), &parsed)
	if want := []text{{cellWidth, "博"}, {2 * cellWidth, "<&"}}; err != nil || !slices.Equal(parsed.Texts, want) {
		t.Errorf("got %v (%v), want %v", parsed.Texts, err, want)
	}
}
