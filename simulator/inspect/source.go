package inspect

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
)

// Source is a block, an argument or a key of an object, as it is written.
type Source struct {
	// Text is an argument's expression, or a block's body, without comments or spaces outside strings.
	Text string
	// Value is a constant as decoded JSON, and otherwise the expression as typed. For a block it is
	// a map of its arguments and nested blocks.
	Value any
	// References lists what it refers to, directly or through local values: var.size, aws_vpc.main.id.
	// Keys in brackets are left out.
	References []string
}

// Find returns the parts of the folder's .tf files at a path of block types, labels and names, such
// as resource.aws_instance.web.lifecycle.prevent_destroy. A * in a step matches any text.
func (f *Folder) Find(dotted string) ([]Source, error) {
	s := &search{files: f.dir.Parser.Files, locals: map[string]hclsyntax.Expression{}}
	entries, _ := f.world.Files.List(f.place.Dir)
	var bodies []*hclsyntax.Body
	for _, entry := range entries {
		if path.Ext(entry.Name()) != ".tf" || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		text, _ := f.dir.Read(entry.Name())
		file, diags := f.dir.Parser.File(entry.Name(), text)
		if diags.HasErrors() {
			return nil, firstError(diags)
		}
		body := file.Body.(*hclsyntax.Body)
		bodies = append(bodies, body)
		for _, block := range body.Blocks {
			for name, local := range block.Body.Attributes {
				if block.Type == "locals" {
					s.locals[name] = local.Expr
				}
			}
		}
	}
	for _, body := range bodies {
		s.inBody(body, strings.Split(dotted, "."))
	}
	return s.found, nil
}

type search struct {
	files  map[string]*hcl.File
	locals map[string]hclsyntax.Expression
	found  []Source
}

func fits(pattern, name string) bool {
	ok, _ := path.Match(pattern, name)
	return ok
}

func (s *search) inBody(body *hclsyntax.Body, steps []string) {
	if len(steps) == 0 {
		s.keep(body, s.bodyValue(body))
		return
	}
	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		if fits(steps[0], name) {
			s.inExpression(body.Attributes[name].Expr, steps[1:])
		}
	}
	for _, block := range body.Blocks {
		names := append([]string{block.Type}, block.Labels...)
		if n := min(len(names), len(steps)); slices.EqualFunc(steps[:n], names[:n], fits) {
			s.inBody(block.Body, steps[n:])
		}
	}
}

func (s *search) inExpression(expr hclsyntax.Expression, steps []string) {
	if len(steps) == 0 {
		s.keep(expr, s.value(expr))
	} else if object, ok := expr.(*hclsyntax.ObjectConsExpr); ok {
		for _, item := range object.Items {
			if fits(steps[0], s.key(item)) {
				s.inExpression(item.ValueExpr, steps[1:])
			}
		}
	}
}

func (s *search) key(item hclsyntax.ObjectConsItem) string {
	return cmp.Or(hcl.ExprAsKeyword(item.KeyExpr), strings.Trim(s.typed(item.KeyExpr), `"`))
}

func (s *search) typed(node hclsyntax.Node) string {
	return string(node.Range().SliceBytes(s.files[node.Range().Filename].Bytes))
}

func (s *search) value(expr hclsyntax.Expression) any {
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

func (s *search) bodyValue(body *hclsyntax.Body) map[string]any {
	fields := map[string]any{}
	for name, attribute := range body.Attributes {
		fields[name] = s.value(attribute.Expr)
	}
	for _, block := range body.Blocks {
		earlier, _ := fields[block.Type].([]any)
		fields[block.Type] = append(earlier, s.bodyValue(block.Body))
	}
	return fields
}

func (s *search) keep(node hclsyntax.Node, value any) {
	var text strings.Builder
	tokens, _ := hclsyntax.LexConfig([]byte(s.typed(node)), "", hcl.InitialPos)
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenComment && token.Type != hclsyntax.TokenNewline {
			text.Write(token.Bytes)
		}
	}
	references := map[string]bool{}
	s.gather(node, references)
	s.found = append(s.found, Source{Text: text.String(), Value: value, References: slices.Sorted(maps.Keys(references))})
}

func (s *search) gather(node hclsyntax.Node, into map[string]bool) {
	_ = hclsyntax.VisitAll(node, func(node hclsyntax.Node) hcl.Diagnostics {
		steps := referenceSteps(node)
		if name := strings.Join(steps, "."); len(steps) > 1 && !into[name] {
			into[name] = true
			if local := s.locals[steps[1]]; steps[0] == "local" && local != nil {
				s.gather(local, into)
			}
		}
		return nil
	})
}

// referenceSteps returns the names along a reference, through any index or splat.
func referenceSteps(node hclsyntax.Node) (steps []string) {
	var rest hcl.Traversal
	switch node := node.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		steps, rest = []string{node.Traversal.RootName()}, node.Traversal[1:]
	case *hclsyntax.RelativeTraversalExpr:
		steps, rest = referenceSteps(node.Source), node.Traversal
	case *hclsyntax.IndexExpr:
		steps = referenceSteps(node.Collection)
	case *hclsyntax.SplatExpr:
		steps = referenceSteps(node.Source)
		if each, ok := node.Each.(*hclsyntax.RelativeTraversalExpr); ok {
			rest = each.Traversal
		}
	}
	for _, step := range rest {
		if _, named := step.(hcl.TraverseAttr); named && len(steps) > 0 {
			steps = append(steps, addr.StepName(step))
		}
	}
	return steps
}

// CheckAddress says what is wrong with the address of a module, a resource or an instance, if anything.
func CheckAddress(address string) error {
	if _, diags := addr.ParseTargetString(address); diags.HasErrors() {
		return fmt.Errorf("%s is not an address: %s", address, diags[0].Summary)
	}
	return nil
}
