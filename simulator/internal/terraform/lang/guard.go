package lang

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/world"
)

// maxChain bounds a chain such as 1+1+1, which is flat to read but deep as a tree.
const maxChain = 10_000

func checkSize(name, source string) hcl.Diagnostics {
	if len(source) <= world.MaxFileSize {
		return nil
	}
	d := diag.Limit("1 MiB a file")
	d.Detail = name + " is larger than that. " + d.Detail
	return diag.List(d)
}

// checkOpening measures the start of a long source. A token takes a hundred bytes, so this spares a
// great deal of memory when the source is one run of brackets.
func checkOpening(name string, source []byte, lex lexer) hcl.Diagnostics {
	const length = 32 << 10
	if len(source) < 4*length {
		return nil
	}
	// A comment that is cut short would be read as code.
	opening, _, _ := bytes.Cut(source[:length], []byte("/*"))
	tokens, _ := lex(opening, name, hcl.InitialPos)
	return checkTokens(tokens)
}

// level is one open bracket, template sequence or template directive.
type level struct {
	closer hclsyntax.TokenType
	// depth counts this level, those around it, and the runs of ! and - that lead into them.
	depth int
	// chain counts the operators of the expression being read, and of those around it.
	chain, outerChain int
}

// directive stands as the closer of %{ if } and %{ for }, which no single token closes.
const directive = hclsyntax.TokenNil

func checkTokens(tokens hclsyntax.Tokens) hcl.Diagnostics {
	levels, prefixes := []level{{closer: hclsyntax.TokenEOF}}, 0
	push := func(closer hclsyntax.TokenType) {
		outer := levels[len(levels)-1]
		levels = append(levels, level{closer, outer.depth + prefixes + 1, outer.chain, outer.chain})
	}
	for i, token := range tokens {
		top := &levels[len(levels)-1]
		switch token.Type {
		case hclsyntax.TokenNewline, hclsyntax.TokenComment:
			continue
		case hclsyntax.TokenOBrace:
			push(hclsyntax.TokenCBrace)
		case hclsyntax.TokenOBrack:
			top.chain++
			push(hclsyntax.TokenCBrack)
		case hclsyntax.TokenOParen:
			push(hclsyntax.TokenCParen)
		case hclsyntax.TokenTemplateInterp:
			push(hclsyntax.TokenTemplateSeqEnd)
		case hclsyntax.TokenTemplateControl:
			top.chain = top.outerChain
			if keyword := nextWord(tokens[i+1:]); keyword == "if" || keyword == "for" {
				push(directive)
			} else if (keyword == "endif" || keyword == "endfor") && top.closer == directive {
				levels = levels[:len(levels)-1]
			}
			push(hclsyntax.TokenTemplateSeqEnd)
		case top.closer:
			levels = levels[:max(1, len(levels)-1)]
		case hclsyntax.TokenComma, hclsyntax.TokenEqual:
			top.chain = top.outerChain
		case hclsyntax.TokenPlus, hclsyntax.TokenMinus, hclsyntax.TokenStar, hclsyntax.TokenSlash, hclsyntax.TokenPercent,
			hclsyntax.TokenAnd, hclsyntax.TokenOr, hclsyntax.TokenQuestion, hclsyntax.TokenEqualOp, hclsyntax.TokenNotEqual,
			hclsyntax.TokenLessThan, hclsyntax.TokenLessThanEq, hclsyntax.TokenGreaterThan, hclsyntax.TokenGreaterThanEq:
			top.chain++
		case hclsyntax.TokenNumberLit:
			if hugeLiteral(token.Bytes) {
				return diag.List(diag.LimitAt(token.Range, limit.DigitsName))
			}
		}
		prefixes++
		if token.Type != hclsyntax.TokenBang && token.Type != hclsyntax.TokenMinus {
			prefixes = 0
		}
		if top = &levels[len(levels)-1]; top.depth+prefixes > limit.Depth {
			return diag.List(diag.LimitAt(token.Range, limit.DepthName))
		} else if top.chain > maxChain {
			return diag.List(diag.LimitAt(token.Range, "10,000 operators in one expression"))
		}
	}
	return nil
}

func nextWord(tokens hclsyntax.Tokens) string {
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenNewline && token.Type != hclsyntax.TokenComment {
			return string(token.Bytes)
		}
	}
	return ""
}

func hugeLiteral(literal []byte) bool {
	digits, power, _ := bytes.Cut(bytes.ToLower(literal), []byte("e"))
	exponent, _ := strconv.ParseFloat(string(power), 64)
	return len(digits) > limit.Digits || max(exponent, -exponent) > limit.Digits
}

// checkJSON measures JSON, and the templates inside its strings. It carries on past mistakes, as the parser does.
func checkJSON(name, source string) hcl.Diagnostics {
	if diags := checkSize(name, source); diags != nil {
		return diags
	}
	at := func(offset int) hcl.Range {
		line := strings.Count(source[:offset], "\n") + 1
		start := hcl.Pos{Line: line, Column: offset - strings.LastIndexByte(source[:offset], '\n'), Byte: offset}
		return hcl.Range{Filename: name, Start: start, End: hcl.Pos{Line: line, Column: start.Column + 1, Byte: offset + 1}}
	}
	var closers []byte
	for i := 0; i < len(source); i++ {
		switch char, start := source[i], i; {
		case char == '[' || char == '{':
			if closers = append(closers, char+2); len(closers) > limit.Depth {
				return diag.List(diag.LimitAt(at(i), limit.DepthName))
			}
		case len(closers) > 0 && char == closers[len(closers)-1]:
			closers = closers[:len(closers)-1]
		case char >= '0' && char <= '9':
			if i = len(source) - len(strings.TrimLeft(source[i:], "0123456789.eE+-")) - 1; hugeLiteral([]byte(source[start : i+1])) {
				return diag.List(diag.LimitAt(at(start), limit.DigitsName))
			}
		case char == '"':
			for i++; i < len(source) && source[i] != '"' && source[i] >= ' '; i++ {
				if source[i] == '\\' {
					i++
				}
			}
			if diags := checkJSONString(source[start:min(i+1, len(source))]); diags != nil {
				diags[0].Subject = at(start).Ptr()
				return diags
			}
		}
	}
	return nil
}

// checkJSONString measures a string both ways that it may be read: as a template, and as a type or reference.
func checkJSONString(quoted string) hcl.Diagnostics {
	var text string
	if json.Unmarshal([]byte(quoted), &text) != nil {
		return nil
	}
	tokens, _ := hclsyntax.LexTemplate([]byte(text), "", hcl.InitialPos)
	if diags := checkTokens(tokens); diags != nil || len(text) < maxChain {
		return diags
	}
	tokens, _ = hclsyntax.LexExpression([]byte(text), "", hcl.InitialPos)
	if diags := checkTokens(tokens); diags != nil && diag.InfoOf(diags[0]).Limit == limit.DepthName {
		return diags
	}
	return nil
}
