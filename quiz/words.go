package quiz

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator"
)

// maxCommandLength keeps a pasted flood of brackets from overflowing the parser's stack.
const maxCommandLength = 2000

// role is the part that a word plays in a command line.
type role uint8

const (
	roleProgram role = iota
	roleSubcommand
	// roleSetting is an option of Terraform's, or an environment variable.
	roleSetting
	roleArgument
	// roleShell is an operator or a redirection.
	roleShell
)

// word is a part of a command line, in a standard spelling.
type word struct {
	role role
	text string
	// name is a setting's name as it is typed: -out, TF_LOG.
	name     string
	cosmetic bool
}

// commandLine is what a typed line means.
type commandLine struct {
	words []word
	// refusal says why the shell or Terraform cannot read the line.
	refusal string
}

func readCommand(text string) commandLine {
	text = strings.TrimSpace(text)
	if len(text) > 2 && text[0] == '`' && text[len(text)-1] == '`' {
		text = text[1 : len(text)-1]
	}
	if len(text) > maxCommandLength {
		return commandLine{refusal: "The line is too long."}
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(strings.TrimPrefix(text, "$ ")), "")
	if err != nil {
		return commandLine{refusal: "The shell cannot read this line: " + err.Error()}
	}
	var line commandLine
	for i, statement := range file.Stmts {
		if i > 0 {
			line.add(roleShell, ";")
		}
		line.addStatement(statement)
	}
	return line
}

func (l *commandLine) add(r role, text string) { l.words = append(l.words, word{role: r, text: text}) }

func (l *commandLine) addStatement(statement *syntax.Stmt) {
	if statement.Negated {
		l.add(roleShell, "!")
	}
	switch command := statement.Cmd.(type) {
	case nil:
	case *syntax.BinaryCmd:
		l.addStatement(command.X)
		l.addAfter(command.Op, command.Y)
	case *syntax.DeclClause:
		l.add(roleProgram, command.Variant.Value)
		l.addVariables(command.Args)
	case *syntax.CallExpr:
		l.addVariables(command.Assigns)
		l.addCall(command.Args)
	default:
		l.add(roleProgram, source(command))
	}
	for _, redirect := range statement.Redirs {
		operator := redirect.Op.String()
		if redirect.N != nil && redirect.N.Value != "1" {
			operator = redirect.N.Value + operator
		}
		l.add(roleShell, operator+" "+simulator.CleanFile(unquote(redirect.Word)))
	}
	if statement.Background {
		l.add(roleShell, "&")
	}
}

// addAfter adds the right side of an operator. A pipe into jq that picks nothing out only lays out the JSON.
func (l *commandLine) addAfter(operator syntax.BinCmdOperator, right *syntax.Stmt) {
	start := len(l.words)
	printsJSON := slices.ContainsFunc(l.words, func(w word) bool { return w.text == "-json" })
	l.add(roleShell, operator.String())
	l.addStatement(right)
	if added := joined(l.words[start:]); printsJSON && (added == "| jq" || added == "| jq .") {
		l.words = append(l.words[:start], word{role: roleShell, text: "| jq", name: "| jq", cosmetic: true})
	}
}

func (l *commandLine) addCall(typed []*syntax.Word) {
	if len(typed) == 0 {
		return
	}
	var args []string
	for _, arg := range typed[1:] {
		args = append(args, unquote(arg))
	}
	program := unquote(typed[0])
	l.add(roleProgram, program)
	if program != "terraform" {
		for _, arg := range args {
			if strings.HasPrefix(arg, "./") {
				arg = simulator.CleanFile(arg)
			}
			l.add(roleArgument, arg)
		}
		return
	}
	read := simulator.ReadCommandLine(args)
	if read.Command != "" {
		l.add(roleSubcommand, read.Command)
	}
	if read.Refusal != "" {
		// A question may list such a line as a likely mistake, so its words still tell it from others.
		l.refusal = "Terraform refuses this line: " + read.Refusal
		for _, arg := range args {
			l.add(roleArgument, arg)
		}
		return
	}
	for _, w := range read.Words {
		if w.Option == "" {
			l.add(roleArgument, w.Text)
		} else {
			l.words = append(l.words, word{role: roleSetting, text: w.Text, name: "-" + w.Option, cosmetic: w.Cosmetic})
		}
	}
}

func (l *commandLine) addVariables(assigns []*syntax.Assign) {
	var words []word
	for _, assign := range assigns {
		if assign.Name == nil || assign.Value == nil {
			words = append(words, word{role: roleArgument, text: source(assign)})
			continue
		}
		name, value := assign.Name.Value, unquote(assign.Value)
		switch name {
		case "TF_LOG", "TF_LOG_CORE", "TF_LOG_PROVIDER":
			value = strings.ToUpper(value)
		case "TF_LOG_PATH":
			value = simulator.CleanFile(value)
		}
		cosmetic := name == "TF_IN_AUTOMATION" || name == "TF_INPUT"
		words = append(words, word{role: roleSetting, text: name + "=" + value, name: name, cosmetic: cosmetic})
	}
	slices.SortStableFunc(words, func(a, b word) int { return strings.Compare(a.name, b.name) })
	l.words = append(l.words, words...)
}

func joined(words []word) string { return strings.Join(texts(words), " ") }

func texts(words []word) []string {
	var all []string
	for _, w := range words {
		all = append(all, w.text)
	}
	return all
}

// unquote returns a word as the shell would pass it on, leaving expansions as they are written.
func unquote(word *syntax.Word) string {
	var text strings.Builder
	for _, part := range word.Parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(unescape(part.Value, false))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			for _, inner := range part.Parts {
				if literal, ok := inner.(*syntax.Lit); ok {
					text.WriteString(unescape(literal.Value, true))
				} else {
					text.WriteString(source(inner))
				}
			}
		default:
			text.WriteString(source(part))
		}
	}
	return text.String()
}

func unescape(text string, inQuotes bool) string {
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (!inQuotes || strings.IndexByte("\"\\$`", text[i+1]) >= 0) {
			i++
		}
		plain.WriteByte(text[i])
	}
	return plain.String()
}

func source(node syntax.Node) string {
	var text strings.Builder
	// Printing fails only when writing does, and a Builder never fails.
	_ = syntax.NewPrinter().Print(&text, node)
	return text.String()
}
