package drill

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/result"
)

// puzzle is an expression, and others that give what a learner with a misconception would expect.
type puzzle struct {
	expression, why string
	mistakes        []mistake
}

// mistake has an empty expression when it expects an error.
type mistake struct{ expression, why string }

func evaluate(b *builder) {
	p := pick(b, puzzles(b)...)
	b.ask("What does this give in `terraform console`? Results are written as JSON.\n\n%s", fence("hcl", p.expression))
	b.settleWith(inConsole(p.expression))
	b.right(b.answer(p.expression), p.why)
	for _, m := range p.mistakes {
		b.wrong(b.answer(m.expression), m.why)
	}
	b.wrong(b.answer(""), "The expression is valid.")
}

// answer words what the console gives for an expression. An empty one stands for an error.
func (b *builder) answer(expression string) string {
	const failure = "An error"
	if expression == "" {
		return failure
	}
	run := b.terraform(inConsole(expression), result.DuplicateKey, result.FunctionFailed, result.InvalidIndex)
	if run.Status != 0 {
		return failure
	}
	if len(run.Values) != 1 || run.Values[0].JSON == nil {
		b.unexpected("%s gave %v", expression, run.Values)
		return ""
	}
	return code(strings.ReplaceAll(string(run.Values[0].JSON), ",", ", "))
}

func inConsole(expression string) string { return "echo '" + expression + "' | terraform console" }

func puzzles(b *builder) []puzzle {
	f := fmt.Sprintf
	words := some(b, 4, "web", "db", "api", "app", "dns", "cache", "queue")
	slices.SortFunc(words[:2], func(x, y string) int { return strings.Compare(y, x) })
	w0, w1, w2 := words[0], words[1], words[2]
	three, four, n, bits := list(words[:3]), list(words), 1+b.random.IntN(2), pick(b, 4, 8)
	return []puzzle{
		{f("element(%s, %d)", three, 3+n), "element wraps round: the index is taken modulo the length.", []mistake{
			{"", "Brackets fail past the end, but element wraps round."},
			{f("%s[%d]", three, n-1), "Indexes start at 0."}, {f("%s[%d]", three, (n+1)%3), "That is one step too far round."}}},
		{f("slice(%s, %d, 3)", four, n), "slice takes from the first index up to, but not including, the second.", []mistake{
			{f("slice(%s, %d, 4)", four, n), "The end index is left out."}, {f("slice(%s, %d, 3)", four, n-1), "Indexes start at 0."}}},
		{f(`merge({ a = %q, b = { x = 1 } }, { a = %q, b = { y = %d } })`, w0, w1, n), "Later arguments win, and merge looks only at the top level.", []mistake{
			{f("{ a = %q, b = { x = 1, y = %d } }", w1, n), "merge is shallow: a nested map is replaced whole."},
			{f("{ a = %q, b = { x = 1 } }", w0), "The last value for a key wins, not the first."}}},
		{f("toset(%s)", list([]string{w0, w1, w0})), "A set drops duplicates, and lists its strings in order.", []mistake{
			{list([]string{w0, w1}), "A set does not keep the order that you wrote."}, {list([]string{w0, w1, w0}), "A set holds each value once."}}},
		{f("keys({ %s = 1, %s = 2 })", w0, w1), "keys returns a map's keys in alphabetical order.", []mistake{
			{list(words[:2]), "A map does not keep the order that you wrote."}, {"[2, 1]", "That is what values gives."}}},
		{f(`coalesce(null, "", %q, %q)`, w0, w1), "coalesce gives the first argument that is neither null nor an empty string.", []mistake{
			{`""`, "An empty string is skipped too."}, {f("%q", w1), "It takes the first that counts, not the last."}, {"null", "null is what coalesce skips."}}},
		{f(`lookup({ %s = null }, %q, %q)`, w0, w0, w1), "The default is only for a key that is missing, and this one is there.", []mistake{
			{f("%q", w1), "The key exists, so the default is not used, even though the value is null."}, {f("%q", w0), "lookup returns a value, not the key."}}},
		{f(`try({ %s = %d }.%s, null, %d)`, w0, n, w1, n+5), "try gives the first argument that evaluates without an error, and null is no error.", []mistake{
			{f("%d", n+5), "Skipping null is what coalesce does."}, {f("%d", n), "The object has no such attribute."}}},
		{f(`cidrsubnet("10.0.0.0/16", %d, %d)`, bits, n+1), "The second argument lengthens the prefix, and the third counts subnets of that size from 0.", []mistake{
			{f(`cidrsubnet("10.0.0.0/16", %d, %d)`, bits, n), "Subnets are counted from 0."},
			{f(`cidrsubnet("10.0.0.0/16", %d, %d)`, 12-bits, n+1), "The new prefix is 16 plus the second argument."},
			{f(`"10.%d.0.0/%d"`, n+1, 16+bits), "A subnet stays inside the range that it is cut from."}}},
		{f("[for i, s in %s : s if i != %d]", three, n), "With two names, the first is the index, from 0. The if keeps the elements for which it is true.", []mistake{
			{f("[for i, s in %s : s if i != %d]", three, n-1), "Indexes start at 0."}, {f("[%s[%d]]", three, n), "The if says what to keep, not what to drop."}}},
		{f("{ for s in %s : s => 1 }", list([]string{w0, w1, w0})), "A for expression may not produce the same key twice, unless it groups with `...`.", []mistake{
			{f("{ %s = 1, %s = 1 }", w0, w1), "A repeated key is not overwritten."}, {f("{ %s = [1, 1], %s = [1] }", w0, w1), "Grouping needs `...` after the value."}}},
		{f("flatten([[%q], [[%q], []], %q])", w0, w1, w2), "flatten undoes lists at every depth, and keeps the order.", []mistake{
			{f("[%q, [%q], [], %q]", w0, w1, w2), "It goes all the way down, not one level."}, {f("reverse(%s)", three), "The order is kept."}}},
		{f("range(%d, %d, 2)", n, n+6), "range goes from the start, in steps, and stops before the limit.", []mistake{
			{f("range(%d, %d, 2)", n, n+7), "The limit itself is left out."}, {f("range(%d, %d)", n, n+6), "The third argument is the step."}}},
		{f("sort([%d, 10, %d])", n+7, n+1), "sort turns its elements into strings, and orders them as text.", []mistake{
			{f("[%d, %d, 10]", n+1, n+7), "sort works on strings only."}, {f(`["%d", "%d", "10"]`, n+1, n+7), `As text, "10" comes before "2".`}}},
		{f(`true ? %d : %q`, n, w0), "Both results must have one type, so the number becomes a string.", []mistake{
			{f("%d", n), "The result is converted to the type that both sides share."}, {f("%q", w0), "The condition is true."}}},
		{f(`compact([%q, "", %q, %q])`, w0, w1, w0), "compact drops empty strings and nulls, and nothing else.", []mistake{
			{list(words[:2]), "Dropping duplicates is what distinct does."}, {list([]string{w0, "", w1}), "That is what distinct gives."}}},
	}
}
