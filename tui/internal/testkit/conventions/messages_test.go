package conventions

import (
	"go/ast"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"boyi/assets"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// catalogue returns a language's messages by their full names.
func catalogue(t *testing.T, language string) map[string]string {
	all := map[string]string{}
	files, _ := fs.Glob(assets.Files, "messages/"+language+"/*.toml")
	for _, file := range files {
		data, _ := assets.Files.ReadFile(file)
		var messages map[string]string
		if err := toml.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for key, text := range messages {
			all[strings.TrimSuffix(path.Base(file), ".toml")+"."+key] = text
		}
	}
	if len(all) == 0 {
		t.Fatalf("no messages in %s", language)
	}
	return all
}

var (
	shownArgument = regexp.MustCompile(`\{(\w+)\}`)
	anyArgument   = regexp.MustCompile(`\{(\w+)[|}]`) // also one that only picks a form
	quotedKey     = regexp.MustCompile("`([^`]+)`")
	messageName   = regexp.MustCompile(`^([a-z]+)\.[a-z][a-z0-9_]*$`)
	fileName      = regexp.MustCompile(`\.(txt|log|toml|json|svg|dot|tex|csv|lock)$`)
	chineseKeys   = strings.NewReplacer("`空格`", "`space`", "`回车`", "`enter`")
)

func matches(pattern *regexp.Regexp, text string) (names []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestCataloguesAgree(t *testing.T) {
	t.Parallel()
	english, chinese := catalogue(t, "en"), catalogue(t, "zh")
	for name := range chinese {
		if _, ok := english[name]; !ok {
			t.Errorf("%s is missing in English", name)
		}
	}
	sentence := regexp.MustCompile(`[a-z]+ [a-z]+ [a-z]+`)
	for name, en := range english {
		switch zh, ok := chinese[name]; {
		case !ok:
			t.Errorf("%s is missing in Chinese", name)
		case (en == "") != (zh == ""), zh == en && sentence.MatchString(en):
			t.Errorf("%s is not translated", name)
		case !slices.Equal(matches(shownArgument, en), matches(shownArgument, zh)):
			t.Errorf("%s has different arguments:\n%s\n%s", name, en, zh)
		case !slices.Equal(matches(quotedKey, en), matches(quotedKey, chineseKeys.Replace(zh))):
			t.Errorf("%s names different keys:\n%s\n%s", name, en, zh)
		}
	}
}

func TestEveryMessageCanBeShownInASCII(t *testing.T) {
	t.Parallel()
	drawing := regexp.MustCompile(`[^\x00-\x7f\p{Han}\x{3000}-\x{303f}\x{ff00}-\x{ff60}]`) // Chinese stays as it is
	for _, language := range []say.Language{say.English, say.Chinese} {
		words := say.Printer{Language: language, ASCII: true}
		for name := range catalogue(t, string(language)) {
			if left := drawing.FindString(canvas.ASCII(words.Text(name))); left != "" {
				t.Errorf("%s in %s: %s has no stand-in", name, language, left)
			}
		}
	}
}

// namesInSource returns the strings that name a message,
// with a place for each. Error codes are among them.
func namesInSource(t *testing.T, messages map[string]string) map[string]string {
	areas := map[string]bool{}
	for name := range messages {
		areas[messageName.ReplaceAllString(name, "$1")] = true
	}
	names := map[string]string{}
	for _, file := range goFiles(t) {
		for node := range ast.Preorder(file.File) {
			if name, ok := askedFor(node); ok {
				names[name] = file.place(node)
			} else if text, ok := stringOf(node); ok && messageName.MatchString(text) && areas[messageName.ReplaceAllString(text, "$1")] {
				if _, known := messages[text]; known || !fileName.MatchString(text) {
					names[text] = file.place(node)
				}
			}
		}
	}
	return names
}

// askedFor finds a name that is certainly meant as a message's, whatever its area.
func askedFor(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.KeyValueExpr:
		if key, ok := node.Key.(*ast.Ident); ok && key.Name == "Code" {
			return stringOf(node.Value)
		}
	case *ast.CallExpr:
		position, ok := map[string]int{"Text": 0, "Fill": 0, "Fail": 0, "ErrorAt": 2, "On": 1, "Pair": 2, "Each": 2}[methodName(node)]
		if ok && position < len(node.Args) {
			name, ok := stringOf(node.Args[position])
			return name, ok && messageName.MatchString(name)
		}
	}
	return "", false
}

func methodName(call *ast.CallExpr) string {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		return selector.Sel.Name
	}
	return ""
}

func TestEveryNameHasAMessageAndEveryMessageAUse(t *testing.T) {
	t.Parallel()
	messages := catalogue(t, "en")
	used := namesInSource(t, messages)
	for name, place := range used {
		if _, ok := messages[name]; !ok {
			t.Errorf("%s: there is no message %s", place, name)
		}
	}
	for name := range messages {
		if used[name] == "" {
			t.Errorf("%s is never used", name)
		}
	}
}

// Where a name and its arguments stand side by side in a call, they can be compared.
func TestCallsGiveEveryArgument(t *testing.T) {
	t.Parallel()
	english, chinese := catalogue(t, "en"), catalogue(t, "zh")
	checked := 0
	for _, file := range goFiles(t) {
		for node := range ast.Preorder(file.File) {
			name, given, ok := nameAndArguments(node)
			if !ok {
				continue
			}
			for _, needed := range matches(anyArgument, english[name]+chinese[name]) {
				if checked++; !slices.Contains(given, needed) {
					t.Errorf("%s: %s needs {%s}", file.place(node), name, needed)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("found no call to check")
	}
}

func nameAndArguments(node ast.Node) (name string, given []string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", nil, false
	}
	last := len(call.Args) - 1
	if methodName(call) == "Text" {
		name, ok = stringOf(call.Args[last])
		return name, nil, ok
	}
	arguments, ok := call.Args[last].(*ast.CompositeLit)
	if !ok || last == 0 || !slices.Contains([]string{"Fill", "Fail", "ErrorAt"}, methodName(call)) {
		return "", nil, false
	}
	for _, element := range arguments.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			key, _ := stringOf(pair.Key)
			given = append(given, key)
		}
	}
	name, ok = stringOf(call.Args[last-1])
	return name, given, ok
}

// The catalogue's tests find a message by its name, so the name must be written whole.
func TestNoMessageNameIsJoined(t *testing.T) {
	t.Parallel()
	piece := regexp.MustCompile(`^([a-z]+\.([a-z_]+_)?|_[a-z_]+)$`)
	for _, file := range goFiles(t) {
		for node := range ast.Preorder(file.File) {
			if text, _ := stringOf(node); piece.MatchString(text) {
				t.Errorf("%s: %q is a piece of a name", file.place(node), text)
			}
		}
	}
}
