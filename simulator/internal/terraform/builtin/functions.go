package builtin

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/lang"
	"tftutor/simulator/internal/terraform/release"
)

func functions() map[string]function.Function {
	anyValue := function.Parameter{Name: "value", Type: cty.DynamicPseudoType, AllowNull: true, AllowDynamicType: true}
	return map[string]function.Function{
		"encode_tfvars": unary(anyValue, cty.String, encodeVariables),
		"encode_expr":   unary(anyValue, cty.String, encodeExpression),
		"decode_tfvars": unary(function.Parameter{Name: "src", Type: cty.String}, cty.DynamicPseudoType, decodeVariables),
	}
}

func unary(parameter function.Parameter, result cty.Type, body func(cty.Value) (cty.Value, error)) function.Function {
	return function.New(&function.Spec{
		Params: []function.Parameter{parameter},
		Type:   function.StaticReturnType(result),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			if !args[0].IsWhollyKnown() {
				return cty.UnknownVal(result), nil
			}
			return body(args[0])
		},
	})
}

func encodeExpression(value cty.Value) (cty.Value, error) {
	return cty.StringVal(string(hclwrite.Format(hclwrite.TokensForValue(value).Bytes()))), nil
}

func encodeVariables(variables cty.Value) (cty.Value, error) {
	if variables.IsNull() || !variables.Type().IsObjectType() && !variables.Type().IsMapType() {
		return cty.NilVal, errors.New("it needs an object, with one attribute for each variable")
	}
	file := hclwrite.NewEmptyFile()
	for name, value := range variables.Elements() {
		if !hclsyntax.ValidIdentifier(name.AsString()) {
			return cty.NilVal, fmt.Errorf("%q cannot be the name of a variable", name.AsString())
		}
		file.Body().SetAttributeValue(name.AsString(), value)
	}
	return cty.StringVal(string(file.Bytes())), nil
}

func decodeVariables(source cty.Value) (cty.Value, error) {
	file, diags := lang.NewParser(release.Newest()).File("<decode_tfvars argument>", source.AsString())
	if diags.HasErrors() {
		return cty.NilVal, fmt.Errorf("the text is not a valid .tfvars file: %w", diags)
	}
	attributes, diags := file.Body.JustAttributes()
	if diags.HasErrors() {
		return cty.NilVal, fmt.Errorf("a .tfvars file holds only name = value lines: %w", diags)
	}
	values := map[string]cty.Value{}
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		if values[name], diags = attributes[name].Expr.Value(nil); diags.HasErrors() {
			return cty.NilVal, fmt.Errorf("the value of %q must be a constant: %w", name, diags)
		}
	}
	return cty.ObjectVal(values), nil
}
