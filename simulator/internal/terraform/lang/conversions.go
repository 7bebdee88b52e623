package lang

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"time"

	"tftutor/simulator/internal/shell/work"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/lang/funcs"
)

const timeLimit = "10 s of computing in one command"

// boundArguments readies each argument for conversion to its parameter's type, or refuses one that would take too long.
func (p *Parser) boundArguments(call *hclsyntax.FunctionCallExpr) {
	for i, arg := range call.Args {
		want := funcs.ArgumentType(p.Release, call.Name, i)
		if !want.IsCollectionType() {
			continue
		}
		ready := funcs.ForConversion
		if call.ExpandFinal && i == len(call.Args)-1 {
			ready = readyEach
		}
		call.Args[i] = filter(arg, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
			value, err := ready(value, want)
			if err != nil || p.stopped() {
				return cty.DynamicVal, p.tooSlow(arg.Range())
			}
			return value, nil
		})
	}
}

// readyEach is funcs.ForConversion for a tuple that ... spreads over the parameters.
func readyEach(value cty.Value, want cty.Type) (cty.Value, error) {
	plain, marks := value.Unmark()
	if !plain.Type().IsTupleType() || !plain.IsKnown() || plain.IsNull() {
		return value, nil
	}
	elements := plain.AsValueSlice()
	for i, element := range elements {
		var err error
		if elements[i], err = funcs.ForConversion(element, want); err != nil {
			return value, err
		}
	}
	return cty.TupleVal(elements).WithMarks(marks), nil
}

// boundResults gives a conditional's large results their common type, or refuses them if that would
// take too long. The hcl library evaluates the true result and the false one, unifies them, and then
// evaluates the condition, whose errors always count. So both are worked out in the first step.
func (p *Parser) boundResults(node *hclsyntax.ConditionalExpr) {
	falseResult := node.FalseResult
	second := &prepared{ParenthesesExpr: &hclsyntax.ParenthesesExpr{Expression: falseResult, SrcRange: falseResult.Range()}}
	refused := false
	node.FalseResult = second
	node.TrueResult = filter(node.TrueResult, func(first cty.Value, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
		second.value, second.diags = falseResult.Value(ctx)
		refused = false
		trivial := func(t cty.Type) bool { return t.IsPrimitiveType() || t == cty.DynamicPseudoType }
		if trivial(first.Type()) || trivial(second.value.Type()) {
			return first, nil
		}
		p.spend(funcs.Cost(first) + funcs.Cost(second.value))
		both, err := funcs.Unified(first, second.value)
		if refused = err != nil || p.stopped(); refused {
			second.value = cty.DynamicVal
			return first, nil
		}
		second.value = both[1]
		return both[0], nil
	})
	node.Condition = filter(node.Condition, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
		if refused {
			return value, p.tooSlow(node.SrcRange)
		}
		return value, nil
	})
}

// prepared is an expression that was evaluated a moment ago.
type prepared struct {
	*hclsyntax.ParenthesesExpr
	value cty.Value
	diags hcl.Diagnostics
}

func (e *prepared) Value(*hcl.EvalContext) (cty.Value, hcl.Diagnostics) { return e.value, e.diags }

// UnwrapExpression lets static analysis reach the expression as it was written.
func (e *prepared) UnwrapExpression() hcl.Expression { return e.Expression }

func (p *Parser) spend(cost time.Duration) {
	if p.context != nil {
		work.Spend(p.context, cost)
	}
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

// BoundConversions returns a body that readies each argument for conversion to its type in want, an
// object type, or refuses one that would take too long.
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
