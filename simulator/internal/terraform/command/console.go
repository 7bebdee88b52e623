package command

import (
	"errors"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/facts"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/terminal"
)

const consoleHelp = `Type an expression to see its value, such as upper("a"), var.size or
aws_instance.web.id. Resources have the values that the state records.
To leave, type exit or press Ctrl-D.`

func runConsole(r *run) int {
	if len(r.args.Operands) > 0 {
		return r.refuseUsage("Too many command line arguments. To evaluate one expression, pipe it in: echo 'upper(\"a\")' | terraform console")
	}
	if r.args.Bool("plan") {
		return r.fail(diag.NotSimulated("console -plan"))
	}
	o := connectOperation(r)
	if o == nil {
		return exitError
	}
	defer o.end()
	if !o.load("OperationTypeInvalid", ".") {
		return exitError
	}
	// Like Terraform, carry on after errors in the configuration: the console is where they are investigated.
	scope, diags := o.op.Scope()
	r.add(diags...)
	if scope == nil {
		return exitError
	}
	if diags.HasErrors() {
		r.add(diag.Warning("Due to the problems above, some expressions may produce unexpected results.", ""))
	}
	r.flush()
	if r.Stdin.IsTerminal() {
		return converse(r, scope)
	}
	return evaluatePiped(r, scope)
}

func evaluatePiped(r *run, scope *engine.Scope) int {
	last := ""
	for {
		line, err := r.Stdin.ReadLine(terminal.Prompt{Kind: terminal.Console})
		if err != nil {
			r.Printf("%s\n", last)
			return 0
		}
		if strings.TrimSpace(line) == "exit" {
			return 0
		}
		var diags hcl.Diagnostics
		if last, diags = evaluateLine(r, scope, line); r.failed(diags) {
			return exitError
		}
	}
}

func converse(r *run, scope *engine.Scope) int {
	for typed := ""; r.Context.Err() == nil; {
		if typed == "" {
			r.Printf("> ")
		} else {
			r.Printf("  ")
		}
		line, err := r.Stdin.ReadLine(terminal.Prompt{Kind: terminal.Console})
		if errors.Is(err, terminal.ErrInterrupted) && typed != "" {
			typed = ""
			continue
		}
		if err != nil || strings.TrimSpace(typed+line) == "exit" {
			return 0
		}
		typed += line + "\n"
		if r.dir.Release.Has(release.MultilineConsole) && line != "" && unclosed(typed) {
			continue
		}
		result, diags := evaluateLine(r, scope, strings.TrimSuffix(typed, "\n"))
		r.add(diags...)
		r.flush()
		typed = ""
		if result != "" {
			r.Printf("%s\n", result)
		}
	}
	r.stopped()
	return exitError
}

// unclosed reports whether an expression stops inside brackets.
func unclosed(source string) bool {
	tokens, _ := hclsyntax.LexExpression([]byte(source), "", hcl.InitialPos)
	depth := 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenOHeredoc:
			depth++
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenCHeredoc:
			depth--
		}
	}
	return depth > 0
}

func evaluateLine(r *run, scope *engine.Scope, source string) (string, hcl.Diagnostics) {
	switch strings.TrimSpace(source) {
	case "":
		return "", nil
	case "help":
		return consoleHelp, nil
	}
	const name = "<console-input>"
	expr, diags := r.dir.Parser.Expression(name, source)
	r.dir.Parser.Files[name] = &hcl.File{Bytes: []byte(source)}
	if diags.HasErrors() {
		return "", diags
	}
	value, diags := scope.Eval(expr)
	if diags.HasErrors() {
		return "", diags
	}
	if !value.HasMark(mark.Type) && mark.Anywhere(value, mark.Type) {
		return "", diag.List(diag.Error("Invalid use of type function", "type() only shows a type. Its result cannot be part of another value."))
	}
	shown := facts.ValueOf(value)
	r.facts.Values = append(r.facts.Values, shown)
	return shown.Text, diags
}
