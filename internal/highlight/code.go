// Package highlight colours source code and Terraform's output. It takes text that safetext has
// cleaned, and changes nothing but its style.
package highlight

import (
	"path"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/charmbracelet/lipgloss"

	"tftutor/internal/theme"
)

// maxCode is the size past which colouring would be felt as a delay.
const maxCode = 32 << 10

// Language guesses a file's language from its name.
func Language(file string) string { return strings.TrimPrefix(path.Ext(file), ".") }

// lexerName avoids asking chroma for a name that it lacks, which is slow, and for its poor hcl lexer.
func lexerName(language string) string {
	switch language {
	case "hcl", "terraform", "tf", "tfvars", "tfbackend", "sentinel":
		return "terraform"
	case "json", "tfstate":
		return "json"
	case "sh", "bash", "shell":
		return "bash"
	case "rego":
		return "rego"
	case "yaml", "yml":
		return "yaml"
	}
	return ""
}

// Code returns a coloured row for each line of text. An unknown language stays plain.
func Code(t *theme.Theme, language, text string) []string {
	plain, name := strings.Split(text, "\n"), lexerName(language)
	if name == "" || !t.Styled || len(text) > maxCode {
		return plain
	}
	tokens, err := chroma.Tokenise(chroma.Coalesce(lexers.Get(name)), nil, text+"\n")
	if err != nil {
		return plain
	}
	rows, at := make([]string, len(plain)), 0
	for _, token := range tokens {
		if name == "terraform" && token.Type.InCategory(chroma.Name) && at < len(plain) {
			token.Type = nameRole(token, plain[at], strings.TrimSpace(rows[at]) == "")
		}
		style := tokenStyle(t, token.Type)
		for i, piece := range strings.Split(token.Value, "\n") {
			if i > 0 {
				at++
			}
			if at < len(rows) {
				rows[at] += paint(style, piece)
			}
		}
	}
	return rows
}

func paint(style lipgloss.Style, piece string) string {
	if strings.TrimSpace(piece) == "" {
		return piece
	}
	return style.Render(piece)
}

// nameRole fills the lexer's gaps: it takes most block types and every argument for a plain name.
func nameRole(token chroma.Token, line string, opensLine bool) chroma.TokenType {
	word := strings.TrimSpace(token.Value)
	rest := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), word))
	switch {
	case opensLine && strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "=="):
		return chroma.NameAttribute
	case word == "if", opensLine && (strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, `"`)):
		return chroma.Keyword
	case word == "null":
		return chroma.KeywordConstant
	}
	return token.Type
}

func tokenStyle(t *theme.Theme, kind chroma.TokenType) lipgloss.Style {
	switch {
	case kind == chroma.CommentPreproc, kind == chroma.LiteralStringInterpol:
		return t.Warn
	case kind.InCategory(chroma.Comment):
		return t.Muted
	case kind.InSubCategory(chroma.LiteralNumber), kind == chroma.KeywordConstant:
		return t.Number
	case kind.InCategory(chroma.Keyword):
		return t.Accent
	case kind.InSubCategory(chroma.LiteralString):
		return t.Good
	case kind == chroma.NameAttribute, kind == chroma.NameTag:
		return t.Info
	case kind.InCategory(chroma.Name) && kind != chroma.NameOther && kind != chroma.Name:
		return t.Code
	}
	return t.Plain
}
