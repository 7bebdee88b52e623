package funcs

import (
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/customdecode"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
)

// templateFunctions returns templatefile and templatestring. Templates can call the functions in all.
func (env Env) templateFunctions(all table) table {
	t := templates{env, sync.OnceValue(func() table { return withoutTemplates(all) })}
	vars := param("vars", cty.DynamicPseudoType)
	return table{
		"templatefile": function.New(&function.Spec{
			Params: parameters{param("path", cty.String), vars}, Type: function.StaticReturnType(cty.DynamicPseudoType), Impl: t.file,
		}),
		"templatestring": define(cty.String, t.text, param("template", customdecode.ExpressionClosureType), vars),
	}
}

func withoutTemplates(all table) table {
	inner := maps.Clone(all)
	for name, f := range all {
		if bare := strings.TrimPrefix(name, "core::"); bare == "templatefile" || bare == "templatestring" {
			inner[name] = around(f, func([]cty.Value) (cty.Value, error) {
				return cty.NilVal, errors.New("a template cannot render another template")
			})
		} else if bare == "type" {
			delete(inner, name)
		}
	}
	return inner
}

type templates struct {
	Env
	functions func() table
}

func (t templates) file(args []cty.Value, _ cty.Type) (cty.Value, error) {
	source, err := t.readText(args[0].AsString())
	if err != nil {
		return cty.NilVal, err
	}
	return t.render(args[0].AsString(), source, args[1])
}

func (t templates) text(args []cty.Value) (cty.Value, error) {
	closure := customdecode.ExpressionClosureFromVal(args[0])
	if !isReference(closure.Expression) {
		return cty.NilVal, function.NewArgErrorf(0, "the template must be a reference to a string kept elsewhere, "+
			"such as local.greeting; a template written here needs no function, and one in a file needs templatefile")
	}
	source, diags := closure.Value()
	if diags.HasErrors() {
		return cty.NilVal, function.NewArgError(0, diags)
	}
	source, marks := source.Unmark()
	if !source.IsKnown() {
		return cty.UnknownVal(cty.String).WithMarks(marks), nil
	} else if source.Type() != cty.String || source.IsNull() {
		return cty.NilVal, function.NewArgErrorf(0, "the template must be a string")
	}
	result, err := t.render("<templatestring argument>", source.AsString(), args[1])
	if err != nil {
		return cty.NilVal, err
	}
	if result, err = convert.Convert(result, cty.String); err != nil || result.IsNull() {
		return cty.NilVal, errors.New("the template's result must be a string")
	}
	return result.WithMarks(marks), nil
}

func isReference(expr hcl.Expression) bool {
	switch expr := expr.(type) {
	case *hclsyntax.RelativeTraversalExpr:
		return isReference(expr.Source)
	case *hclsyntax.IndexExpr:
		return isReference(expr.Collection)
	case *hclsyntax.ScopeTraversalExpr:
		return true
	}
	return false
}

func (t templates) render(name, source string, vars cty.Value) (cty.Value, error) {
	expr, diags := t.ParseTemplate(name, source)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	if !vars.Type().IsMapType() && !vars.Type().IsObjectType() {
		return cty.NilVal, function.NewArgErrorf(1, "the template's variables must be a map or object")
	}
	scope := &hcl.EvalContext{Variables: vars.AsValueMap(), Functions: t.functions()}
	for key := range vars.Elements() {
		if !hclsyntax.ValidIdentifier(key.AsString()) {
			return cty.NilVal, function.NewArgErrorf(1, "%q cannot be the name of a template variable", key.AsString())
		}
	}
	for _, reference := range expr.Variables() {
		if _, given := scope.Variables[reference.RootName()]; !given {
			return cty.NilVal, function.NewArgErrorf(1, "the template uses %q at %s, but a template sees only the variables passed to it",
				reference.RootName(), reference.SourceRange())
		}
	}
	result, diags := expr.Value(scope)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	return result, nil
}
