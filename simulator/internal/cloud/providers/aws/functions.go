package aws

import (
	"errors"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

const arnFields = "partition service region account_id resource"

func functions() map[string]function.Function {
	fields := map[string]cty.Type{}
	var parts []function.Parameter
	for _, name := range names(arnFields) {
		fields[name], parts = cty.String, append(parts, function.Parameter{Name: name, Type: cty.String})
	}
	arn := []function.Parameter{{Name: "arn", Type: cty.String}}
	return map[string]function.Function{
		"arn_build": function.New(&function.Spec{Params: parts, Type: function.StaticReturnType(cty.String),
			Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
				built := "arn"
				for _, arg := range args {
					built += ":" + arg.AsString()
				}
				return cty.StringVal(built), nil
			}}),
		"arn_parse": function.New(&function.Spec{Params: arn, Type: function.StaticReturnType(cty.Object(fields)),
			Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return parseARN(args[0].AsString()) }}),
		"trim_iam_role_path": function.New(&function.Spec{Params: arn, Type: function.StaticReturnType(cty.String),
			Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
				head, path, isRole := strings.Cut(args[0].AsString(), ":role/")
				if !isRole || !strings.Contains(head, ":iam::") {
					return cty.NilVal, errors.New("this is not the ARN of an IAM role")
				}
				return cty.StringVal(head + ":role/" + path[strings.LastIndex(path, "/")+1:]), nil
			}}),
	}
}

func parseARN(arn string) (cty.Value, error) {
	parts := strings.SplitN(arn, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		return cty.NilVal, errors.New("an ARN looks like arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE")
	}
	values := map[string]cty.Value{}
	for i, name := range names(arnFields) {
		values[name] = cty.StringVal(parts[i+1])
	}
	return cty.ObjectVal(values), nil
}
