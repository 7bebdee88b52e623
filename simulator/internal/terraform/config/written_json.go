package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/lang"
)

// stringMeaning is how Terraform reads the strings in a JSON argument.
type stringMeaning uint8

const (
	asTemplate stringMeaning = iota
	asLiteral
	// asExpression is for a reference, a keyword or a type, which native syntax writes without quotes.
	asExpression
)

func stringsIn(blockType, argument string) stringMeaning {
	unquoted := map[string]string{
		"resource": "depends_on provider", "data": "depends_on provider", "ephemeral": "depends_on provider",
		"module": "depends_on providers", "output": "depends_on", "variable": "type",
		"lifecycle": "ignore_changes replace_triggered_by", "dynamic": "iterator", "provisioner": "when on_failure",
		"moved": "from to", "removed": "from", "import": "to provider",
	}
	switch {
	case slices.Contains(strings.Fields(unquoted[blockType]), argument):
		return asExpression
	case blockType == "variable" || blockType == "backend":
		return asLiteral
	}
	return asTemplate
}

// jsonTranslator writes an expression from a JSON file in native syntax.
type jsonTranslator struct {
	parser  *lang.Parser
	meaning stringMeaning
}

func (t jsonTranslator) native(expr hcl.Expression) string {
	var parts []string
	if items, diags := hcl.ExprList(expr); !diags.HasErrors() {
		for _, item := range items {
			parts = append(parts, t.native(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	if pairs, diags := hcl.ExprMap(expr); !diags.HasErrors() {
		for _, pair := range pairs {
			parts = append(parts, t.key(pair.Key)+" = "+t.native(pair.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	value, _ := expr.Value(nil)
	if value.Type() == cty.String {
		return t.text(value.AsString())
	}
	return string(hclwrite.TokensForValue(cty.UnknownAsNull(value)).Bytes())
}

func (t jsonTranslator) key(expr hcl.Expression) string {
	if name, _ := expr.Value(nil); name.Type() == cty.String && name.AsString() != "for" && hclsyntax.ValidIdentifier(name.AsString()) {
		return name.AsString()
	}
	text := t.native(expr)
	if strings.HasPrefix(text, `"`) {
		return text
	}
	return "(" + text + ")"
}

// text translates a string. One that does not parse as what it should be stays a literal.
func (t jsonTranslator) text(source string) string {
	translated := source
	switch t.meaning {
	case asLiteral:
		return quote(source)
	case asTemplate:
		translated = t.template(source)
	}
	if _, diags := t.parser.Expression("", translated); diags.HasErrors() {
		return quote(source)
	}
	return translated
}

func (t jsonTranslator) template(source string) string {
	parsed, diags := t.parser.Template("", source)
	written := func(part hclsyntax.Expression) string { return string(part.Range().SliceBytes([]byte(source))) }
	if diags.HasErrors() {
		return quote(source)
	}
	var b strings.Builder
	switch parsed := parsed.(type) {
	case *hclsyntax.TemplateWrapExpr:
		return written(parsed.Wrapped)
	case *hclsyntax.TemplateExpr:
		for _, part := range parsed.Parts {
			if literal, ok := part.(*hclsyntax.LiteralValueExpr); ok && literal.Val.Type() == cty.String {
				quoted := quote(literal.Val.AsString())
				b.WriteString(quoted[1 : len(quoted)-1])
			} else if text := written(part); strings.HasPrefix(text, "%{") {
				b.WriteString(strings.ReplaceAll(text, "\n", `\n`))
			} else {
				b.WriteString("${" + text + "}")
			}
		}
	default:
		b.WriteString(source)
	}
	return `"` + b.String() + `"`
}

func quote(text string) string { return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()) }
