package kill

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

func TestReplayOnATerminal(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{Args: []string{"--rules", "official"}, Stdin: strings.NewReader(five)})
	term.Await("official rules", "kill 0 / 3")
	term.Press("right")
	term.Await("关羽 kills 张角 (Rebel)")
	term.Press("end")
	term.Await("Lord's side wins", "By hdoj rules 吕布 gets 5, not 0.")
	term.Press("q")
	if code := term.Wait(); code != 0 {
		t.Errorf("exit %d", code)
	}
}

func TestResumeAfterBeingKilled(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first := termtest.Start(t, termtest.Options{Home: home})
	first.Await("博弈")
	first.Type("\tn刘备 关羽 张飞 吕布 曹操\r1233")
	first.Await("Last: 关羽 kills 张飞 (Spy)")
	first.Signal(os.Kill)
	first.Wait()

	second := termtest.Start(t, termtest.Options{Home: home})
	second.Await("is unfinished")
	second.Press("tab enter")
	second.Await("Last: 关羽 kills 张飞 (Spy)")
	second.Type("142152")
	second.Await("Lord's side wins")
}

// A limit on the size of files makes the write itself fail, as a full disk does.
func TestNoRoomToWrite(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "friday.log")
	if err := os.WriteFile(path, []byte(roster), 0o644); err != nil {
		t.Fatal(err)
	}
	term := termtest.Start(t, termtest.Options{Program: "/bin/sh", Args: []string{"-c", `ulimit -f 0; exec "$0" "$1"`, termtest.Binary(t), path}})
	term.Await("Who is the killer?")
	term.Type("233")
	term.Await("Not saved")
	got, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(folder); string(got) != roster || len(files) != 1 {
		t.Errorf("the folder has %v, and the log is:\n%s", files, got)
	}
}

func TestTwoCopiesShareALog(t *testing.T) {
	t.Parallel()
	options := termtest.Options{Home: t.TempDir(), Args: []string{"friday.log"}}
	one := termtest.Start(t, options)
	one.Await("no such file yet")
	one.Type("nAnn Bo Cy Di Ed\r1")
	one.Await("saved in friday.log")

	two := termtest.Start(t, options)
	two.Await("Who is the killer?")
	two.Type("233")
	one.Await("Last: Bo kills Cy")
	one.Type("142")
	two.Await("Last: Ann kills Di")
	got, err := os.ReadFile(filepath.Join(options.Home, "friday.log"))
	if want := "Ed ?\nBo kills Cy\nCy is spy\nAnn kills Di\nDi is rebel\n"; err != nil || !strings.HasSuffix(string(got), want) {
		t.Errorf("the file holds (%v):\n%s", err, got)
	}
}

func TestAFolderOnTheCommandLineIsASeason(t *testing.T) {
	t.Parallel()
	club := start(t)
	club.write("2020-03-06.log", lordWins)
	club.write("2020-03-13.log", rebelsWin)
	term := termtest.Start(t, termtest.Options{Args: []string{club.folder}})
	term.Await("Standings after 2 games", "03-06  03-13")
}

func TestANamedEncodingReachesTheTab(t *testing.T) {
	t.Parallel()
	path := start(t).write("a.log", strings.Replace(roster, "Bo", "Jos\xe9", 1))
	term := termtest.Start(t, termtest.Options{Args: []string{"--encoding", "windows-1252", path}})
	term.Await("José", "Who is the killer?")
	term.Press("2 3 3 y")
	term.Await("Last: José kills Cy")
}

func TestTheScreenAsksForAnEncoding(t *testing.T) {
	t.Parallel()
	path := start(t).write("a.log", strings.Replace(roster, "Bo", "\xC1\xF5\xB1\xB8", 1))
	term := termtest.Start(t, termtest.Options{Args: []string{path}})
	term.Await("How was this file saved?", "GBK", "刘备", "WINDOWS-1252")
	term.Press("1")
	term.Await("刘备", "Who is the killer?")
}
