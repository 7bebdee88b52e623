package command

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/lang"
)

type parameterSignature struct {
	Name     string   `json:"name"`
	Nullable bool     `json:"is_nullable,omitempty"`
	Type     cty.Type `json:"type"`
}

type functionSignature struct {
	ReturnType cty.Type             `json:"return_type"`
	Parameters []parameterSignature `json:"parameters,omitempty"`
	Variadic   *parameterSignature  `json:"variadic_parameter,omitempty"`
}

func runMetadataFunctions(r *run) int {
	if !r.args.Bool("json") {
		return r.refuseUsage("The `terraform metadata functions` command requires the `-json` flag.")
	}
	signatures := map[string]functionSignature{}
	for name, f := range lang.Functions(lang.Host{Context: r.Context, World: r.World, Dir: r.dir.Dir, Parser: r.dir.Parser, Planning: true}) {
		// These two exist only to say that they were removed.
		if !slices.Contains([]string{"list", "map", "core::list", "core::map"}, name) {
			signatures[name] = signatureOf(f)
		}
	}
	return r.printDocument(json.Marshal(fields{"format_version": "1.0", "function_signatures": signatures}))
}

// signatureOf learns what a function accepts and returns by calling it with unknown values, since
// the guard around every function hides what it declares.
func signatureOf(f function.Function) functionSignature {
	parameters := f.Params()
	if variadic := f.VarParam(); variadic != nil {
		parameters = append(parameters, *variadic)
	}
	signature := functionSignature{ReturnType: cty.DynamicPseudoType}
	unknowns := make([]cty.Value, len(parameters))
	for at, p := range parameters {
		if p.Type.IsCapsuleType() {
			parameters[at].Type = cty.DynamicPseudoType
		}
		unknowns[at] = cty.UnknownVal(parameters[at].Type)
	}
	if result, err := f.Call(unknowns); err == nil {
		signature.ReturnType = result.Type()
	}
	for at, p := range parameters {
		withNull := slices.Clone(unknowns)
		withNull[at] = cty.NullVal(p.Type)
		_, err := f.Call(withNull)
		nullable := err == nil || !strings.Contains(err.Error(), "must not be null")
		described := parameterSignature{Name: p.Name, Nullable: nullable, Type: p.Type}
		if at < len(f.Params()) {
			signature.Parameters = append(signature.Parameters, described)
		} else {
			signature.Variadic = &described
		}
	}
	return signature
}
