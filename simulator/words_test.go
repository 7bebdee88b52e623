package simulator_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tftutor/simulator"
)

// TestCommandsOfRandomWordsNeverPanic builds lines from what Tab offers and from odd operands, so
// that every command meets too few, too many and unsuitable arguments.
func TestCommandsOfRandomWordsNeverPanic(t *testing.T) {
	t.Parallel()
	w := appliedWorld(t)
	view := simulator.NewSession(w).View()
	odd := []string{
		`''`, `-`, `--`, `0`, `-1`, `+2`, `3`, `99999999999999999999`, `1-`, `,`, `=`, `a=b`, `.`, `..`, `/`, `m`, `m/`, `main.tf`, `p`, `terraform.tfstate`, `absent`,
		`'('`, `')'`, `'['`, `']'`, `'!'`, `'\'`, `'%'`, `'{}'`, `';'`, `'*'`, `界`, `aws_vpc`, `aws_s3_bucket`, `s3://a/b`, `s/a/b/`, `'{print $1}'`, `'a b'`,
	}
	for seed := *firstCase; seed < *firstCase+*cases; seed++ {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		var script strings.Builder
		for range 8 {
			line := []string{"", "", "", "terraform ", "terraform ", "cloud "}[random.IntN(6)]
			for word := range 1 + random.IntN(5) {
				choice := random.IntN(4)
				offered := view.Complete(line + strings.Repeat("-", min(word, choice%2))).Candidates
				switch {
				case (word == 0 || choice < 2) && len(offered) > 0:
					line += offered[random.IntN(len(offered))].Text
					if strings.HasSuffix(line, "=") {
						line += odd[random.IntN(len(odd))]
					}
				case choice == 1:
					line += fmt.Sprintf("-%c", 'a'+random.IntN(26))
				default:
					line += odd[random.IntN(len(odd))]
				}
				line = strings.TrimSuffix(line, " ") + " "
			}
			// Through eval, so that a line which does not parse stops no other.
			fmt.Fprintf(&script, "(eval '%s') <main.tf\n", strings.ReplaceAll(line, "'", `'\''`))
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Log(script.String())
			survive(t, w, nil, use(seed%2 == 0)+script.String())
		})
	}
}
