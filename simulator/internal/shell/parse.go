package shell

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"tftutor/simulator/internal/shell/limit"

	"mvdan.cc/sh/v3/syntax"
)

// maxFrames bounds recursion over a script. It is far above what limit.Depth levels of nesting need.
const maxFrames = 20_000

// Incomplete reports whether script stops inside a quote, a here-document or a compound command,
// or after a backslash.
func Incomplete(script string) bool {
	line := strings.TrimSuffix(script, "\n")
	file, err := parse(line + "\n")
	if err != nil {
		// The parser does not count an open here-document with a quoted delimiter as incomplete.
		return syntax.IsIncomplete(err) || strings.Contains(err.Error(), "unclosed here-document")
	}
	if backslashes := len(line) - len(strings.TrimRight(line, `\`)); backslashes%2 == 0 {
		return false
	}
	// A backslash in a comment continues nothing: there, one more word would change nothing.
	longer, err := parse(line + "x\n")
	return err != nil || longer.End() != file.End()
}

func parse(script string) (*syntax.File, error) {
	script = strings.TrimPrefix(script, "\ufeff")
	file, err := syntax.NewParser().Parse(shallowReader{strings.NewReader(script)}, "")
	if err != nil {
		return nil, err
	}
	if tooDeep(file) {
		return nil, limit.ErrDepth
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil {
			restoreCarriageReturns(redirect, script)
		}
		// The parser lets a function without a name through, as zsh has them.
		if function, ok := node.(*syntax.FuncDecl); ok && function.Name == nil {
			err = syntax.ParseError{Pos: function.Pos(), Text: "a function needs a name before `()`"}
		}
		return err == nil
	})
	return file, err
}

// shallowReader stops feeding the parser once it has recursed too far, because a stack overflow
// cannot be recovered. Counting brackets beforehand would also count those that are only text.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(p []byte) (int, error) {
	var frame [1]uintptr
	if runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, limit.ErrDepth
	}
	return r.Reader.Read(p)
}

func tooDeep(file *syntax.File) bool {
	depths, found := []int{0}, false
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			depths = depths[:len(depths)-1]
			return true
		}
		depth := depths[len(depths)-1]
		switch node.(type) {
		case *syntax.CmdSubst, *syntax.ProcSubst, *syntax.Subshell, *syntax.Block, *syntax.IfClause,
			*syntax.ForClause, *syntax.WhileClause, *syntax.CaseClause, *syntax.ParamExp, *syntax.ArithmExp,
			*syntax.ParenArithm, *syntax.UnaryArithm, *syntax.ParenTest, *syntax.UnaryTest:
			depth++
		}
		if found = found || depth > limit.Depth || len(depths) > maxFrames; found {
			return false
		}
		depths = append(depths, depth)
		return true
	})
	return found
}

// restoreCarriageReturns takes the body of a quoted here-document from the source again, since the
// parser turns CRLF into LF. A script that was itself saved with CRLF keeps the parser's reading.
func restoreCarriageReturns(redirect *syntax.Redirect, script string) {
	if !isQuoted(redirect.Word) || len(redirect.Hdoc.Parts) != 1 {
		return
	}
	body, ok := redirect.Hdoc.Parts[0].(*syntax.Lit)
	if !ok || int(body.Pos().Offset()) > len(script) {
		return
	}
	rest := script[strings.LastIndexByte(script[:body.Pos().Offset()], '\n')+1:]
	end := 0
	for range strings.Count(body.Value, "\n") {
		end += strings.IndexByte(rest[end:], '\n') + 1
	}
	closing, _, _ := strings.Cut(rest[end:], "\n")
	if !strings.HasSuffix(closing, "\r") && strings.ReplaceAll(rest[:end], "\r\n", "\n") == body.Value {
		body.Value = rest[:end]
	}
}

func isQuoted(word *syntax.Word) bool {
	return word.Lit() == "" || strings.Contains(word.Lit(), `\`)
}

func describeSyntaxError(err error) string {
	var parseError syntax.ParseError
	if errors.As(err, &parseError) {
		return fmt.Sprintf("line %d: syntax error: %s", parseError.Pos.Line(), parseError.Text)
	}
	return "syntax error: " + err.Error()
}
