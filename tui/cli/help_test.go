package cli

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/termtest"
	"boyi/tui/internal/ui/canvas"
)

func runWords(args string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = Run(strings.Fields(args), strings.NewReader(""), &out, &errs)
	return out.String(), errs.String(), code
}

func newCommandTree(language say.Language) *cobra.Command {
	root := (&app{stdout: &output{Writer: io.Discard}, stderr: io.Discard, games: games.BuiltIn(), words: &say.Printer{Language: language}}).rootCommand()
	root.InitDefaultHelpCmd()
	return root
}

func eachCommand(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, child := range command.Commands() {
		eachCommand(child, visit)
	}
}

func TestEveryHelpIsTranslatedAndFits(t *testing.T) {
	t.Parallel()
	englishPhrase := regexp.MustCompile(`\b(Usage|Flags|default|the|help for)\b`)
	for language, heading := range map[say.Language]string{say.English: "\nExamples:\n", say.Chinese: "\n示例：\n"} {
		eachCommand(newCommandTree(language), func(command *cobra.Command) {
			args := strings.TrimPrefix(command.CommandPath(), "boyi") + " --lang " + string(language)
			help, _, code := runWords(args + " --help")
			if same, _, _ := runWords("help " + args); code != 0 || !strings.Contains(help, heading) || same != help {
				t.Errorf("boyi%s --help: exit code %d:\n%s\nand as a command:\n%s", args, code, help, same)
			}
			for row := range strings.SplitSeq(help, "\n") {
				if canvas.Width(row) > 80 && !strings.Contains(command.Example, row) || language == say.Chinese && englishPhrase.MatchString(row) {
					t.Errorf("boyi%s --help has a long or untranslated row: %s", args, row)
				}
			}
		})
	}
}

func TestManyFlagsAreListedUnderHeadings(t *testing.T) {
	t.Parallel()
	many, _, _ := runWords("solve --lang en --help")
	inOrder := regexp.MustCompile(`(?s)Flags:.*--json.*How to read a tree:.*--from.*How to search:.*--algo.*Built-in games:.*--game.*--strength`)
	if few, _, _ := runWords("play --lang en --help"); !inOrder.MatchString(many) || strings.Contains(few, "How to read a tree:") {
		t.Errorf("%s\n%s", many, few)
	}
}

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	t.Parallel()
	invocation := regexp.MustCompile(`boyi( [^|<>)#\n]*)?`)
	for _, language := range []say.Language{say.English, say.Chinese} {
		eachCommand(newCommandTree(language), func(command *cobra.Command) {
			shown := false
			for _, example := range invocation.FindAllString(command.Example, -1) {
				used, args, err := newCommandTree(language).Find(strings.Fields(example)[1:])
				if err == nil {
					err = used.ParseFlags(args)
				}
				if err != nil {
					t.Errorf("%s: %v", example, err)
				}
				shown = shown || strings.HasPrefix(used.CommandPath(), command.CommandPath())
			}
			if !shown {
				t.Errorf("%s has no example of itself in %s", command.CommandPath(), language)
			}
		})
	}
}

func TestWrongUsageIsExplainedInBothLanguages(t *testing.T) {
	t.Parallel()
	for args, want := range map[string][2]string{
		"--nope":                  {"unknown flag --nope", "没有 --nope 这个选项"},
		"play -z":                 {"unknown flag -z", "没有 -z 这个选项"},
		"---x":                    {"unknown flag ---x", "没有 ---x 这个选项"},
		"draw --to":               {"--to needs a value", "--to 后面要跟一个值"},
		"--theme blue":            {`found "blue", expected dark|light`, "不能是“blue”，应为 dark|light"},
		"new random --seed x":     {"expected a whole number", "应为整数"},
		"--ascii=perhaps":         {"expected true or false", "应为 true 或 false"},
		"solve a b":               {`unexpected argument "b"`, "多余的参数“b”"},
		"slove tree.txt":          {"did you mean solve?", "是不是想输入 solve"},
		"help new chess":          {`no command "chess"`, "没有“chess”这个命令"},
		"completion":              {"bash, zsh, fish and powershell", "bash、zsh、fish 和 powershell"},
		"completion tcsh":         {"name a shell", "请指明是哪种 shell"},
		"--theme=\x1b[2J":         {`found "␛[2J"`, "“␛[2J”"},
		"tree.txt --theme=light ": {"needs a terminal", "需要终端"},
	} {
		for i, language := range []string{"--lang en ", "--lang=zh "} {
			stdout, stderr, code := runWords(language + args)
			if code != exitUsage || stdout != "" || !strings.Contains(stderr, want[i]) || !strings.Contains(stderr, " --help") {
				t.Errorf("boyi %s%s: exit code %d, output %q, error %q, want %q", language, args, code, stdout, stderr, want[i])
			}
		}
	}
}

func TestVersionComesFromTheBuild(t *testing.T) {
	t.Parallel()
	output, err := exec.Command(termtest.Binary(t), "--version").Output()
	if !regexp.MustCompile(`^boyi version (devel|\d\S+)\n$`).Match(output) {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestCompletionScripts(t *testing.T) {
	t.Parallel()
	for shell, want := range map[string]string{
		"bash": "complete -o default", "zsh": "#compdef boyi", "fish": "complete -c boyi", "powershell": "Register-ArgumentCompleter",
	} {
		if script, _, code := runWords("completion " + shell); code != 0 || !strings.Contains(script, want) {
			t.Errorf("%s: exit code %d, and no %q", shell, code, want)
		}
	}
}

func TestCompletions(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"so": "solve", "hom": ":0", "solve --al": "--algo", "solve --algo a": "alphabeta", "--lang z": "zh",
		"new t": "tictactoe", "help new n": "nim", "completion p": "powershell",
	} {
		offered, _, _ := runWords("__complete " + typed)
		if !slices.Contains(strings.Fields(offered), want) {
			t.Errorf("boyi %s: offered %q, want %s", typed, offered, want)
		}
	}
}

func TestAFileNamedLikeACommandIsNotAMistake(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("scores", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, stderr, _ := runWords("scores --lang en"); !strings.Contains(stderr, "needs a terminal") {
		t.Errorf("it did not get as far as the screen: %s", stderr)
	}
}
