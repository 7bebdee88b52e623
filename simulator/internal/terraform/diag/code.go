package diag

import (
	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/result"
)

// Coded gives a diagnostic its code.
func Coded(code result.Code, d *hcl.Diagnostic) *hcl.Diagnostic {
	InfoOf(d).code = code
	return d
}

// CodeOf returns a diagnostic's code.
func CodeOf(d *hcl.Diagnostic) result.Code {
	if info, ok := d.Extra.(*Info); ok && info.code != "" {
		return info.code
	}
	return codeOfTitle(d.Summary)
}

// codeOfTitle serves the diagnostics of package hcl, which have only a title.
func codeOfTitle(title string) result.Code {
	switch title {
	case "Unsupported argument":
		return result.UnsupportedArgument
	case "Unsupported block type":
		return result.UnsupportedBlock
	case "Unsupported attribute":
		return result.UnsupportedAttribute
	case "Missing required argument":
		return result.MissingArgument
	case "Incorrect attribute value type", "Invalid operand", "Inconsistent conditional result types", "Incorrect condition type":
		return result.WrongType
	case "Variables not allowed":
		return result.VariablesNotAllowed
	case "Function calls not allowed":
		return result.FunctionsNotAllowed
	case "Unknown variable":
		return result.UnknownSymbol
	case "Call to unknown function":
		return result.UnknownFunction
	case "Error in function call", "Invalid function argument", "Not enough function arguments", "Too many function arguments":
		return result.FunctionFailed
	case "Invalid index":
		return result.InvalidIndex
	case "Index value required":
		return result.IndexRequired
	case "Duplicate object key":
		return result.DuplicateKey
	}
	return result.Other
}
