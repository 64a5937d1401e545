// Pictures runs the real program on a pseudo-terminal and saves its screens
// for the manual, as docs/pictures/NAME.svg in English and NAME.zh.svg in Chinese:
//
//	go run ./tui/internal/testkit/pictures
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boyi/tui/internal/testkit/termtest"
)

// A scene is what to run, from the top of the repository. With several shots it is a moving picture.
type scene struct {
	name          string
	width, height int
	args          string
	shots         []shot
}

// A shot is what to press, and for how many seconds to show the screen that follows.
type shot struct {
	keys    string
	seconds float64
}

var scenes = []scene{
	{"tour", 120, 30, "--game connect4", []shot{
		{"4", 1.6}, {"3", 1.6}, {"5", 3}, // a game
		{"w", 1.2}, {"home right right", 1.2}, {"down down", 1.2}, {"end", 2.5}, // its search
		{"tab ] ] right", 1.3}, {"right", 1.3}, {"right", 1.3}, {"end", 3}, // a kill
	}},
	{"connect4", 120, 30, "--game connect4", []shot{{keys: "4"}}},
	{"review", 100, 28, "--game connect4 --position 4433552", []shot{{keys: "home right right right"}}},
	{"play", 100, 28, "", []shot{{keys: "right right"}}},
	{"watch", 100, 28, "--mode watch --algo alphabeta", []shot{{keys: "."}}},
	{"quiz", 100, 28, "--mode quiz --algo alphabeta", []shot{{}}},
	{"kills", 100, 28, "", []shot{{keys: "tab right right"}}},
}

func main() {
	log.SetFlags(0)
	var s errand
	defer s.end()
	root, binary := termtest.Root(&s), filepath.Join(s.TempDir(), "boyi")
	folder := filepath.Join(root, "docs", "pictures")
	s.must(termtest.Build(root, binary))
	s.must(os.MkdirAll(folder, 0o755))
	for _, scene := range scenes {
		for language, suffix := range map[string]string{"en": ".svg", "zh": ".zh.svg"} {
			term := termtest.Start(&s, termtest.Options{
				Program: binary, Dir: root, Width: scene.width, Height: scene.height,
				Args: append(strings.Fields(scene.args), "--lang", language),
			})
			term.Await("博弈")
			var stills []still
			for _, shot := range scene.shots {
				term.Press(shot.keys)
				awaitStill(term)
				stills = append(stills, still{term.Cells(), shot.seconds})
			}
			title := strings.TrimSpace("boyi " + scene.args)
			s.must(os.WriteFile(filepath.Join(folder, scene.name+suffix), []byte(svg(title, stills...)), 0o644))
			log.Print(scene.name + suffix)
		}
	}
}

// awaitStill waits out the computer's reply, and anything else that takes a beat.
func awaitStill(term *termtest.Terminal) {
	term.Until("the screen to be still", func() bool {
		before := term.Output()
		time.Sleep(1500 * time.Millisecond)
		return term.Output() == before
	})
}

// An errand does for package termtest what a test would.
type errand struct{ cleanups []func() }

func (s *errand) Helper()                          {}
func (s *errand) Cleanup(f func())                 { s.cleanups = append(s.cleanups, f) }
func (s *errand) Skipf(format string, args ...any) { s.Fatalf(format, args...) }

func (s *errand) Fatalf(format string, args ...any) {
	s.end()
	log.Fatalf(format, args...)
}

func (s *errand) TempDir() string {
	folder, err := os.MkdirTemp("", "boyi-pictures")
	s.must(err)
	s.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func (s *errand) must(err error) {
	if err != nil {
		s.Fatalf("%v", err)
	}
}

func (s *errand) end() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}
