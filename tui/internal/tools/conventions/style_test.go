package conventions

import (
	"go/ast"
	"go/token"
	"regexp"
	"testing"
)

// A header may declare what its condition needs. Anything else is a statement, and gets a line of its own.
func TestNoHeaderHidesASideEffect(t *testing.T) {
	for _, file := range goFiles(t) {
		for node := range ast.Preorder(file.File) {
			var header ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				header = node.Init
			case *ast.SwitchStmt:
				header = node.Init
			case *ast.RangeStmt:
				if node.Tok == token.ASSIGN {
					header = node
				}
			}
			if declaration, ok := header.(*ast.AssignStmt); header != nil && (!ok || declaration.Tok != token.DEFINE) {
				t.Errorf("%s: this header hides a side effect", file.place(header))
			}
		}
	}
}

// The catalogue's tests find a message by its name, so the name must be written whole.
func TestNoMessageNameIsJoined(t *testing.T) {
	piece := regexp.MustCompile(`^([a-z]+\.([a-z_]+_)?|_[a-z_]+)$`)
	for _, file := range goFiles(t) {
		for node := range ast.Preorder(file.File) {
			if text, _ := stringOf(node); piece.MatchString(text) {
				t.Errorf("%s: %q is a piece of a name", file.place(node), text)
			}
		}
	}
}
