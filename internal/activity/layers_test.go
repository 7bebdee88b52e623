package activity

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tftutor/progress"
)

const moduleRoot = "../.."

func TestActivitiesDrawNothing(t *testing.T) {
	drawing := regexp.MustCompile(`/(bubbletea|bubbles|lipgloss|glamour)(/|$)|^tftutor/(tui|cli|internal/(layout|markdown|theme|highlight))(/|$)`)
	seen := map[string]bool{}
	var visit func(path string)
	visit = func(path string) {
		for _, imported := range must(build.ImportDir(filepath.Join(moduleRoot, strings.TrimPrefix(path, "tftutor")), 0)).Imports {
			if drawing.MatchString(imported) {
				t.Errorf("%s imports %s", path, imported)
			} else if strings.HasPrefix(imported, "tftutor/") && !seen[imported] {
				seen[imported] = true
				visit(imported)
			}
		}
	}
	visit("tftutor/internal/activity")
}

// A front end opens the store, reads it and hands it to the Learner. The screens and plain mode never hold one.
func TestFrontEndsDoNotWriteToTheStore(t *testing.T) {
	harmless := []string{"Close", "BackUp", "LostEarlier", "Summary", "Export"}
	writes := func(method string) bool {
		_, ok := reflect.TypeFor[*progress.Store]().MethodByName(method)
		return ok && !slices.Contains(harmless, method)
	}
	inspect := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		isScreen := strings.Contains(filepath.ToSlash(path), "tui/internal/")
		for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			text := types.ExprString(selector)
			onStore := strings.HasSuffix(strings.ToLower(types.ExprString(selector.X)), "store")
			if onStore && writes(selector.Sel.Name) || isScreen && (text == "progress.Store" || text == "progress.Open") {
				t.Errorf("%s uses %s", path, text)
			}
		}
		return nil
	}
	for _, frontEnd := range []string{"tui", "cli"} {
		check(t, filepath.WalkDir(filepath.Join(moduleRoot, frontEnd), inspect))
	}
}
