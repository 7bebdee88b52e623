package registry

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
)

// Constraints are the version constraints on a provider, in Terraform's normal form: without
// repeats, with whole version numbers, and sorted by version.
type Constraints struct{ terms version.Constraints }

// Normalize brings constraints into normal form.
func Normalize(given version.Constraints) Constraints {
	type term struct {
		text    string
		version *version.Version
		rank    int
	}
	var terms []term
	for _, each := range given {
		text := strings.TrimSpace(each.String())
		number := strings.TrimLeft(text, "<>=!~ ")
		operator := strings.TrimSpace(strings.TrimSuffix(text, number))
		v, err := version.NewVersion(number)
		if err != nil {
			continue
		}
		rank := slices.Index([]string{">", ">=", "", "~>", "~> minor", "<=", "<", "!="}, strings.TrimPrefix(operator, "="))
		text = v.String()
		if operator == "~>" && strings.Count(number, ".") < 2 {
			text, rank = strings.TrimSuffix(text, ".0"), rank+1
		}
		terms = append(terms, term{strings.TrimSpace(strings.TrimPrefix(operator, "=") + " " + text), v, rank})
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Or(a.version.Compare(b.version), cmp.Compare(a.rank, b.rank)) })
	var normal Constraints
	for _, each := range slices.CompactFunc(terms, func(a, b term) bool { return a.text == b.text }) {
		parsed, _ := version.NewConstraint(each.text)
		normal.terms = append(normal.terms, parsed...)
	}
	return normal
}

// String returns the constraints as the lock file records them, or "" when there are none.
func (c Constraints) String() string { return strings.ReplaceAll(c.terms.String(), ",", ", ") }

// Allows reports whether a version meets every constraint.
func (c Constraints) Allows(v *version.Version) bool { return c.terms.Check(v) }

func (c Constraints) newestOf(versions []*version.Version) *version.Version {
	var best *version.Version
	for _, v := range versions {
		if c.Allows(v) && (best == nil || v.GreaterThan(best)) {
			best = v
		}
	}
	return best
}
