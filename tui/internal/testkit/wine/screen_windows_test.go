//go:build wine

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/atotto/clipboard"

	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/document"
)

// rename gives the root of the tree another label, which is entered by the function.
func (c *console) rename(enterLabel func()) {
	c.enterText("mmm")
	c.shows("ctrl+s")
	c.send(enter)
	c.shows("› ")
	enterLabel()
	c.send(enter)
	c.shows("unsaved")
}

func TestPlayAndReplay(t *testing.T) {
	amongFiles(t, nil)
	c := start(t, part("screen"))
	c.shows("Game tree", "╭─ Your move", "? help")
	c.enterText("c")
	c.shows("1  computer  c")
	c.send(tab)
	c.shows("Lord")
	c.enterText("q")
	must(t, c.program.Wait())
}

func TestPasting(t *testing.T) {
	amongFiles(t, nil)
	c := start(t, part("screen"))
	c.shows("? help")
	must(t, clipboard.WriteAll("(甲,\r\n(𠮷田))"))
	c.send(ctrl('V'))
	c.shows("pasted", "𠮷田")
	must(t, clipboard.WriteAll("(甲,(right))"))
	c.send(rightClick...)
	c.shows("right")
	c.enterText("(q,(rushed😀))")
	c.shows("rushed😀")
}

func TestTypingAndResizingAfterARedirection(t *testing.T) {
	amongFiles(t, files)
	program := part("screen", "-")
	program.Stdin = strings.NewReader("(a,(piped))")
	c := start(t, program)
	c.shows("piped")
	c.rename(func() { c.enterText("𠮷田😀") })
	c.shows("𠮷田😀")
	c.resize(30, 10)
	c.shows("30x10")
}

func TestSettingsAreRemembered(t *testing.T) {
	amongFiles(t, nil)
	c := start(t, part("screen"))
	c.enterText("LD")
	c.shows("显示设置")
	c.send(down, down, down, down, down, down, down, down, enter, escape)
	c.enterText("q")
	must(t, c.program.Wait())
	start(t, part("screen")).shows("博弈树", "+---")
}

func TestADraftIsOfferedOnlyOnceItsProgramHasGone(t *testing.T) {
	amongFiles(t, nil)
	c := start(t, part("screen"))
	c.shows("? help")
	c.rename(func() { c.enterText("mine") })
	await(t, func() string {
		drafts, _ := filepath.Glob(`boyi\drafts\*.json`)
		return strings.Join(drafts, " ")
	}, ".json")
	xdg.Reload()
	if drafts := document.Drafts(store.UsersHome()); len(drafts) != 0 {
		t.Errorf("%v is on offer while it runs", drafts)
	}
	c.kill()
	c = start(t, part("screen"))
	c.enterText("R")
	c.shows("mine")
}

// The program itself, drawing on the console. What it draws there cannot be read, so the file tells.
func TestTheProgramOnTheConsole(t *testing.T) {
	amongFiles(t, files)
	program := exec.Command(boyi, "--mode", "edit", "?.txt")
	program.Stdout = openDevice(t, "CONOUT$")
	c := start(t, program)
	c.send(enter)
	c.enterText("曹😀")
	c.send(enter, ctrl('S'))
	await(t, fileText("树.txt"), "(曹😀,(𠮷田)")
	c.enterText("q")
	must(t, program.Wait())
}
