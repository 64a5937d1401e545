package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

// A goFile is a parsed file of the program, tests aside.
type goFile struct {
	path string // from the top, with slashes
	*ast.File
	positions *token.FileSet
}

func (f goFile) place(node ast.Node) string { return f.positions.Position(node.Pos()).String() }

func (f goFile) top() string {
	top, _, _ := strings.Cut(f.path, "/")
	return top
}

func repository(t *testing.T) fs.FS { return os.DirFS(termtest.Root(t)) }

func goFiles(t *testing.T) (files []goFile) {
	repo, positions := repository(t), token.NewFileSet()
	err := fs.WalkDir(repo, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == "testdata" || name != "." && name[0] == '.') {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		text, err := fs.ReadFile(repo, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		files = append(files, goFile{name, file, positions})
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d Go files: %v", len(files), err)
	}
	return files
}

func stringOf(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// layers lists the folders from the bottom up. A package belongs to the longest that begins its path.
var layers = []string{
	"assets", "engine", "scoring",
	"tui/internal/system", "tui/internal/say", "tui/internal/history", "tui/internal/ui",
	"tui/internal/tree/narrate", "tui/internal/tree/model", "tui/internal/tree/view", "tui/internal/tree/mode", "tui/internal/tree",
	"tui/internal/kill/report", "tui/internal/kill/model", "tui/internal/kill/view", "tui/internal/kill",
	"tui", "tui/cli", "main.go", "tui/internal/testkit",
}

func layerOf(name string) (layer int) {
	longest := 0
	for i, folder := range layers {
		if strings.HasPrefix(name+"/", folder+"/") && len(folder) > longest {
			layer, longest = i, len(folder)
		}
	}
	return layer
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	for _, file := range goFiles(t) {
		for _, spec := range file.Imports {
			imported, _ := stringOf(spec.Path)
			if name, isOurs := strings.CutPrefix(imported, "boyi/"); isOurs && layerOf(name) > layerOf(file.path) {
				t.Errorf("%s: %s lies above %s", file.place(spec), name, layers[layerOf(file.path)])
			}
		}
	}
}

// purePackages reach no terminal, file, network or clock, save for the functions that isImpure names.
var purePackages = []string{
	"bufio", "bytes", "cmp", "container/", "context", "encoding/", "errors", "fmt", "hash/", "html", "io", "iter", "maps",
	"math", "math/", "regexp", "slices", "sort", "strconv", "strings", "sync", "sync/atomic", "unicode", "unicode/", "unsafe",
	"golang.org/x/text/", "github.com/expr-lang/expr", "github.com/expr-lang/expr/", "boyi/",
}

func isImpure(pkg, name string) bool {
	switch pkg {
	case "fmt":
		return strings.HasPrefix(name, "Print") || strings.HasPrefix(name, "Scan")
	case "rand": // a generator must come from the caller, or from the caller's seed
		return !slices.Contains([]string{"Rand", "Source", "PCG", "New", "NewPCG"}, name)
	}
	return false
}

func pureFiles(t *testing.T) []goFile {
	return slices.DeleteFunc(goFiles(t), func(f goFile) bool { return f.top() != "engine" && f.top() != "scoring" })
}

func TestEngineAndScoringTouchNothingOutside(t *testing.T) {
	t.Parallel()
	for _, file := range pureFiles(t) {
		for _, spec := range file.Imports {
			imported, _ := stringOf(spec.Path)
			if !slices.ContainsFunc(purePackages, func(pure string) bool {
				return imported == pure || strings.HasSuffix(pure, "/") && strings.HasPrefix(imported, pure)
			}) {
				t.Errorf("%s: %s is not known to be pure", file.place(spec), imported)
			}
		}
		for node := range ast.Preorder(file.File) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if pkg, ok := selector.X.(*ast.Ident); ok && isImpure(pkg.Name, selector.Sel.Name) {
					t.Errorf("%s: %s.%s is not pure", file.place(node), pkg.Name, selector.Sel.Name)
				}
			}
		}
	}
}

// Tables at package level are fine, so long as nothing assigns to them.
func TestEngineAndScoringKeepNoState(t *testing.T) {
	t.Parallel()
	files := pureFiles(t)
	globals := map[string]bool{}
	for _, file := range files {
		for _, name := range packageVariables(file) {
			globals[path.Dir(file.path)+"."+name] = true
		}
	}
	for _, file := range files {
		for _, declaration := range file.Decls {
			for _, name := range assignedOuterNames(declaration) {
				if globals[path.Dir(file.path)+"."+name.Name] {
					t.Errorf("%s: the package's variable %s is changed", file.place(name), name.Name)
				}
			}
		}
	}
}

func packageVariables(file goFile) (names []string) {
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// assignedOuterNames returns the variables that a declaration assigns to, or into, without declaring them.
func assignedOuterNames(declaration ast.Decl) []*ast.Ident {
	var declared, assigned []*ast.Ident
	for node := range ast.Preorder(declaration) {
		switch node := node.(type) {
		case *ast.Field:
			declared = append(declared, node.Names...)
		case *ast.ValueSpec:
			declared = append(declared, node.Names...)
		case *ast.RangeStmt:
			declared = append(declared, rootNames(node.Key, node.Value)...)
		case *ast.IncDecStmt:
			assigned = append(assigned, rootNames(node.X)...)
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE {
				declared = append(declared, rootNames(node.Lhs...)...)
			} else {
				assigned = append(assigned, rootNames(node.Lhs...)...)
			}
		}
	}
	return slices.DeleteFunc(assigned, func(a *ast.Ident) bool {
		return a.Name == "_" || slices.ContainsFunc(declared, func(d *ast.Ident) bool { return d.Name == a.Name })
	})
}

// rootNames returns the first name in each expression: a, for a.b[c].
func rootNames(expressions ...ast.Expr) (names []*ast.Ident) {
	for _, expression := range expressions {
		if expression == nil {
			continue
		}
		for node := range ast.Preorder(expression) {
			if name, ok := node.(*ast.Ident); ok {
				names = append(names, name)
				break
			}
		}
	}
	return names
}
