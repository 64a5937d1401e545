//go:build wine

package main

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"testing"
	"unicode/utf16"
	"unsafe"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/sys/windows"
)

// A console is the hidden one that the tests run on, with a program reading from it.
type console struct {
	t        *testing.T
	keyboard *os.File
	program  *exec.Cmd

	mu     sync.Mutex
	screen *vt.Emulator
}

func openDevice(t *testing.T, name string) *os.File {
	device, err := os.OpenFile(name, os.O_RDWR, 0)
	must(t, err)
	t.Cleanup(func() { _ = device.Close() })
	return device
}

// start runs a program on the console. Unless it has an output already, its frames go
// to an emulator, since Wine 8's console prints escape codes instead of obeying them.
func start(t *testing.T, program *exec.Cmd) *console {
	c := &console{t: t, keyboard: openDevice(t, "CONIN$"), program: program, screen: vt.NewEmulator(80, 24)}
	must(t, windows.FlushConsoleInputBuffer(windows.Handle(c.keyboard.Fd())))
	go func() { _, _ = io.Copy(io.Discard, c.screen) }() // its answers
	if program.Stdin == nil {
		program.Stdin = c.keyboard
	}
	if program.Stdout == nil {
		program.Stdout = c
		c.resize(80, 24)
	}
	must(t, program.Start())
	t.Cleanup(c.kill)
	return c
}

func (c *console) kill() {
	_ = c.program.Process.Kill() // it may have ended by itself
	_ = c.program.Wait()
}

func (c *console) Write(output []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen.Write(output)
}

func (c *console) text() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen.String()
}

func (c *console) shows(texts ...string) {
	c.t.Helper()
	await(c.t, c.text, texts...)
}

// An event is Windows' INPUT_RECORD. What its data means depends on its kind.
type event struct {
	kind, _ uint16
	data    [8]uint16
}

var writeInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("WriteConsoleInputW")

func (c *console) send(events ...event) {
	ok, _, err := writeInput.Call(c.keyboard.Fd(), uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), uintptr(unsafe.Pointer(new(uint32))))
	if ok == 0 {
		c.t.Fatal(err)
	}
}

// key returns the pressing of a key: down, once, its code, its scan code, its character and the modifiers.
func key(code, character, modifiers uint16) event {
	return event{kind: windows.KEY_EVENT, data: [8]uint16{1, 0, 1, code, 0, character, modifiers}}
}

func ctrl(letter uint16) event { return key(letter, letter&0x1f, windows.LEFT_CTRL_PRESSED) }

var (
	enter, escape, tab, down = key(windows.VK_RETURN, '\r', 0), key(windows.VK_ESCAPE, 0x1b, 0), key(windows.VK_TAB, '\t', 0), key(windows.VK_DOWN, 0, 0)

	rightClick = []event{{kind: windows.MOUSE_EVENT, data: [8]uint16{5, 5, 2}}, {kind: windows.MOUSE_EVENT, data: [8]uint16{5, 5}}}
)

// enterText sends characters all at once, as an input method or the console's own paste does.
func (c *console) enterText(text string) {
	var keys []event
	for _, unit := range utf16.Encode([]rune(text)) {
		keys = append(keys, key(0, unit, 0))
	}
	c.send(keys...)
}

func (c *console) resize(width, height uint16) {
	c.mu.Lock()
	c.screen.Resize(int(width), int(height))
	c.mu.Unlock()
	c.send(event{kind: windows.WINDOW_BUFFER_SIZE_EVENT, data: [8]uint16{width, height}})
}
