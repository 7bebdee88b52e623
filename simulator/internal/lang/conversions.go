package lang

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/diag"
	"tftutor/simulator/internal/lang/funcs"
)

const timeLimit = "10 s of computing in one command"

// boundArguments refuses an argument that would take too long to convert to its parameter's type.
func (p *Parser) boundArguments(call *hclsyntax.FunctionCallExpr) {
	for i, arg := range call.Args {
		want := funcs.ArgumentType(p.Release, call.Name, i)
		if !want.IsCollectionType() {
			continue
		}
		call.Args[i] = filter(arg, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
			value, err := funcs.ForConversion(value, want)
			if err != nil || p.stopped() {
				return cty.DynamicVal, p.tooSlow(arg.Range())
			}
			return value, nil
		})
	}
}

// boundResults refuses a conditional whose results would take too long to unify. The hcl library
// evaluates both results, unifies them, and then evaluates the condition, whose errors always count.
func (p *Parser) boundResults(node *hclsyntax.ConditionalExpr) {
	var first cty.Type
	refused := false
	node.TrueResult = filter(node.TrueResult, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
		first = value.Type()
		return value, nil
	})
	node.FalseResult = filter(node.FalseResult, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
		trivial := func(t cty.Type) bool { return t.IsPrimitiveType() || t == cty.DynamicPseudoType }
		if refused = !trivial(first) && !trivial(value.Type()) && (p.stopped() || funcs.CheckUnifying(first, value.Type()) != nil); refused {
			return cty.DynamicVal, nil
		}
		return value, nil
	})
	node.Condition = filter(node.Condition, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
		if refused {
			return value, p.tooSlow(node.SrcRange)
		}
		return value, nil
	})
}

func (p *Parser) stopped() bool { return p.context != nil && p.context.Err() != nil }

func (p *Parser) tooSlow(at hcl.Range) hcl.Diagnostics {
	if !p.stopped() {
		return diag.List(diag.LimitAt(at, timeLimit))
	}
	stop := evaluationStopped(p.context)
	stop.Subject = &at
	return diag.List(stop)
}

// BoundConversions returns a body that refuses an argument which would take too long to convert to
// its type in want, an object type.
func BoundConversions(body hcl.Body, want cty.Type) hcl.Body { return typedBody{body, want} }

type typedBody struct {
	hcl.Body
	want cty.Type
}

func (b typedBody) Content(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Diagnostics) {
	content, diags := b.Body.Content(schema)
	return b.wrap(content), diags
}

func (b typedBody) PartialContent(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Body, hcl.Diagnostics) {
	content, rest, diags := b.Body.PartialContent(schema)
	return b.wrap(content), typedBody{rest, b.want}, diags
}

func (b typedBody) wrap(content *hcl.BodyContent) *hcl.BodyContent {
	for name, attribute := range content.Attributes {
		if b.want.HasAttribute(name) && b.want.AttributeType(name).IsCollectionType() {
			attribute.Expr = typedArgument{attribute.Expr, b.want.AttributeType(name)}
		}
	}
	for _, block := range content.Blocks {
		inner := b.want
		switch {
		case block.Type == "content":
		case block.Type == "dynamic" && len(block.Labels) == 1 && inner.HasAttribute(block.Labels[0]):
			inner = inner.AttributeType(block.Labels[0])
		case inner.HasAttribute(block.Type):
			inner = inner.AttributeType(block.Type)
		}
		if inner.IsCollectionType() {
			inner = inner.ElementType()
		}
		if inner.IsObjectType() {
			block.Body = typedBody{block.Body, inner}
		}
	}
	return content
}

type typedArgument struct {
	hcl.Expression
	want cty.Type
}

func (a typedArgument) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	value, diags := a.Expression.Value(ctx)
	value, err := funcs.ForConversion(value, a.want)
	if err != nil {
		return cty.DynamicVal, append(diags, diag.LimitAt(a.Range(), timeLimit))
	}
	return value, diags
}

// UnwrapExpression lets static analysis reach the expression as it was written.
func (a typedArgument) UnwrapExpression() hcl.Expression { return a.Expression }
