package shell

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"
	"unicode/utf8"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/shell/work"
	"tftutor/simulator/world"
)

// maxReplacement bounds the worst case of ${name//a/b}, whose real size is known only afterwards.
const maxReplacement = 16 * limit.Value

// expansion returns the settings for expanding the words of one command.
func (r *runner) expansion() *expand.Config {
	env := &environment{runner: r}
	config := &expand.Config{Env: env, NoUnset: r.options.nounset, ProcSubst: r.processSubstitution}
	config.CmdSubst = func(w io.Writer, node *syntax.CmdSubst) error {
		text, err := r.commandSubstitution(node.Stmts)
		if err == nil && env.spend(len(text)) {
			_, err = io.WriteString(w, text)
		}
		return err
	}
	if !r.options.noglob {
		config.ReadDir2 = r.readDir
	}
	return config
}

func (r *runner) fields(words ...*syntax.Word) ([]string, error) {
	for _, word := range words {
		r.checkReplacements(word)
	}
	var fields []string
	size := 0
	for field, err := range expand.FieldsSeq(r.expansion(), words...) {
		if err != nil {
			return nil, err
		}
		r.job.meter.Spend(wordCost + work.Each(len(field), byteCost))
		size += len(field) + 1
		if size > limit.Value {
			return nil, limit.ErrValue
		}
		fields = append(fields, field)
	}
	return fields, r.job.cause()
}

func (r *runner) literal(word *syntax.Word) (string, error) {
	return r.expandWith(expand.Literal, withQuotedEscapes(word))
}

func (r *runner) document(word *syntax.Word) (string, error) {
	return r.expandWith(expand.Document, word)
}

func (r *runner) pattern(word *syntax.Word) (string, error) {
	return r.expandWith(expand.Pattern, word)
}

func (r *runner) expandWith(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) (string, error) {
	if word == nil {
		return "", nil
	}
	r.checkReplacements(word)
	text, err := how(r.expansion(), word)
	switch {
	case err != nil:
		return "", err
	case len(text) > limit.Value:
		return "", limit.ErrValue
	}
	return text, r.job.cause()
}

func (r *runner) arithmetic(expr syntax.ArithmExpr) (int, error) {
	if expr == nil {
		return 0, nil
	}
	r.checkReplacements(expr)
	return expand.Arithm(r.expansion(), expr)
}

// withQuotedEscapes turns \x into 'x', because expand.Literal keeps backslashes.
func withQuotedEscapes(word *syntax.Word) *syntax.Word {
	if word == nil {
		return nil
	}
	var parts []syntax.WordPart
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			rest := lit.Value
			for at := strings.IndexByte(rest, '\\'); at >= 0 && at < len(rest)-1; at = strings.IndexByte(rest, '\\') {
				_, size := utf8.DecodeRuneInString(rest[at+1:])
				parts = append(parts, &syntax.Lit{Value: rest[:at]}, &syntax.SglQuoted{Value: rest[at+1 : at+1+size]})
				rest = rest[at+1+size:]
			}
			part = &syntax.Lit{Value: rest}
		}
		parts = append(parts, part)
	}
	return &syntax.Word{Parts: parts}
}

// checkReplacements stops the job if a ${name//a/b} in node could exhaust memory.
func (r *runner) checkReplacements(node syntax.Node) {
	syntax.Walk(node, func(node syntax.Node) bool {
		if param, ok := node.(*syntax.ParamExp); ok && param.Repl != nil && r.worstSize(param) > maxReplacement {
			r.job.abort(limit.ErrValue)
		}
		return true
	})
}

func (r *runner) worstSize(node syntax.Node) float64 {
	size := 0.0
	syntax.Walk(node, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Lit:
			size += float64(len(node.Value))
		case *syntax.SglQuoted:
			size += float64(len(node.Value))
		case *syntax.CmdSubst:
			size += 1 << 10
			return false
		case *syntax.ParamExp:
			own := 0.0
			if node.Param != nil {
				own = float64(len(r.lookup(node.Param.Value).String()))
			}
			if node.Repl != nil && node.Repl.All && node.Repl.With != nil {
				own *= max(1, r.worstSize(node.Repl.With))
			}
			size += own
			return node.Repl == nil
		}
		return true
	})
	return size
}

func (r *runner) commandSubstitution(stmts []*syntax.Stmt) (string, error) {
	output := &capture{job: r.job}
	r.substituted = r.subshell(func(child *runner) {
		child.stdout, child.options.errexit = output, false
		if len(stmts) == 1 && stmts[0].Cmd == nil && len(stmts[0].Redirs) == 1 && stmts[0].Redirs[0].Op == syntax.RdrIn {
			// $(<file) is short for $(cat <file).
			cat := &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: "cat"}}}
			stmts = []*syntax.Stmt{{Cmd: &syntax.CallExpr{Args: []*syntax.Word{cat}}, Redirs: stmts[0].Redirs}}
		}
		child.stmts(stmts)
	})
	return output.String(), r.job.cause()
}

// processSubstitution keeps the output of <(...) in a file that lasts as long as its command.
func (r *runner) processSubstitution(node *syntax.ProcSubst) (string, error) {
	if node.Op != syntax.CmdIn {
		return "", proc.Unsupported(">(...)")
	}
	text, err := r.commandSubstitution(node.Stmts)
	if err != nil {
		return "", err
	}
	if err := r.world.Files.MkdirAll("/dev/fd"); err != nil {
		return "", err
	}
	name := fmt.Sprintf("/dev/fd/%d", 63+r.job.substitutions)
	r.job.substitutions++
	return name, r.world.Files.WriteLarge(name, text)
}

func (r *runner) dropSubstitutions(keep int) {
	if keep == 0 && r.job.substitutions > 0 {
		r.job.substitutions = 0
		r.world.Files.RemoveAll("/dev/fd")
		if len(r.world.Files.Walk("/dev")) == 0 {
			r.world.Files.RemoveAll("/dev")
		}
	}
}

func (r *runner) readDir(dir string) ([]fs.DirEntry, error) {
	if err := r.job.context(1).Err(); err != nil {
		return nil, err
	}
	// On Windows the expander joins paths with backslashes.
	infos, err := r.world.Files.List(r.path(strings.ReplaceAll(dir, `\`, "/")))
	entries := make([]fs.DirEntry, len(infos))
	for i, info := range infos {
		entries[i] = fs.FileInfoToDirEntry(fileInfo{info})
	}
	return entries, err
}

type fileInfo struct{ world.Info }

func (f fileInfo) Size() int64        { return int64(f.Info.Size) }
func (f fileInfo) Mode() fs.FileMode  { return f.Info.Mode }
func (f fileInfo) ModTime() time.Time { return time.Time{} }
func (f fileInfo) Sys() any           { return nil }
