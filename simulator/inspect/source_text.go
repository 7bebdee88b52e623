package inspect

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/config"
)

// sourceText is what an expression was parsed from.
type sourceText []byte

func (s sourceText) typed(expr hclsyntax.Expression) string {
	return string(expr.Range().SliceBytes(s))
}

func (s sourceText) key(item hclsyntax.ObjectConsItem) string {
	return cmp.Or(hcl.ExprAsKeyword(item.KeyExpr), strings.Trim(s.typed(item.KeyExpr), `"`))
}

func (s sourceText) value(expr hclsyntax.Expression) any {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		return plain(expr.Val)
	case *hclsyntax.TemplateExpr:
		text := ""
		for _, part := range expr.Parts {
			literal, ok := part.(*hclsyntax.LiteralValueExpr)
			if !ok || literal.Val.Type() != cty.String {
				return s.typed(expr)
			}
			text += literal.Val.AsString()
		}
		return text
	case *hclsyntax.TupleConsExpr:
		items := []any{}
		for _, item := range expr.Exprs {
			items = append(items, s.value(item))
		}
		return items
	case *hclsyntax.ObjectConsExpr:
		fields := map[string]any{}
		for _, item := range expr.Items {
			fields[s.key(item)] = s.value(item.ValueExpr)
		}
		return fields
	}
	return s.typed(expr)
}

// nodeValue returns a Source's Value.
func nodeValue(node *config.Node) any {
	if node.Expr != nil {
		return sourceText(node.Source).value(node.Expr)
	}
	fields := map[string]any{}
	for _, child := range node.Children {
		if child.Expr != nil {
			fields[child.Name] = nodeValue(child)
		} else {
			earlier, _ := fields[child.Name].([]any)
			fields[child.Name] = append(earlier, nodeValue(child))
		}
	}
	return fields
}

// compactText returns a Source's Text.
func compactText(node *config.Node) string {
	var text strings.Builder
	if node.Expr != nil {
		tokens, _ := hclsyntax.LexConfig(node.Expr.Range().SliceBytes(node.Source), "", hcl.InitialPos)
		for _, token := range tokens {
			if token.Type != hclsyntax.TokenComment && token.Type != hclsyntax.TokenNewline {
				text.Write(token.Bytes)
			}
		}
		return text.String()
	}
	for _, child := range node.Children {
		text.WriteString(child.Name)
		for _, label := range child.Labels {
			text.WriteString(strconv.Quote(label))
		}
		if child.Expr != nil {
			text.WriteString("=")
		}
		text.WriteString(compactText(child))
	}
	return "{" + text.String() + "}"
}
