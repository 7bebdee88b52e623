package shell

import (
	"regexp"

	"tftutor/simulator/internal/shell/proc"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

func (r *runner) compound(cmd syntax.Command) {
	var err error
	switch cmd := cmd.(type) {
	case *syntax.BinaryCmd:
		r.binary(cmd)
	case *syntax.Block:
		r.stmts(cmd.Stmts)
	case *syntax.Subshell:
		r.status = r.subshell(func(child *runner) { child.stmts(cmd.Stmts) })
	case *syntax.IfClause:
		r.ifClause(cmd)
	case *syntax.WhileClause:
		r.loop(cmd.Do, func() bool { return r.holds(cmd.Cond) != cmd.Until })
	case *syntax.ForClause:
		err = r.forClause(cmd)
	case *syntax.CaseClause:
		err = r.caseClause(cmd)
	case *syntax.FuncDecl:
		r.functions[cmd.Name.Value], r.status = cmd.Body, 0
	case *syntax.DeclClause:
		err = r.declare(cmd)
	case *syntax.TestClause:
		var holds bool
		holds, err = r.condition(cmd.X)
		r.status = statusOf(holds)
	case *syntax.ArithmCmd:
		err = r.let(cmd.X)
	case *syntax.LetClause:
		err = r.let(cmd.Exprs...)
	case *syntax.TimeClause:
		r.timed(cmd.Stmt)
	default:
		err = proc.Unsupported("This kind of command")
	}
	if err != nil {
		r.status = r.fail(err)
	}
}

func isPipe(cmd *syntax.BinaryCmd) bool { return cmd.Op == syntax.Pipe || cmd.Op == syntax.PipeAll }

func (r *runner) binary(cmd *syntax.BinaryCmd) {
	if !isPipe(cmd) {
		if r.holds([]*syntax.Stmt{cmd.X}) == (cmd.Op == syntax.AndStmt) {
			r.stmt(cmd.Y)
		}
		return
	}
	r.stages = r.pipe(cmd, r.streams)
	r.status = 0
	for _, status := range r.stages {
		if status != 0 || !r.options.pipefail {
			r.status = status
		}
	}
}

// pipe runs the stages of a pipeline in turn, and returns their statuses.
func (r *runner) pipe(cmd *syntax.BinaryCmd, ends streams) []int {
	between := &capture{job: r.job}
	left := streams{ends.stdin, between, ends.stderr}
	if cmd.Op == syntax.PipeAll {
		left.stderr = between
	}
	statuses := r.stage(cmd.X, left)
	ends.stdin = &textInput{between.String()}
	return append(statuses, r.stage(cmd.Y, ends)...)
}

func (r *runner) stage(stmt *syntax.Stmt, ends streams) []int {
	if inner, ok := stmt.Cmd.(*syntax.BinaryCmd); ok && isPipe(inner) {
		return r.pipe(inner, ends)
	}
	return []int{r.subshell(func(child *runner) {
		child.streams = ends
		child.stmt(stmt)
	})}
}

func (r *runner) holds(condition []*syntax.Stmt) bool {
	r.test(func() { r.stmts(condition) })
	return r.status == 0
}

func (r *runner) ifClause(clause *syntax.IfClause) {
	for ; clause != nil; clause = clause.Else {
		if len(clause.Cond) == 0 || r.holds(clause.Cond) {
			r.stmts(clause.Then)
			return
		}
	}
	if r.flow == flowNormal {
		r.status = 0
	}
}

// loop runs body for as long as next says so.
func (r *runner) loop(body []*syntax.Stmt, next func() bool) {
	r.loops++
	defer func() { r.loops-- }()
	for last := 0; !r.stopped(); last = r.status {
		if !next() && r.flow == flowNormal {
			r.status = last
			return
		}
		r.stmts(body)
		if was := r.flow; was == flowBreak || was == flowContinue {
			r.unwind--
			if r.unwind > 0 {
				return
			}
			r.flow = flowNormal
			if was == flowBreak {
				return
			}
		}
	}
}

func (r *runner) forClause(clause *syntax.ForClause) (err error) {
	if clause.Select {
		return proc.Unsupported("select")
	}
	switch loop := clause.Loop.(type) {
	case *syntax.WordIter:
		items := r.params
		if loop.InPos.IsValid() {
			if items, err = r.fields(loop.Items...); err != nil {
				return err
			}
		}
		r.loop(clause.Do, func() bool {
			if len(items) == 0 {
				return false
			}
			r.setVar(loop.Name.Value, items[0])
			items = items[1:]
			return true
		})
	case *syntax.CStyleLoop:
		step := loop.Init
		r.loop(clause.Do, func() bool {
			value := 0
			if _, err = r.arithmetic(step); err == nil {
				value, err = r.arithmetic(loop.Cond)
			}
			step = loop.Post
			return err == nil && (value != 0 || loop.Cond == nil)
		})
	}
	return err
}

func (r *runner) caseClause(clause *syntax.CaseClause) error {
	subject, err := r.literal(clause.Word)
	if err != nil {
		return err
	}
	ran, falling := false, false
	for _, item := range clause.Items {
		matched := falling
		for i := 0; i < len(item.Patterns) && !matched; i++ {
			if matched, err = r.matches(item.Patterns[i], subject); err != nil {
				return err
			}
		}
		if !matched {
			continue
		}
		r.stmts(item.Stmts)
		ran, falling = len(item.Stmts) > 0, item.Op == syntax.Fallthrough
		if item.Op == syntax.Break {
			break
		}
	}
	if !ran {
		r.status = 0
	}
	return nil
}

func (r *runner) matches(word *syntax.Word, subject string) (bool, error) {
	glob, err := r.pattern(word)
	if err != nil {
		return false, err
	}
	if expr, err := pattern.Regexp(glob, pattern.EntireString|pattern.ExtendedOperators); err == nil {
		return regexp.MatchString(expr, subject)
	}
	return glob == subject, nil
}

func (r *runner) let(exprs ...syntax.ArithmExpr) error {
	for _, expr := range exprs {
		value, err := r.arithmetic(expr)
		if err != nil {
			return err
		}
		r.status = statusOf(value != 0)
	}
	return nil
}

// timed reports how far a command moves the world's clock.
func (r *runner) timed(stmt *syntax.Stmt) {
	start := r.world.Clock
	if stmt != nil {
		r.stmt(stmt)
	}
	took := r.world.Clock.Sub(start)
	minutes := int(took.Minutes())
	r.tracef("\nreal\t%dm%.3fs\nuser\t0m0.000s\nsys\t0m0.000s\n", minutes, took.Seconds()-60*float64(minutes))
}
