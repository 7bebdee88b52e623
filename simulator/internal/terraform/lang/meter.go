package lang

import (
	"context"
	"slices"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/lang/funcs"
)

const (
	// maxErrors bounds the errors of one loop, which repeats a mistake for each element.
	maxErrors = 1000
	// longList is the length from which the elements of a list written out are metered like a loop's.
	longList = 32
	// nodeCost is the work of evaluating one node of an expression.
	nodeCost = 900 * time.Nanosecond
)

// meter follows the outermost loop under evaluation, with those inside it. The hcl library cannot
// leave a loop early, so once the meter has stopped, the remaining turns do nothing.
type meter struct {
	// depth counts the turns under way, one inside another.
	depth int
	// size and errors are those of the results that the loops hold just now.
	size, errors int
	stop         *hcl.Diagnostic
}

// turn is a part of a loop, or an element of a long list.
type turn struct {
	*hclsyntax.ParenthesesExpr
	parser *Parser
	// first marks the part that is evaluated first, and kept one whose value is held until the end.
	first, kept bool
	cost        time.Duration
}

func (p *Parser) turn(expr hclsyntax.Expression, first, kept bool) hclsyntax.Expression {
	if expr == nil {
		return nil
	}
	cost := nodeCost
	_ = hclsyntax.VisitAll(expr, func(hclsyntax.Node) hcl.Diagnostics {
		cost += nodeCost
		return nil
	})
	return &turn{&hclsyntax.ParenthesesExpr{Expression: expr, SrcRange: expr.Range()}, p, first, kept, cost}
}

// UnwrapExpression lets static analysis reach the expression as it was written.
func (t *turn) UnwrapExpression() hcl.Expression { return t.Expression }

func (t *turn) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	m := &t.parser.meter
	if t.first && m.depth == 0 {
		*m = meter{}
	}
	if m.stop != nil {
		return cty.DynamicVal, nil
	}
	t.parser.spend(t.cost)
	size, errors := m.size, m.errors
	value, diags := t.inside(m, ctx)
	if m.stop == nil {
		m.size, m.errors = size, errors+len(diags)
		if t.kept {
			m.size += funcs.Size(value)
		}
		m.stop = m.check(t.parser.context)
	}
	switch {
	case m.stop == nil:
		return value, diags
	case m.depth > 0:
		// Only the outermost loop reports, so that a try inside it cannot hide the stop.
		return cty.DynamicVal, diags
	}
	m.stop.Subject = t.SrcRange.Ptr()
	return cty.DynamicVal, append(diags[:min(len(diags), 1)], m.stop)
}

func (t *turn) inside(m *meter, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	m.depth++
	defer func() { m.depth-- }()
	return t.Expression.Value(ctx)
}

func (m *meter) check(ctx context.Context) *hcl.Diagnostic {
	switch {
	case m.size > limit.Value:
		return diag.Limit(limit.ValueName)
	case m.errors > maxErrors:
		return diag.Limit("1,000 errors in one expression")
	case ctx != nil && ctx.Err() != nil:
		return evaluationStopped(ctx)
	}
	return nil
}

func evaluationStopped(ctx context.Context) *hcl.Diagnostic {
	return diag.Error("Evaluation stopped", "The cause: %v.", context.Cause(ctx))
}

func (p *Parser) meterLoop(node *hclsyntax.ForExpr) {
	// A collection that is only referred to takes no more room, and was measured when it was made.
	_, referred := node.CollExpr.(*hclsyntax.ScopeTraversalExpr)
	node.CollExpr = p.turn(node.CollExpr, true, false)
	if !referred {
		node.CollExpr = filter(node.CollExpr, func(value cty.Value, _ *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
			if p.meter.stop == nil && funcs.Size(value) > limit.Value {
				p.meter.stop = diag.LimitAt(node.SrcRange, limit.ValueName)
				if p.meter.depth == 0 {
					return cty.DynamicVal, diag.List(p.meter.stop)
				}
				return cty.DynamicVal, nil
			}
			return value, nil
		})
	}
	node.CondExpr = p.turn(node.CondExpr, false, false)
	node.KeyExpr = p.turn(node.KeyExpr, false, true)
	node.ValExpr = p.turn(node.ValExpr, false, true)
}

// meterList treats a long list that is written out as a loop over its elements.
func (p *Parser) meterList(node *hclsyntax.TupleConsExpr) {
	computes := func(element hclsyntax.Expression) bool {
		template, isTemplate := element.(*hclsyntax.TemplateExpr)
		_, isCall := element.(*hclsyntax.FunctionCallExpr)
		return isCall || (isTemplate && !template.IsStringLiteral())
	}
	if len(node.Exprs) >= longList && slices.ContainsFunc(node.Exprs, computes) {
		for i, element := range node.Exprs {
			node.Exprs[i] = p.turn(element, i == 0, true)
		}
	}
}
