package cli

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/cli/internal/dialogue"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

func (a *app) playCommand() *cobra.Command {
	command := a.command("play [FILE]", "play.help")
	command.Args = atMost(1)
	options := a.layoutFlags(command)
	options.Game = notation.LastMove
	styleName, indent := "statement", ""
	a.choiceFlag(command, &styleName, "style", "play.flag_style", "statement", "compact")
	command.Flags().Var(indentFlag{&indent}, "indent", a.words.Text("play.flag_indent"))
	completeWith(command, "indent", []string{"2", "4", "tab"})
	command.RunE = func(_ *cobra.Command, args []string) error {
		return a.play(fileArg(args), *options, dialogue.Style{Compact: styleName == "compact", Indent: indent})
	}
	return command
}

func (a *app) play(path string, o notation.Options, style dialogue.Style) error {
	out := bufio.NewWriterSize(a.stdout, 64<<10)
	answers := dialogue.NewInput(flushFirst{out, a.stdin})
	if inputName(path) == disk.StdinName {
		answers.Encoding = a.encoding
	}
	if readsTerminal(a.stdin) {
		answers.Retry = a.report
	}
	tree, err := a.treeToPlay(path, o, answers)
	if err != nil {
		return err
	}
	solved := make(chan *engine.Solution, 1)
	go func() { solved <- engine.Solve(tree) }() // a large tree takes as long to list
	if err := style.List(out, tree); err != nil {
		return err
	}
	err = dialogue.Play(<-solved, answers, func(line dialogue.Line) {
		_, _ = out.Write(style.Append(out.AvailableBuffer(), tree, line)) // Flush reports a failure
	})
	if err := out.Flush(); err != nil {
		return err
	}
	if errors.Is(err, dialogue.ErrLeft) {
		return nil
	}
	return say.InFile(disk.StdinName, err)
}

func (a *app) treeToPlay(path string, o notation.Options, answers *dialogue.Input) (tree *engine.Tree, err error) {
	if inputName(path) != disk.StdinName {
		var read notation.Reading
		read, err = a.readTreeFile(path, o)
		tree = read.Tree
	} else {
		path = disk.StdinName
		if answers.Retry != nil {
			a.tell(a.words.Text("play.type_tree"))
		}
		tree, err = answers.Tree(o)
		err = say.InFile(path, err)
	}
	if err == nil && tree.Len() == 1 {
		err = say.InFile(path, say.Fail("play.no_moves", nil))
	}
	return tree, err
}

// flushFirst is input that sends what has been said before it waits for more.
// A person is then answered line by line, and a pipe in large blocks.
type flushFirst struct {
	out *bufio.Writer
	in  io.Reader
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}

// An indentFlag takes a number of spaces, or "tab".
type indentFlag struct{ text *string }

func (f indentFlag) Type() string { return "0..16|tab" }

func (f indentFlag) String() string {
	if *f.text == "\t" {
		return "tab"
	}
	return strconv.Itoa(len(*f.text))
}

func (f indentFlag) Set(word string) error {
	if spaces, err := strconv.Atoi(word); err == nil && 0 <= spaces && spaces <= dialogue.MaxIndent {
		*f.text = strings.Repeat(" ", spaces)
	} else if word == "tab" {
		*f.text = "\t"
	} else {
		return errors.ErrUnsupported // flagError words it
	}
	return nil
}
