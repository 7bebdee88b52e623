package lang

import (
	"regexp"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// mayLoop finds the start of a for expression or directive.
var mayLoop = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\[{]~?(\s|\\[nrt])*for\b`) })

// jsonBody is a body in JSON syntax whose loops are metered. Left alone, the hcl library parses the
// templates in its strings while it evaluates them, out of the parser's sight.
type jsonBody struct {
	hcl.Body
	parser *Parser
}

func (b jsonBody) Content(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Diagnostics) {
	content, diags := b.Body.Content(schema)
	return b.wrap(content), diags
}

func (b jsonBody) PartialContent(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Body, hcl.Diagnostics) {
	content, rest, diags := b.Body.PartialContent(schema)
	return b.wrap(content), jsonBody{rest, b.parser}, diags
}

func (b jsonBody) JustAttributes() (hcl.Attributes, hcl.Diagnostics) {
	attributes, diags := b.Body.JustAttributes()
	return b.wrap(&hcl.BodyContent{Attributes: attributes}).Attributes, diags
}

func (b jsonBody) wrap(content *hcl.BodyContent) *hcl.BodyContent {
	for _, block := range content.Blocks {
		block.Body = jsonBody{block.Body, b.parser}
	}
	for _, attribute := range content.Attributes {
		var loops []hcl.Expression
		b.findLoops(attribute.Expr, &loops)
		if len(loops) > 0 {
			attribute.Expr = rehearsed{attribute.Expr, loops}
		}
	}
	return content
}

// findLoops parses each string in expr that may hold a loop.
func (b jsonBody) findLoops(expr hcl.Expression, loops *[]hcl.Expression) {
	elements, _ := hcl.ExprList(expr)
	pairs, _ := hcl.ExprMap(expr)
	for _, pair := range pairs {
		elements = append(elements, pair.Key, pair.Value)
	}
	for _, element := range elements {
		b.findLoops(element, loops)
	}
	if len(elements) > 0 {
		return
	}
	if text, _ := expr.Value(nil); text.Type() == cty.String && mayLoop().MatchString(text.AsString()) {
		at := expr.Range()
		at.Start.Byte, at.Start.Column = at.Start.Byte+1, at.Start.Column+1 // past the quote
		if template, diags := hclsyntax.ParseTemplate([]byte(text.AsString()), at.Filename, at.Start); !diags.HasErrors() {
			b.parser.adapt(template)
			*loops = append(*loops, template)
		}
	}
}

// rehearsed is a JSON expression that is evaluated only once its loops have kept within the limits.
type rehearsed struct {
	hcl.Expression
	loops []hcl.Expression
}

func (r rehearsed) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	// Without a context, strings are only text.
	for i := 0; ctx != nil && i < len(r.loops); i++ {
		if _, diags := r.loops[i].Value(ctx); diags.HasErrors() {
			return cty.DynamicVal, diags
		}
	}
	return r.Expression.Value(ctx)
}

// UnwrapExpression lets static analysis reach the expression as it was written.
func (r rehearsed) UnwrapExpression() hcl.Expression { return r.Expression }
