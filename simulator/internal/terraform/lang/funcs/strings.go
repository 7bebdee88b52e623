package funcs

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"sync"

	"tftutor/simulator/internal/shell/limit"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

func stringFunctions() table {
	return table{
		"chomp": stdlib.ChompFunc, "lower": stdlib.LowerFunc, "upper": stdlib.UpperFunc, "title": stdlib.TitleFunc,
		"trim": onStrings(trim, "str", "cutset"), "trimprefix": stdlib.TrimPrefixFunc, "trimsuffix": stdlib.TrimSuffixFunc,
		"trimspace": stdlib.TrimSpaceFunc, "strrev": stdlib.ReverseFunc, "substr": stdlib.SubstrFunc,
		"regex":      checked(stdlib.RegexFunc, func(args []cty.Value) error { return checkSearch(args[0].AsString(), args[1].AsString()) }),
		"regexall":   checked(stdlib.RegexAllFunc, checkMatches),
		"format":     checked(stdlib.FormatFunc, func(args []cty.Value) error { return checkFormat(args, false) }),
		"formatlist": checked(stdlib.FormatListFunc, func(args []cty.Value) error { return checkFormat(args, true) }),
		"indent":     checked(stdlib.IndentFunc, checkIndent),
		"join":       checked(stdlib.JoinFunc, checkJoin),
		"split": checked(stdlib.SplitFunc, func(args []cty.Value) error {
			return within(float64(limit.ElementCost * strings.Count(args[1].AsString(), args[0].AsString())))
		}),
		"replace":     onStrings(replace, "str", "substr", "replace"),
		"startswith":  startsWith(),
		"endswith":    stringTest("suffix", strings.HasSuffix),
		"strcontains": stringTest("substr", strings.Contains),
	}
}

func stringTest(name string, test func(text, part string) bool) function.Function {
	return define(cty.Bool, func(args []cty.Value) (cty.Value, error) {
		return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
	}, param("str", cty.String), param(name, cty.String))
}

// startsWith can answer for an unknown string whose beginning is known, as in "app-${id}".
func startsWith() function.Function {
	return define(cty.Bool, func(args []cty.Value) (cty.Value, error) {
		prefix := args[1].AsString()
		if args[0].IsKnown() {
			return cty.BoolVal(strings.HasPrefix(args[0].AsString(), prefix)), nil
		}
		if known := args[0].Range().StringPrefix(); len(known) >= len(prefix) {
			return cty.BoolVal(strings.HasPrefix(known, prefix)), nil
		}
		return cty.UnknownVal(cty.Bool), nil
	}, function.Parameter{Name: "str", Type: cty.String, AllowUnknown: true}, param("prefix", cty.String))
}

func replace(args []string) (string, error) {
	text, old, replacement := args[0], args[1], args[2]
	if len(old) < 2 || old[0] != '/' || old[len(old)-1] != '/' {
		if err := within(float64(strings.Count(text, old)) * float64(len(replacement))); err != nil {
			return "", err
		}
		return strings.ReplaceAll(text, old, replacement), nil
	}
	pattern, err := regexp.Compile(old[1 : len(old)-1])
	if err != nil {
		return "", err
	}
	if err := checkSearch(pattern.String(), text); err != nil {
		return "", err
	}
	worst, references := 0.0, strings.Count(replacement, "$")
	pattern.ReplaceAllStringFunc(text, func(match string) string {
		worst += float64(len(replacement)) + float64(references)*float64(len(match))
		return ""
	})
	if err := within(worst); err != nil {
		return "", err
	}
	return pattern.ReplaceAllString(text, replacement), nil
}

// checkSearch refuses a search that could take too long.
func checkSearch(pattern, text string) error {
	const maxSteps = 500_000_000
	if searchSteps(pattern, text) > maxSteps {
		return errTooSlow
	}
	return nil
}

// searchSteps bounds the work of one search: the size of the pattern's program times that of the text.
func searchSteps(pattern, text string) int {
	const shortText = 1000
	if len(text) < shortText {
		return len(pattern) * len(text)
	}
	if parsed, err := syntax.Parse(pattern, syntax.Perl); err == nil {
		if program, err := syntax.Compile(parsed.Simplify()); err == nil {
			return len(program.Inst) * len(text)
		}
	}
	return 0
}

// trim looks characters up in a set. strings.Trim goes through the cutset for each, unless that is ASCII.
func trim(args []string) (string, error) {
	cutset := map[rune]bool{}
	for _, char := range args[1] {
		cutset[char] = true
	}
	return strings.TrimFunc(args[0], func(char rune) bool { return cutset[char] }), nil
}

func checkMatches(args []cty.Value) error {
	text := args[1].AsString()
	if err := checkSearch(args[0].AsString(), text); err != nil {
		return err
	}
	if pattern, err := regexp.Compile(args[0].AsString()); err == nil {
		most := limit.Value / limit.ElementCost / (1 + pattern.NumSubexp())
		if len(text) >= most && len(pattern.FindAllStringIndex(text, most+1)) > most {
			return errTooLarge
		}
	}
	return nil
}

func checkIndent(args []cty.Value) error {
	spaces, _ := args[0].AsBigFloat().Float64()
	if spaces < 0 {
		return errors.New("the number of spaces cannot be negative")
	}
	return within(spaces * float64(1+strings.Count(args[1].AsString(), "\n")))
}

func checkJoin(args []cty.Value) error {
	size := sizeOf(args[1:]...)
	for _, list := range args[1:] {
		size += lengthOf(list) * float64(len(args[0].AsString()))
	}
	return within(size)
}

var formatVerb = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+# 0]*(\d*)\.?(\d*)(\[|%)?`) })

// checkFormat estimates the result of format, or of formatlist, which repeats it for each row.
func checkFormat(args []cty.Value, repeats bool) error {
	rows, once := 1.0, 0.0
	row := float64(len(args[0].AsString()))
	for _, arg := range args[1:] {
		if repeats && isSequence(arg.Type()) {
			rows, once = max(rows, lengthOf(arg)), once+sizeOf(arg)
		} else {
			row += sizeOf(arg)
		}
	}
	// A verb with an index can use an argument again.
	padding, uses := 0.0, 1.0
	for _, verb := range formatVerb().FindAllStringSubmatch(args[0].AsString(), -1) {
		width, _ := strconv.ParseFloat(verb[1], 64)
		precision, _ := strconv.ParseFloat(verb[2], 64)
		padding += width + precision
		if verb[3] == "[" {
			uses++
		}
	}
	return within(rows*padding + uses*(once+rows*row))
}
