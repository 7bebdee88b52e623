package funcs

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"unicode/utf8"

	"tftutor/simulator/internal/shell/limit"

	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
	"gopkg.in/yaml.v3"
)

func encodingFunctions() table {
	return table{
		"base64encode":     onString("str", func(text string) string { return toBase64([]byte(text)) }),
		"base64decode":     onStrings(base64Decode, "str"),
		"base64gzip":       onStrings(base64Gzip, "str"),
		"textencodebase64": onStrings(textEncode, "string", "encoding"),
		"textdecodebase64": onStrings(textDecode, "source", "encoding"),
		"urlencode":        onString("str", url.QueryEscape),
		"csvdecode":        stdlib.CSVDecodeFunc,
		"jsonencode":       bounded(stdlib.JSONEncodeFunc),
		"yamlencode":       bounded(ctyyaml.YAMLEncodeFunc),
		"jsondecode":       decoder(stdlib.JSONDecodeFunc, checkJSON),
		"yamldecode":       decoder(ctyyaml.YAMLDecodeFunc, checkYAML),
	}
}

func toBase64(data []byte) string { return base64.StdEncoding.EncodeToString(data) }

func base64Decode(args []string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(args[0])
	if err != nil {
		return "", errors.New("the text is not valid base64")
	}
	if !utf8.Valid(data) {
		return "", errors.New("the decoded bytes are not UTF-8 text")
	}
	return string(data), nil
}

func base64Gzip(args []string) (string, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(args[0]))
	// Terraform's output has the empty block that a flush leaves.
	err = errors.Join(err, w.Flush(), w.Close())
	return toBase64(packed.Bytes()), err
}

func encodingNamed(name string) (encoding.Encoding, error) {
	found, err := ianaindex.IANA.Encoding(name)
	if err != nil || found == nil {
		return nil, function.NewArgErrorf(1, "%q is not the IANA name of an encoding that Terraform supports", name)
	}
	return found, nil
}

func textEncode(args []string) (string, error) {
	charset, err := encodingNamed(args[1])
	if err != nil {
		return "", err
	}
	data, err := charset.NewEncoder().Bytes([]byte(args[0]))
	if err != nil {
		return "", function.NewArgErrorf(0, "the text has characters that %s lacks", args[1])
	}
	return toBase64(data), nil
}

func textDecode(args []string) (string, error) {
	charset, err := encodingNamed(args[1])
	if err != nil {
		return "", err
	}
	data, err := base64.StdEncoding.DecodeString(args[0])
	if err != nil {
		return "", function.NewArgErrorf(0, "the text is not valid base64")
	}
	if data, err = charset.NewDecoder().Bytes(data); err != nil || bytes.Contains(data, []byte("\ufffd")) {
		return "", function.NewArgErrorf(0, "the decoded bytes are not valid in %s", args[1])
	}
	return string(data), nil
}

// decoder returns f with its text checked beforehand, and its result afterwards.
func decoder(f function.Function, check func(text string) error) function.Function {
	f = checked(f, func(args []cty.Value) error { return check(args[0].AsString()) })
	return around(f, func(args []cty.Value) (cty.Value, error) {
		result, err := f.Call(args)
		if err != nil {
			return cty.NilVal, err
		}
		return result, within(sizeOf(result))
	})
}

// checkJSON refuses deep nesting. Mistakes are left for the real decoder to word.
func checkJSON(text string) error {
	tokens := json.NewDecoder(strings.NewReader(text))
	tokens.UseNumber()
	for depth := 0; depth <= limit.Depth; {
		switch token, err := tokens.Token(); {
		case err != nil:
			return nil
		case token == json.Delim('[') || token == json.Delim('{'):
			depth++
		case token == json.Delim(']') || token == json.Delim('}'):
			depth--
		}
	}
	return errTooDeep
}

// checkYAML refuses deep nesting, and aliases that multiply into a huge value.
func checkYAML(text string) error {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		if strings.Contains(err.Error(), "max depth") {
			return errTooDeep
		}
		return nil
	}
	size := 0
	var visit func(node *yaml.Node, depth int) error
	visit = func(node *yaml.Node, depth int) error {
		size += limit.ElementCost + len(node.Value)
		if size > limit.Value {
			return errTooLarge
		} else if depth > limit.Depth+1 {
			return errTooDeep
		} else if node.Alias != nil {
			return visit(node.Alias, depth)
		}
		for _, child := range node.Content {
			if err := visit(child, depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return visit(&document, 0)
}
