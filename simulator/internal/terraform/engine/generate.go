package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/schema"
)

// generate writes a resource block for an imported object, and has the instance planned from it.
func (p *planner) generate(i *instance, object cty.Value) (string, hcl.Diagnostics) {
	if object.IsNull() {
		return "", diag.List(diag.ErrorAt(i.node.resource.Range, "Resource has no configuration", importAdvice, i.address))
	}
	var arguments strings.Builder
	writeArguments(&arguments, i.node.schema, object)
	file, diags := p.Parser.File(p.options.GeneratedFile, string(hclwrite.Format([]byte(arguments.String()))))
	generated := *i.node.resource
	generated.Body, generated.Range = file.Body, file.Body.MissingItemRange()
	i.node.resource = &generated

	provider := ""
	if local := generated.Provider; local != config.ImpliedProvider(i.address.Type) {
		provider = "provider = " + local.String() + "\n"
	}
	text := fmt.Sprintf("resource %q %q {\n%s%s}\n", i.address.Type, i.address.Name, provider, arguments.String())
	return string(hclwrite.Format([]byte(text))), diags
}

func writeArguments(b *strings.Builder, block *schema.Block, object cty.Value) {
	for _, name := range slices.Sorted(maps.Keys(block.Attributes)) {
		switch a, value := block.Attributes[name], object.GetAttr(name); {
		case !a.Required && !a.Optional, name == "id" && a.Computed:
		case a.Sensitive:
			fmt.Fprintf(b, "%s = null # sensitive\n", name)
		default:
			fmt.Fprintf(b, "%s = %s\n", name, literalText(value, a))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(block.Blocks)) {
		block.Blocks[name].Transform(object.GetAttr(name), func(key, inner cty.Value) cty.Value {
			label := ""
			if block.Blocks[name].Nesting == schema.Map {
				label = fmt.Sprintf(" %q", key.AsString())
			}
			fmt.Fprintf(b, "%s%s {\n", name, label)
			writeArguments(b, block.Blocks[name].Block, inner)
			b.WriteString("}\n")
			return inner
		})
	}
}

func literalText(value cty.Value, a *schema.Attribute) []byte {
	if value.Type() != cty.String || value.IsNull() {
		return hclwrite.TokensForValue(value).Bytes()
	}
	text := value.AsString()
	if text == "" && a.Optional {
		return []byte("null")
	}
	if strings.HasPrefix(text, "{") && json.Valid([]byte(text)) {
		var decoded ctyjson.SimpleJSONValue
		if decoded.UnmarshalJSON([]byte(text)) == nil {
			return hclwrite.TokensForFunctionCall("jsonencode", hclwrite.TokensForValue(decoded.Value)).Bytes()
		}
	}
	return hclwrite.TokensForValue(value).Bytes()
}
