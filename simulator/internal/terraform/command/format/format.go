// Package format rewrites HCL in Terraform's standard style. It changes no meaning.
package format

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"tftutor/simulator/internal/terraform/lang"
)

// Source returns the formatted text of a file in native syntax. It fails on a syntax error.
func Source(parser *lang.Parser, name, source string) (string, hcl.Diagnostics) {
	if _, diags := parser.File(name, source); diags.HasErrors() {
		return source, diags
	}
	file, diags := hclwrite.ParseConfig([]byte(source), name, hcl.InitialPos)
	if diags.HasErrors() {
		return source, diags
	}
	modernize(file.Body(), false, true)
	return string(file.Bytes()), nil
}

// modernize rewrites the idioms of Terraform 0.11, which layout alone leaves as they are.
func modernize(body *hclwrite.Body, inVariable, top bool) {
	for name, attribute := range body.Attributes() {
		tokens := attribute.Expr().BuildTokens(nil)
		if inVariable && name == "type" {
			body.SetAttributeRaw(name, modernType(tokens))
		} else {
			body.SetAttributeRaw(name, unwrap(tokens))
		}
	}
	for _, block := range body.Blocks() {
		// Setting the labels puts quotes around bare ones.
		block.SetLabels(block.Labels())
		modernize(block.Body(), top && block.Type() == "variable", false)
	}
}

func token(kind hclsyntax.TokenType, text string) *hclwrite.Token {
	return &hclwrite.Token{Type: kind, Bytes: []byte(text)}
}

func collectionOf(kind, element string) hclwrite.Tokens {
	return hclwrite.TokensForFunctionCall(kind, hclwrite.TokensForIdentifier(element))
}

// modernType turns "string" into string, "list" into list(string), and list into list(any).
func modernType(tokens hclwrite.Tokens) hclwrite.Tokens {
	switch {
	case len(tokens) == 1:
		if word := string(tokens[0].Bytes); word == "list" || word == "map" || word == "set" {
			return collectionOf(word, "any")
		}
	case len(tokens) == 3 && tokens[0].Type == hclsyntax.TokenOQuote:
		switch word := string(tokens[1].Bytes); word {
		case "string":
			return hclwrite.TokensForIdentifier(word)
		case "list", "map":
			return collectionOf(word, "string")
		}
	}
	return tokens
}

// unwrap turns "${x}" into x. Like Terraform, it takes off one layer a run.
func unwrap(tokens hclwrite.Tokens) hclwrite.Tokens {
	last := len(tokens) - 1
	if last < 4 || tokens[0].Type != hclsyntax.TokenOQuote || tokens[1].Type != hclsyntax.TokenTemplateInterp || closerOf(tokens, 1) != last-1 {
		return tokens
	}
	inner := tokens[2 : last-1]
	for len(inner) > 0 && inner[0].Type == hclsyntax.TokenNewline {
		inner = inner[1:]
	}
	for len(inner) > 0 && inner[len(inner)-1].Type == hclsyntax.TokenNewline {
		inner = inner[:len(inner)-1]
	}
	bracketed := inner[0].Type == hclsyntax.TokenOParen && inner[len(inner)-1].Type == hclsyntax.TokenCParen
	for _, each := range inner {
		// Outside the braces, only parentheses let an expression span lines.
		if each.Type == hclsyntax.TokenNewline && !bracketed {
			return append(append(hclwrite.Tokens{token(hclsyntax.TokenOParen, "(")}, inner...), token(hclsyntax.TokenCParen, ")"))
		}
	}
	return inner
}

// closerOf returns the position of the brace that ends the template sequence opened at start.
func closerOf(tokens hclwrite.Tokens, start int) int {
	depth := 0
	for at := start; at < len(tokens); at++ {
		switch tokens[at].Type {
		case hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			depth++
		case hclsyntax.TokenTemplateSeqEnd:
			depth--
			if depth == 0 {
				return at
			}
		}
	}
	return -1
}
